//! Running a frontend.

use std::path::Path;

use anyhow::{Error, Result, anyhow, ensure};
use engine::Seed;
use midend::{App, Hosting, Launch, Words};
use race::Invitation;
use serde_json::json;

use crate::{
    args::{PlayArgs, RaceAction},
    context::{Context, notice, print},
    frontends,
    named_input::known_board,
};

pub(crate) fn run(context: Context, args: &PlayArgs) -> Result<()> {
    let launch = match (&args.board, &args.ghost) {
        (Some(board), _) => Some(known_board(board, context.words())?),
        (_, Some(game)) => Some(Launch::Ghost(context.game(&context.store(), game)?)),
        _ => None,
    };
    let launch = match launch {
        Some(Launch::Board(board, rules)) if context.json => {
            Some(Launch::BoardAfresh(board, rules))
        }
        launch => launch,
    };
    let level = context.chosen_level(&args.level)?;
    run_app(context, |app| {
        args.level.seed.into_iter().for_each(|seed| app.set_seed(Seed(seed)));
        match (launch, level) {
            _ if args.resume => app.resume().map_err(Error::msg)?,
            (Some(launch), _) => app.launch(launch),
            (None, Some(level)) => app.launch(Launch::Level(level)),
            (None, None) => {}
        }
        Ok(())
    })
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

pub(crate) fn race(context: Context, action: RaceAction) -> Result<()> {
    match action {
        RaceAction::Join { address, room, name } => {
            let (address, room) = match (Invitation::find(&address), room) {
                (Some(invitation), room) => (invitation.address, room.unwrap_or(invitation.room)),
                (None, Some(room)) => (address, room),
                (None, None) => return Err(context.mistake("join-needs-room", &[])),
            };
            run_app(context, |app| app.join(&address, room, name.as_deref()).map_err(Error::msg))
        }
        RaceAction::Host { level, listen, room, players, name, allow_guessing } => {
            let mut hosting = Hosting::new(context.required_level(&level)?);
            hosting.listen = listen.unwrap_or(hosting.listen);
            hosting.room = room.unwrap_or(hosting.room);
            hosting.name = name.unwrap_or(hosting.name);
            (hosting.players, hosting.allow_guessing) = (players.map(usize::from), allow_guessing);
            // JSON has no place for it, and every screen shows it.
            let needs_telling = context.json;
            run_app(context, |app| {
                level.seed.into_iter().for_each(|seed| app.set_seed(Seed(seed)));
                let invitation = app.host(hosting).map_err(Error::msg)?;
                if needs_telling {
                    notice(invitation);
                    app.phone_invitation().into_iter().for_each(notice);
                }
                Ok(())
            })
        }
    }
}

/// Runs the application once it has been prepared, and says how the last game stood.
fn run_app(context: Context, prepare: impl FnOnce(&mut App) -> Result<()>) -> Result<()> {
    let frontend = frontends::choose(&context);
    let (language, told) = (context.words().language(), context.profile.complaint());
    match context.levels() {
        Ok(_) => {}
        // That is a slip on the command line, and not a file to be mended while playing.
        Err(error) if context.chosen_levels_are_missing => return Err(error),
        Err(error) => notice(error),
    }
    let mut app = App::new(context.profile, context.shelf)
        .map_err(|error| anyhow!(Words::new(language).levels_error(&error)))?;
    #[cfg(feature = "web")]
    app.serve_phones(std::sync::Arc::new(frontend_web::Phones::new(
        crate::context::BUILT_IN_LEVELS,
    )));
    app.damage().into_iter().for_each(notice);
    prepare(&mut app)?;
    let frontend = frontend?;
    log::info!("frontend {}, language {}", frontend.name(), language.tag());
    app.set_frontend(frontend.name());
    let outcome = frontend.run(&mut app);
    let farewell = app.close();
    farewell
        .complaints
        .iter()
        .filter(|&complaint| told.as_ref() != Some(complaint))
        .for_each(notice);
    outcome.map_err(|error| anyhow!(error))?;

    if !farewell.was_already_said {
        let json = json!({
            "state": farewell.state.map_or(json!("menu"), |state| json!(state)),
            "time_ms": farewell.time_ms,
            "left": farewell.clicks.left,
            "right": farewell.clicks.right,
            "double": farewell.clicks.double,
            "code": farewell.code,
        });
        // A terminal that has hung up hears nothing.
        _ = print(if context.json { json.to_string() } else { farewell.text });
    }
    ensure!(!farewell.has_unsaved_changes, Words::new(language).left_unsaved());
    Ok(())
}
