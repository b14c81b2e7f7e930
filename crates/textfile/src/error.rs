//! Errors that name the file, show the line, and say what to write.

use std::{fmt, io};

use unicode_width::UnicodeWidthStr;

use crate::is_printable;

/// The kind of value that a field takes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Wanted {
    #[error("a whole number, such as 9")]
    WholeNumber,
    #[error("one of: {0}")]
    OneOf(String),
    #[error("written like {0}")]
    Like(&'static str),
}

/// Something wrong with how a file is written, whatever it is about.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FormProblem {
    #[error("{0}")]
    Io(String),
    #[error("the file is larger than the limit of {mebibytes} MiB")]
    TooLarge { mebibytes: usize },
    #[error("line {line} is not UTF-8, UTF-16 or GB18030 text: save the file as UTF-8")]
    Encoding { line: usize },
    #[error("this is never closed: end it with {0}")]
    Unclosed(&'static str),
    #[error("something is missing or out of place here: expected {0}")]
    Expected(&'static str),
    #[error("a comma is missing here")]
    MissingComma,
    #[error("there is more after the closing bracket: move it inside, or remove it")]
    Trailing,
    #[error("there is no field `{found}`: did you mean `{meant}`?")]
    MisspeltField { found: String, meant: &'static str },
    #[error("there is no field `{found}`: the fields are {known}")]
    UnknownField { found: String, known: String },
    #[error("`{0}` is missing: add it")]
    MissingField(&'static str),
    #[error("`{0}` is given twice: remove one")]
    Twice(String),
    #[error("`{field}` must be {wanted}")]
    Value { field: &'static str, wanted: Wanted },
    #[error("this cannot be read: {0}")]
    Syntax(String),
}

impl From<io::Error> for FormProblem {
    fn from(error: io::Error) -> Self {
        Self::Io(error.to_string())
    }
}

/// The line that an error is on, safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Excerpt {
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    pub before: String,
    pub after: String,
}

impl Excerpt {
    const CONTEXT: usize = 100;

    pub(crate) fn at(source: &str, offset: usize) -> Self {
        let (earlier, later) = source.split_at(source.floor_char_boundary(offset));
        let start = earlier.rsplit(['\n', '\r']).next().unwrap_or_default();
        let column = start.chars().count();
        let shown = |symbol| if is_printable(symbol) { symbol } else { ' ' };
        let rest = later.chars().take_while(|symbol| !matches!(symbol, '\n' | '\r'));
        Self {
            line: earlier.matches('\n').count().max(earlier.matches('\r').count()) + 1,
            column: column + 1,
            before: start.chars().skip(column.saturating_sub(Self::CONTEXT)).map(shown).collect(),
            after: rest.take(Self::CONTEXT).map(shown).collect(),
        }
    }
}

/// A `problem` in a named file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileError<P> {
    pub file: String,
    pub excerpt: Option<Box<Excerpt>>,
    pub problem: P,
}

impl<P> FileError<P> {
    /// A problem with the file as a whole.
    pub fn new(file: impl fmt::Display, problem: impl Into<P>) -> Self {
        let file = crate::printable(&file.to_string(), usize::MAX);
        Self { file, excerpt: None, problem: problem.into() }
    }
}

impl<P: fmt::Display> fmt::Display for FileError<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(Excerpt { line, column, before, after }) = self.excerpt.as_deref() else {
            return write!(f, "{}: {}", self.file, self.problem);
        };
        writeln!(f, "{}:{line}:{column}: {}", self.file, self.problem)?;
        writeln!(f, "{line:>5} | {before}{after}")?;
        write!(f, "{:>5} | {}^", "", " ".repeat(before.width()))
    }
}

impl<P: fmt::Debug + fmt::Display> std::error::Error for FileError<P> {}
