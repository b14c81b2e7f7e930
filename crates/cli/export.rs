//! `lovesweeper export`

use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use replay::Format;
use store::Bundle;

use crate::context::{Context, notice, shown};

pub(crate) fn run(context: &Context, game: &Path, out: &Path) -> Result<()> {
    let is_bundle = out.extension().is_some_and(|end| end.eq_ignore_ascii_case(Bundle::EXTENSION));
    // A replay that is called `all` is still one.
    let wants_all = game == Path::new("all") && (is_bundle || !game.exists());
    match (wants_all, is_bundle) {
        (true, true) => all_games(context, out),
        (false, false) => one_game(context, game, out),
        _ => Err(context.mistake("export-all", &[])),
    }
}

fn all_games(context: &Context, out: &Path) -> Result<()> {
    let (bundle, words) = (context.store().bundle(), context.words());
    textfile::save(out, &bundle.bytes).with_context(|| shown(out))?;
    notice(words.bundled(bundle.games, &shown(out)));
    for problem in &bundle.problems {
        notice(words.store_error(problem));
    }
    ensure!(bundle.problems.is_empty(), context.say("export-incomplete", &[]));
    Ok(())
}

fn one_game(context: &Context, game: &Path, out: &Path) -> Result<()> {
    let format = out.extension().and_then(|extension| Format::of_extension(extension.to_str()?));
    let format =
        format.ok_or_else(|| context.mistake("export-extension", &[("file", &shown(out))]))?;
    let log = context.game(&context.store(), game)?;
    let export = replay::export(&log, format).with_context(|| shown(out))?;
    textfile::save(out, &export.bytes).with_context(|| shown(out))?;
    if export.left_unfinished {
        notice(context.say("export-unfinished", &[]));
    }
    Ok(())
}
