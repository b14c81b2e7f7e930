//! The store's errors, each of which names its file.

use std::{
    fmt::Display,
    io,
    path::{Path, PathBuf},
};

/// A [`Problem`], with the file that has it.
#[derive(Debug, thiserror::Error)]
#[error("{}: {problem}", files::printable_path(file))]
pub struct Error {
    /// Where the file is, or should be. For a damaged game that was set aside, this is its new place.
    pub file: PathBuf,
    /// What went wrong with the file.
    pub problem: Problem,
}

/// Why a game or the history cannot be read or written.
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    /// The storage failed, or the file is over the size limit.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file is not as it was written, or is cut short.
    #[error("line {line} is damaged")]
    Damaged {
        /// The line that cannot be read or is missing, counted from 1.
        line: usize,
    },
    /// The file's format is of a later version than this program knows.
    #[error("it is from a newer lovesweeper, and is left as it is")]
    Newer,
    /// No finished game has the given id, or the text is not an id at all.
    #[error("there is no such game")]
    NoSuchGame,
    /// A game is damaged, and is taken as far as it can be read.
    #[error("line {line} is damaged, so the game has only its moves before that")]
    CutShort {
        /// The first line that cannot be read, counted from 1.
        line: usize,
    },
    /// A game has more than [`replay::MAX_EVENTS`].
    #[error("a game in this file is over the limit of {} events", replay::MAX_EVENTS)]
    TooManyEvents,
    /// A [`Bundle`](crate::Bundle) has lost its end.
    #[error("the file is cut short, so some of its games are missing")]
    BundleCutShort,
    /// The history is more than a [`Bundle`](crate::Bundle) can hold.
    #[error("the oldest {left_out} games do not fit into one file")]
    TooManyToBundle {
        /// How many games were left out.
        left_out: usize,
    },
}

/// Names the file that a result is about.
pub(crate) trait InFile<T> {
    fn in_file(self, file: impl Into<PathBuf>) -> Result<T, Error>;
}

impl<T, P: Into<Problem>> InFile<T> for Result<T, P> {
    fn in_file(self, file: impl Into<PathBuf>) -> Result<T, Error> {
        self.map_err(|problem| Error { file: file.into(), problem: problem.into() })
    }
}

/// Logs a failure that loses nothing, and so is not worth telling the player of.
pub(crate) fn tolerate<T, E: Display>(outcome: Result<T, E>, doing: &str, file: &Path) {
    if let Err(error) = outcome {
        log::warn!("{doing} {}: {error}", file.display());
    }
}
