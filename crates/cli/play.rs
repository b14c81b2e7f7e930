//! Running a frontend.

use std::path::Path;

use anyhow::{Context as _, Result, anyhow};
use engine::{Board, Seed};
use midend::{App, Launch, Words};
use serde_json::json;
use textfile::Text;

use crate::{
    args::{PlayArgs, usage},
    context::{Context, chosen_level, notice, print, read, shown},
    frontends,
};

pub(crate) fn run(context: Context, args: &PlayArgs) -> Result<()> {
    run_app(context, |app| {
        args.level.seed.into_iter().for_each(|seed| app.set_seed(Seed(seed)));
        match (&args.board, chosen_level(&args.level, app.levels(), app.words())?) {
            (Some(board), _) => app.launch(known_board(board)?),
            (None, Some(level)) => app.launch(Launch::Level(level)),
            (None, None) if args.level.no_guess || args.level.start.is_some() => {
                Err(usage("--start and --no-guess need --level, or --size with --mines"))?;
            }
            (None, None) => {}
        }
        Ok(())
    })
}

/// Runs the application once it has been prepared, and says how the last game stood.
pub(crate) fn run_app(
    context: Context,
    prepare: impl FnOnce(&mut App) -> Result<()>,
) -> Result<()> {
    let frontend = frontends::choose(&context);
    let (language, told) = (context.words().language(), context.profile.complaint());
    let mut app = App::new(context.profile, context.shelf)
        .map_err(|error| anyhow!(Words::new(language).levels_error(&error)))?;
    if app.levels().encoding_guessed {
        notice(app.words().source(app.levels()));
    }
    prepare(&mut app)?;
    let frontend = frontend?;
    let outcome = frontend.run(&mut app);
    let farewell = app.close();
    farewell
        .complaints
        .iter()
        .filter(|&complaint| told.as_ref() != Some(complaint))
        .for_each(notice);
    outcome.map_err(|error| anyhow!(error))?;

    // The text frontend has said it all, and a terminal that has hung up hears nothing.
    if frontend.name() != "text" {
        let json = json!({
            "state": farewell.state.map_or(json!("menu"), |state| json!(state)),
            "time_ms": farewell.time_ms,
            "left": farewell.clicks.left,
            "right": farewell.clicks.right,
            "double": farewell.clicks.double,
        });
        _ = print(if context.json { json.to_string() } else { farewell.text });
    }
    Ok(())
}

fn known_board(path: &Path) -> Result<Launch> {
    let text = Text::decode(read(path)?).with_context(|| shown(path))?;
    Ok(Launch::Board(text.as_str().parse::<Board>().with_context(|| shown(path))?, None))
}
