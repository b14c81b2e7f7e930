//! The changes that the player can make to the levels file, and how they end.

use std::path::PathBuf;

use levels::{Level, Shelf};
use store::Draft;

#[derive(Clone)]
pub(crate) enum LevelChange {
    Add(Level),
    Replace {
        old: Box<Level>,
        new: Level,
    },
    Remove(Level),
    /// The editor's text, to be combined with whatever the file has gained since `original`.
    Merge {
        original: String,
        text: String,
    },
    /// The editor's text, whatever the file holds.
    Overwrite {
        text: String,
    },
}

/// A change, and the draft that is no longer needed once it has been made.
#[derive(Clone)]
pub(crate) struct LevelRequest {
    pub(crate) change: LevelChange,
    pub(crate) draft: Option<Draft>,
}

/// How a request ended. A request that failed because of the disk has no outcome yet, since it is
/// tried again.
pub(crate) struct LevelOutcome {
    pub(crate) request: LevelRequest,
    /// The file that was changed, or why the change does not suit that file.
    pub(crate) result: Result<PathBuf, levels::Error>,
}

impl LevelRequest {
    /// Changes the file. Returns an error only if the disk failed.
    pub(super) fn carry_out(&self, shelf: &Shelf) -> Result<LevelOutcome, levels::Error> {
        let result = match &self.change {
            LevelChange::Add(level) => shelf.add(level),
            LevelChange::Replace { old, new } => shelf.replace(old, new),
            LevelChange::Remove(level) => shelf.remove(level),
            LevelChange::Merge { original, text } => shelf.merge_text(original, text),
            LevelChange::Overwrite { text } => shelf.write_text(text),
        };
        match result.inspect_err(|error| log::warn!("the levels were not changed: {error}")) {
            Err(error) if error.problem.is_of_the_disk() => Err(error),
            result => Ok(LevelOutcome { request: self.clone(), result }),
        }
    }
}
