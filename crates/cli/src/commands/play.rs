//! These commands run a frontend: `lovesweeper` alone, `daily`, `watch` and `learn`.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

use anyhow::{Error, Result, anyhow, ensure};
use clap::ValueHint;
use engine::Seed;
use midend::{App, Launch, Words};
use replay::Day;
use serde_json::json;

use crate::{
    frontends,
    shared::{Context, LevelArgs, RuleArgs, known_board, notice, print},
};

#[derive(Debug, Default, PartialEq, clap::Args)]
pub(crate) struct PlayArgs {
    #[command(flatten)]
    level: LevelArgs,
    #[command(flatten)]
    rules: RuleArgs,
    /// Play a known board: a share code, a link, or a board in any notation, as a file or as text
    #[arg(long, conflicts_with = "LevelArgs", value_hint = ValueHint::FilePath)]
    board: Option<OsString>,
    /// Go on with the latest unfinished game
    #[arg(long, conflicts_with_all = ["LevelArgs", "RuleArgs", "board"])]
    resume: bool,
    /// Race a replay on its board: a replay file, an id from `history`, or `last`
    #[arg(long, value_name = "GAME", conflicts_with_all = ["LevelArgs", "RuleArgs", "board", "resume"])]
    ghost: Option<PathBuf>,
}

pub(crate) fn run(context: Context, args: &PlayArgs) -> Result<()> {
    let launch = match (&args.board, &args.ghost) {
        (Some(board), _) => Some(known_board(board, context.words())?),
        (_, Some(game)) => Some(Launch::Ghost(context.game(&context.store(), game)?)),
        _ => None,
    };
    let launch = match launch {
        Some(Launch::Board(board, mut rules)) => {
            if args.rules.is_given() {
                rules = Some(context.rules_of_known_board(&board, rules, &args.rules)?);
            }
            Some(if context.json {
                Launch::BoardAfresh(board, rules)
            } else {
                Launch::Board(board, rules)
            })
        }
        Some(launch) => Some(launch),
        None => context.chosen_level(&args.level, &args.rules)?.map(Launch::Level),
    };
    run_app(context, |app| {
        if let Some(seed) = args.level.seed {
            app.set_seed(Seed(seed));
        }
        if args.resume {
            app.resume().map_err(Error::msg)?;
        } else if let Some(launch) = launch {
            app.launch(launch);
        }
        Ok(())
    })
}

pub(crate) fn daily(context: Context, day: Option<Day>) -> Result<()> {
    run_app(context, |app| app.play_daily(day).map_err(Error::msg))
}

pub(crate) fn watch(context: Context, game: &Path) -> Result<()> {
    let log = context.game(&context.store(), game)?;
    run_app(context, |app| {
        app.launch(Launch::Watch(log));
        Ok(())
    })
}

pub(crate) fn learn(context: Context) -> Result<()> {
    run_app(context, |app| {
        app.learn();
        Ok(())
    })
}

/// Runs the application once it has been prepared, and says how the last game stood.
pub(super) fn run_app(
    context: Context,
    prepare: impl FnOnce(&mut App) -> Result<()>,
) -> Result<()> {
    let frontend = frontends::choose(&context);
    let language = context.words().language();
    let already_told = context.profile.complaint();
    match context.levels() {
        Ok(_) => {}
        // A missing `--levels` file is a slip on the command line, and not a file to be mended while playing.
        Err(error) if context.chosen_levels_are_missing => return Err(error),
        Err(error) => notice(error),
    }
    let mut app = App::new(context.profile, context.shelf)
        .map_err(|error| anyhow!(Words::new(language).levels_error(&error)))?;
    #[cfg(feature = "web")]
    app.serve_phones(std::sync::Arc::new(frontend_web::Phones::new(
        crate::shared::BUILT_IN_LEVELS,
    )));
    app.damage().into_iter().for_each(notice);
    prepare(&mut app)?;
    let frontend = frontend?;
    log::info!("frontend {}, language {}", frontend.name(), language.tag());
    app.set_frontend(frontend.name());
    let outcome = frontend.run(&mut app);
    let summary = app.close();
    for complaint in &summary.complaints {
        if already_told.as_ref() != Some(complaint) {
            notice(complaint);
        }
    }
    outcome.map_err(|error| anyhow!(error))?;

    if !summary.was_already_said {
        let json = json!({
            "state": summary.state.map_or(json!("menu"), |state| json!(state)),
            "time_ms": summary.time_ms,
            "left": summary.clicks.left,
            "right": summary.clicks.right,
            "double": summary.clicks.double,
            "code": summary.code,
        });
        // The terminal may have hung up, so a failure to print is ignored.
        _ = print(if context.json { json.to_string() } else { summary.text });
    }
    ensure!(!summary.has_unsaved_changes, Words::new(language).left_unsaved());
    Ok(())
}
