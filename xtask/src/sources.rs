//! Reads the Rust files under a folder, and picks their text apart without a parser.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

/// Returns the path and the text of each Rust file under `path`.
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

/// Returns the code without the lines that are only a comment.
pub(crate) fn without_comments(code: &str) -> String {
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    Vec::from_iter(lines).join("\n")
}

/// Returns the items of a list in brackets, given the code that follows its opening bracket.
/// A comma within nested brackets does not end an item.
pub(crate) fn bracketed_list(code: &str) -> Vec<&str> {
    let mut items = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    for (at, symbol) in code.char_indices() {
        match symbol {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth > 0 => depth -= 1,
            ')' | ']' | '}' => {
                items.push(code[start..at].trim());
                break;
            }
            ',' if depth == 0 => {
                items.push(code[start..at].trim());
                start = at + 1;
            }
            _ => {}
        }
    }
    items
}
