use std::{
    fmt::Display,
    io,
    path::{Path, PathBuf},
};

#[derive(Debug, thiserror::Error)]
#[error("{}: {problem}", textfile::printable(&file.to_string_lossy(), 1000))]
#[non_exhaustive]
pub struct Error {
    pub file: PathBuf,
    pub problem: Problem,
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    #[error(transparent)]
    Io(#[from] io::Error),
    /// Counted from 1.
    #[error("line {line} is damaged")]
    Damaged { line: usize },
    #[error("it is from a newer lovesweeper, and is left as it is")]
    Newer,
    #[error("there is no such game")]
    NoSuchGame,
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

/// For a failure that loses nothing, and so is worth only a line in the log.
pub(crate) fn tolerate<T, E: Display>(outcome: Result<T, E>, doing: &str, file: &Path) {
    if let Err(error) = outcome {
        log::warn!("{doing} {}: {error}", file.display());
    }
}
