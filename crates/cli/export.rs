//! `lovesweeper export`

use std::path::Path;

use anyhow::{Context as _, Result};
use replay::Format;

use crate::context::{Context, notice, shown};

pub(crate) fn run(context: &Context, game: &Path, out: &Path) -> Result<()> {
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
