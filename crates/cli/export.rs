//! `lovesweeper export`

use std::path::Path;

use anyhow::{Context as _, Result};
use replay::Format;

use crate::{
    args::usage,
    context::{Context, notice, shown},
};

pub(crate) fn run(context: &Context, game: &Path, out: &Path) -> Result<()> {
    let format = out.extension().and_then(|extension| Format::of_extension(extension.to_str()?));
    let format = format.ok_or_else(|| {
        usage(format!(
            "{}: end the name with .evf, .rawvf, .mbf, or .txt for board text",
            shown(out)
        ))
    })?;
    let log = context.game(&context.store(), game)?;
    let export = replay::export(&log, format).with_context(|| shown(out))?;
    textfile::save(out, &export.bytes).with_context(|| shown(out))?;
    if export.left_unfinished {
        notice(
            "This game ended by its last flag. The format has no such rule, so it is written as unfinished.",
        );
    }
    Ok(())
}
