//! What can be wrong with a level or its file, and how to mend it.

use engine::RulesError;
use files::{FileError, FormProblem};

use crate::{MAX_LEVELS, MAX_NAME_LENGTH};

/// A [`Problem`], with its file and line.
pub type Error = FileError<Problem>;

/// What can be wrong with a level, or with a file of them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    /// The file cannot be read or written, or is not well formed.
    #[error(transparent)]
    Form(#[from] FormProblem),
    /// The board is not possible, or its mines do not fit.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The file is blank, or its list is empty.
    #[error(r#"there is no level: write [(name: "Mine", width: 9, height: 9, mines: 10)]"#)]
    NoLevels,
    /// The file has more than [`MAX_LEVELS`].
    #[error("a file holds at most {MAX_LEVELS} levels: remove some")]
    TooManyLevels,
    /// The number of mines is 0, which the engine allows and a level does not.
    #[error("a level needs at least 1 mine")]
    NoMines,
    /// A name is blank, or longer than [`MAX_NAME_LENGTH`].
    #[error("a name needs from 1 to {MAX_NAME_LENGTH} characters")]
    NameLength,
    /// A name has a character that is not safe to print.
    #[error("a name must be plain text: remove its control character or line break")]
    NameNotPlain,
    /// An earlier level has this name, in some language and any letter case.
    #[error("another level is already called \"{0}\": choose a different name")]
    NameTaken(String),
    /// A row of a shape has this character, which is neither a cell nor a hole.
    #[error("{0:?} has no meaning in a shape: write # for a cell, and . or a space for a hole")]
    ShapeSymbol(char),
    /// A width or a height is given beside a shape, and disagrees with it.
    #[error("the shape is {width}x{height}, which this does not match: leave the size out")]
    ShapeSize {
        /// The length of the shape's longest row.
        width: usize,
        /// How many rows the shape has.
        height: usize,
    },
    /// The file's shapes together cover more than this many cells and holes.
    #[error("the shapes in one file may cover {0} places in all: remove a large one")]
    ShapesTooLarge(usize),
    /// `mines` is given as a percentage, which is this number.
    #[error("`mines` is a count: for a share of the cells, write `density: {0}` in its place")]
    MinesInPercent(String),
    /// Both `mines` and `density` are given.
    #[error("`mines` and `density` both say how many mines there are: remove one")]
    MinesAndDensity,
    /// The density comes to no mine, or leaves no cell safe.
    #[error("`density` is a percentage, and must give from 1 to {most} mines on this board")]
    Density {
        /// The most mines that fit, which is one fewer than the board's cells.
        most: usize,
    },
    /// The density comes to no mine, and would give some if it were a share of 1, of this percentage.
    #[error("`density` is in percent, so this gives no mine: did you mean `density: {0}`?")]
    DensityAsFraction(String),
    /// A group or a description is too long, or is not safe to print.
    #[error("`{field}` must be one line of plain text, of at most {most} characters")]
    NotALine {
        /// The field's name in the file.
        field: &'static str,
        /// The most characters that the field may have.
        most: usize,
    },
    /// An entry is a word other than `BuiltIn` or `Puzzles`.
    #[error("an entry is either BuiltIn, or a level in round brackets, or Puzzles")]
    UnknownEntry,
    /// A level follows this entry of one word, with nothing between them.
    #[error("a comma is missing after {0}")]
    NoCommaAfter(&'static str),
    /// A level has a `size`, which looks like this width and height.
    #[error("there is no field `size`: write `width: {width}, height: {height}`")]
    SizeAsOneField {
        /// The first number of the size.
        width: usize,
        /// The second number of the size, or else the first again.
        height: usize,
    },
    /// No level has the name that a `base` gives.
    #[error("there is no level \"{name}\" to start from: did you mean \"{nearest}\"?")]
    MisspeltBase {
        /// The name as it is written.
        name: String,
        /// The name of another level that is most like it.
        nearest: String,
    },
    /// A `base` gives this name, and there is no other level at all.
    #[error("there is no level \"{0}\" to start from: write it above this one")]
    UnknownBase(String),
    /// A `base` names this level, which is further down the file.
    #[error(
        "\"{0}\" comes later in the file, and a base must come first: move it above this level"
    )]
    LaterBase(String),
    /// A `base` names this level, which is the entry's own or is based on it.
    #[error("starting from \"{0}\" leads in a circle back to this level: choose another `base`")]
    CircularBase(String),
    /// The mines that a base gives do not suit the level's own board.
    #[error("`base` gives {mines} mines, and this board takes from 1 to {most}: add `mines`")]
    BaseMines {
        /// The base's count, or what its density comes to.
        mines: usize,
        /// The most mines that fit.
        most: usize,
    },
    /// A level has a width or a height, but not both, and its base has a shape or a puzzle.
    #[error(
        "the base is drawn in rows, and cannot be stretched: give both `width` and `height` for a plain board, or neither"
    )]
    OneSideOfDrawnBase,
    /// The level with this name, which was to be changed or removed, is not in the file as it was.
    #[error("\"{0}\" has changed in the file, or is not there: choose it from the menu again")]
    NotInFile(String),
    /// A draft cannot be combined with what has happened to the file since the draft began.
    #[error("the file has been changed elsewhere, in a way that clashes with these changes")]
    ChangedElsewhere,
    /// The level to remove is the only one.
    #[error("the only level cannot be removed: add another first")]
    OnlyLevel,
    /// A row of a puzzle has this character, which stands for nothing.
    #[error(
        "{0:?} has no meaning in a puzzle: write * for a mine, # for a covered safe cell, the letter o for an open one, and . or a space for a hole"
    )]
    PuzzleSymbol(char),
    /// A width or a height is given beside a puzzle, and disagrees with it.
    #[error("the puzzle is {width}x{height}, which this does not match: leave the size out")]
    PuzzleSize {
        /// The length of the puzzle's longest row.
        width: usize,
        /// How many rows the puzzle has.
        height: usize,
    },
    /// A puzzle has no mine, or no safe cell to open.
    #[error("a puzzle needs at least one mine (*) and one covered safe cell (#)")]
    EmptyPuzzle,
    /// A puzzle has this field, which says how boards are dealt.
    #[error("a puzzle is played just as it is drawn, so `{0}` does not apply: remove it")]
    NotForPuzzle(&'static str),
    /// A level has a grade, and `no_guess: false`.
    #[error("only a board that needs no guess has a grade: remove `no_guess` or `grade`")]
    GradeWithGuessing,
    /// A level has strict guesses, and `no_guess: false`.
    #[error("strict guesses take a board that needs no guess: remove `no_guess` or `guesses`")]
    StrictWithGuessing,
    /// A level has strict guesses, and a start other than an opening.
    #[error("with strict guesses the first click always finds an opening: leave the start out")]
    StrictWithoutOpening,
    /// A level has fair guesses, and a first click that is not protected.
    #[error("with fair guesses the first click is always safe: make the start Safe or Opening")]
    FairWithoutProtection,
}

impl Problem {
    /// Whether the file could not be read or written, so that another try might work.
    pub fn is_of_the_disk(&self) -> bool {
        matches!(self, Self::Form(FormProblem::Io(_)))
    }

    /// Whether a `base` names no level that it can start from.
    pub(crate) fn is_a_missing_base(&self) -> bool {
        matches!(
            self,
            Self::MisspeltBase { .. }
                | Self::UnknownBase(_)
                | Self::LaterBase(_)
                | Self::CircularBase(_)
        )
    }

    /// Whether the file is neither UTF-8 nor UTF-16.
    pub fn is_of_the_encoding(&self) -> bool {
        matches!(self, Self::Form(FormProblem::Encoding { .. }))
    }
}
