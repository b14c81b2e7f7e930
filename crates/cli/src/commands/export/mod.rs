//! `lovesweeper export` writes one game for other programs, or all games for another device.

#[cfg(target_os = "linux")]
mod unnamed;

use std::{io, path::Path};

use anyhow::{Context as _, Result, ensure};
use midend::Belongings;
use store::{Bundle, Store};

use crate::shared::{Context, format_of, notice, shown};

/// Writes `game` to `out`, in the format that the extension of `out` names. `game` is a replay file,
/// `-` for stdin, a game's id, `last` or `all`.
pub(crate) fn run(context: &Context, game: &Path, out: &Path) -> Result<()> {
    let is_bundle = out.extension().is_some_and(|end| end.eq_ignore_ascii_case(Bundle::EXTENSION));
    // A replay file that happens to be called `all` can still be exported.
    let wants_all = game == Path::new("all") && (is_bundle || !game.exists());
    match (wants_all, is_bundle) {
        (true, true) => all_games(context, out),
        (false, false) => one_game(context, game, out),
        // Only a bundle can hold all the games, and it is never made of just one.
        _ => Err(context.mistake("export-all", &[])),
    }
}

fn all_games(context: &Context, out: &Path) -> Result<()> {
    let words = context.words();
    // Opening the store puts any game that ended just before a kill into the history.
    let store = context.store();
    let game_in_hand = None;
    let bundle = Belongings::new(&context.profile, &context.shelf).pack(game_in_hand);
    save(&store, out, bundle.text.as_bytes()).with_context(|| shown(out))?;
    notice(words.bundled(&bundle, &shown(out)));
    for problem in &bundle.problems {
        notice(words.store_error(problem));
    }
    ensure!(bundle.problems.is_empty(), context.say("export-incomplete", &[]));
    Ok(())
}

fn one_game(context: &Context, game: &Path, out: &Path) -> Result<()> {
    let Some(format) = format_of(out) else {
        return Err(context.mistake("export-extension", &[("file", &shown(out))]));
    };
    let store = context.store();
    let log = context.game(&store, game)?;
    let export = replay::export(&log, format).with_context(|| shown(out))?;
    save(&store, out, &export.bytes).with_context(|| shown(out))?;
    // A game that ended by its last flag is unfinished in a format that has no such rule.
    if export.left_unfinished {
        notice(context.say("export-unfinished", &[]));
    }
    Ok(())
}

/// Writes `bytes` to `out`, after removing any temporary file that a killed export left beside it.
fn save(store: &Store, out: &Path, bytes: &[u8]) -> io::Result<()> {
    store.storage().remove_leftovers_beside(out);
    #[cfg(target_os = "linux")]
    if unnamed::save(out, bytes)? {
        return Ok(());
    }
    files::save(out, bytes)
}
