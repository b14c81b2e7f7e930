use engine::RulesError;
use textfile::{FileError, FormProblem};

use crate::{MAX_LEVELS, MAX_NAME_LENGTH};

/// A [`Problem`], with its file and line.
pub type Error = FileError<Problem>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    #[error(transparent)]
    Form(#[from] FormProblem),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(r#"there is no level: write [(name: "Mine", width: 9, height: 9, mines: 10)]"#)]
    NoLevels,
    #[error("a file holds at most {MAX_LEVELS} levels: remove some")]
    TooManyLevels,
    #[error("a level needs at least 1 mine")]
    NoMines,
    #[error("a name needs from 1 to {MAX_NAME_LENGTH} characters")]
    NameLength,
    #[error("a name must be plain text: remove its control character or line break")]
    NameNotPlain,
    #[error("another level is already called \"{0}\": choose a different name")]
    NameTaken(String),
    #[error("{0:?} has no meaning in a shape: write # for a cell, and . or a space for a hole")]
    ShapeSymbol(char),
    #[error("the shape is {width}x{height}, which this does not match: leave the size out")]
    ShapeSize { width: usize, height: usize },
    #[error("the shapes in one file may cover {0} places in all: remove a large one")]
    ShapesTooLarge(usize),
}
