//! Reading the Rust files under a folder.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

/// Each file's path and text.
pub(crate) fn under(path: &Path) -> Result<Vec<(PathBuf, String)>> {
    if path.is_file() {
        let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
        return Ok(vec![(path.into(), text)]);
    }
    let mut files = Vec::new();
    for entry in fs::read_dir(path)? {
        let path = entry?.path();
        if path.is_dir() || path.extension().is_some_and(|extension| extension == "rs") {
            files.extend(under(&path)?);
        }
    }
    Ok(files)
}
