//! This module reads the file that an argument names, where `-` stands for stdin.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context as _, Result};

use super::{Progress, output::shown};

pub(crate) const MAX_INPUT_BYTES: usize = 64 << 20;

/// Opens a file, or stdin for `-`.
pub(crate) fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == Path::new("-") {
        // The player may be typing the input.
        Progress::end_waiting();
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).with_context(|| shown(path))?))
}

/// Reads the whole of a file, or of stdin for `-`.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    files::read_bytes(open(path)?, MAX_INPUT_BYTES).with_context(|| shown(path))
}
