//! Errors that name the file, show the line, and say what to write.

use std::{fmt, io, sync::Arc};

use unicode_width::UnicodeWidthStr;

use crate::is_printable;

/// The kind of value that a field takes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Wanted {
    /// A number of zero or more, with no fraction.
    #[error("a whole number, such as 9")]
    WholeNumber,
    /// One of these words, which commas separate.
    #[error("one of: {0}")]
    OneOf(String),
    /// Something in the form of this example.
    #[error("written like {0}")]
    Like(&'static str),
}

/// Something wrong with how a file is written, whatever it is about.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormProblem {
    /// The file could not be read or written.
    #[error("{0}")]
    Io(SharedIoError),
    /// The file is over its size limit, or a change would take it over.
    #[error("the file is larger than the limit of {mebibytes} MiB")]
    TooLarge {
        /// The limit, rounded down.
        mebibytes: usize,
    },
    /// The bytes are not valid in the encoding that they were read in.
    #[error(
        "line {line} is not UTF-8 text: save the file as UTF-8, or run `lovesweeper convert FILE --from ENCODING` with the encoding that it has now, such as gbk, big5 or windows-1252"
    )]
    Encoding {
        /// The first line that cannot be decoded, counted from 1.
        line: usize,
    },
    /// A quote or a block comment lacks this ending.
    #[error("this is never closed: end it with {0}")]
    Unclosed(&'static str),
    /// Something else stands where this should.
    #[error("something is missing or out of place here: expected {0}")]
    Expected(&'static str),
    /// Two values or fields have nothing between them.
    #[error("a comma is missing here")]
    MissingComma,
    /// A field's name is followed by `=`, or directly by its value.
    #[error("write a colon between a field and its value, as in `field: value`")]
    MissingColon,
    /// A field's name is in quotes, as JSON has it.
    #[error("drop the quotes around the field's name, as in `field: value`")]
    QuotedField,
    /// Text follows what should be the end.
    #[error("there is more after the closing bracket: move it inside, or remove it")]
    Trailing,
    /// A field is unknown, but within two edits of a known one.
    #[error("there is no field `{found}`: did you mean `{meant}`?")]
    MisspeltField {
        /// The name as written, made printable and cut to 40 characters.
        found: String,
        /// The nearest known name.
        meant: &'static str,
    },
    /// A field is unknown, and like none that is known.
    #[error("there is no field `{found}`: the fields are {known}")]
    UnknownField {
        /// The name as written, made printable and cut to 40 characters.
        found: String,
        /// Every name that is allowed here, separated by commas.
        known: String,
    },
    /// This field is required, and was left out.
    #[error("`{0}` is missing: add it")]
    MissingField(&'static str),
    /// This field, or this key of a map, is repeated.
    #[error("`{0}` is given twice: remove one")]
    Twice(String),
    /// A known field has the wrong kind of value.
    #[error("`{field}` must be {wanted}")]
    Value {
        /// The field's name in the file.
        field: &'static str,
        /// What the field takes instead.
        wanted: Wanted,
    },
    /// What follows a field is not one value, as with `20px` or words without quotes.
    #[error("`{field}: {found}` cannot be read: write a plain number, or put words in quotes")]
    NotAValue {
        /// The field's name in the file, cut to 40 characters.
        field: String,
        /// What follows the name, made printable and cut to 40 characters.
        found: String,
    },
    /// Words stand between the entries of a list.
    #[error("these words are outside any entry: remove them, or put // before them")]
    StrayWords,
    /// Any other mistake, in the RON parser's own words.
    #[error("this cannot be read: {0}")]
    Syntax(String),
}

impl From<io::Error> for FormProblem {
    fn from(error: io::Error) -> Self {
        Self::Io(SharedIoError(Arc::new(error)))
    }
}

/// An [`io::Error`] that can be cloned and compared, as the other problems can.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct SharedIoError(Arc<io::Error>);

impl AsRef<io::Error> for SharedIoError {
    fn as_ref(&self) -> &io::Error {
        &self.0
    }
}

/// Two errors are equal if they are of one kind and have the same message.
impl PartialEq for SharedIoError {
    fn eq(&self, other: &Self) -> bool {
        self.0.kind() == other.0.kind() && self.to_string() == other.to_string()
    }
}

impl Eq for SharedIoError {}

/// The line that an error is on, safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// The line's number, counted from 1.
    pub line: usize,
    /// The error's column in characters, counted from 1.
    pub column: usize,
    /// Up to 100 characters of the line before the error.
    pub before: String,
    /// Up to 100 characters of the line from the error on.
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
            line: line_after(earlier),
            column: column + 1,
            before: start.chars().skip(column.saturating_sub(Self::CONTEXT)).map(shown).collect(),
            after: rest.take(Self::CONTEXT).map(shown).collect(),
        }
    }
}

/// Returns the number of the line on which `earlier` ends. Lines may end with LF, CRLF or CR.
pub(crate) fn line_after(earlier: &str) -> usize {
    earlier.matches('\n').count().max(earlier.matches('\r').count()) + 1
}

/// A `problem` in a named file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError<P> {
    /// What to call the file, safe to print. It need not be a path.
    pub file: String,
    /// The line that the problem is on, or `None` for a problem with the file as a whole.
    pub excerpt: Option<Box<Excerpt>>,
    /// What is wrong, without the place.
    pub problem: P,
}

impl<P> FileError<P> {
    /// Makes an error about the file as a whole.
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
