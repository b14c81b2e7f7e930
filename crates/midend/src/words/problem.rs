//! Each error type has its own English, which the English catalogue passes on as `$english`, unless
//! it speaks of mines: what those are called depends on the theme.

use engine::{MAX_SIDE, RulesError};
use files::{FileError, FormProblem, Wanted};
use levels::{MAX_LEVELS, MAX_NAME_LENGTH, Problem};
use view::Missing;

use super::{Words, say};

/// `translate!(words, error, "key", name = value)`
macro_rules! translate {
    ($words:expr, $error:expr, $key:literal $(, $name:ident = $value:expr)*) => {
        say!($words, $key, english = $error.to_string() $(, $name = $value)*)
    };
}
pub(super) use translate;

impl Words {
    /// What is wrong with a levels file, with the line that it is on.
    pub fn levels_error(&self, error: &levels::Error) -> String {
        in_file(error, self.level_problem(&error.problem))
    }

    /// Why a frontend cannot run here, and which to try.
    pub fn missing(&self, missing: Missing) -> String {
        match missing {
            Missing::Terminal => say!(self, "missing-terminal"),
            Missing::Display => say!(self, "missing-display"),
        }
    }

    pub(crate) fn level_problem(&self, problem: &Problem) -> String {
        match problem {
            // An app in a browser has no command line, and no editor but its own.
            &Problem::Form(FormProblem::Encoding { line }) if !self.host.opens_files() => {
                say!(self, "problem-encoding-in-app", line = line)
            }
            Problem::Form(problem) => self.form_problem(problem),
            Problem::Rules(error) => self.rules_error(error),
            Problem::NoLevels => translate!(self, problem, "problem-no-levels"),
            Problem::TooManyLevels => {
                translate!(self, problem, "problem-levels", most = MAX_LEVELS)
            }
            Problem::NoMines => translate!(self, problem, "problem-no-mines"),
            Problem::NameLength => {
                translate!(self, problem, "problem-name", most = MAX_NAME_LENGTH)
            }
            Problem::NameNotPlain => translate!(self, problem, "problem-name-not-plain"),
            Problem::NameTaken(name) => {
                translate!(self, problem, "problem-name-taken", name = name)
            }
            Problem::ShapeSymbol(symbol) => {
                translate!(self, problem, "problem-shape-symbol", symbol = format!("{symbol:?}"))
            }
            &Problem::ShapeSize { width, height } => {
                translate!(self, problem, "problem-shape-size", width = width, height = height)
            }
            &Problem::ShapesTooLarge(most) => {
                translate!(self, problem, "problem-shapes", most = most)
            }
            Problem::MinesInPercent(number) => {
                translate!(self, problem, "problem-mines-in-percent", number = number)
            }
            Problem::MinesAndDensity => translate!(self, problem, "problem-mines-and-density"),
            &Problem::Density { most } => translate!(self, problem, "problem-density", most = most),
            &Problem::NotALine { field, most } => {
                translate!(self, problem, "problem-not-a-line", field = field, most = most)
            }
            Problem::UnknownEntry => translate!(self, problem, "problem-unknown-entry"),
            Problem::NoCommaAfterBuiltIn => translate!(self, problem, "problem-built-in-comma"),
            Problem::NotInFile(name) => {
                translate!(self, problem, "problem-not-in-file", name = name)
            }
            Problem::ChangedElsewhere => say!(self, "editor-changed-elsewhere"),
            Problem::OnlyLevel => translate!(self, problem, "problem-only-level"),
            Problem::PuzzleSymbol(symbol) => {
                say!(self, "problem-puzzle-symbol", symbol = format!("{symbol:?}"))
            }
            &Problem::PuzzleSize { width, height } => {
                translate!(self, problem, "problem-puzzle-size", width = width, height = height)
            }
            Problem::EmptyPuzzle => say!(self, "problem-empty-puzzle"),
            &Problem::NotForPuzzle(field) => {
                translate!(self, problem, "problem-not-for-puzzle", field = field)
            }
            Problem::GradeWithGuessing => translate!(self, problem, "problem-grade-with-guessing"),
        }
    }

    pub(super) fn rules_error(&self, error: &RulesError) -> String {
        match *error {
            RulesError::Size { .. } => translate!(self, error, "problem-size", most = MAX_SIDE),
            RulesError::WrapTooSmall => translate!(self, error, "problem-wrap-small"),
            RulesError::WrapOddHex => translate!(self, error, "problem-wrap-odd"),
            RulesError::NoCells => translate!(self, error, "problem-no-cells"),
            RulesError::TooManyMines { cells, .. } => say!(self, "problem-mines", most = cells - 1),
            RulesError::MineOffBoard => say!(self, "problem-mine-off-board"),
            RulesError::OpenNotSafe => translate!(self, error, "problem-open-not-safe"),
            RulesError::NothingToOpen => translate!(self, error, "problem-nothing-to-open"),
        }
    }

    pub(crate) fn form_problem(&self, problem: &FormProblem) -> String {
        use FormProblem as Form;
        match problem {
            Form::Io(error) => self.system_error(error.as_ref()),
            &Form::TooLarge { mebibytes } => {
                translate!(self, problem, "form-large", most = mebibytes)
            }
            &Form::Encoding { line } => translate!(self, problem, "form-encoding", line = line),
            &Form::Unclosed(closer) => translate!(self, problem, "form-unclosed", what = closer),
            &Form::Expected(what) => translate!(self, problem, "form-expected", what = what),
            Form::MissingComma => translate!(self, problem, "form-comma"),
            Form::MissingColon => translate!(self, problem, "form-colon"),
            Form::QuotedField => translate!(self, problem, "form-quoted-field"),
            Form::Trailing => translate!(self, problem, "form-trailing"),
            Form::MisspeltField { found, meant } => {
                translate!(self, problem, "form-misspelt", found = found, meant = *meant)
            }
            Form::UnknownField { found, known } => {
                translate!(self, problem, "form-unknown", found = found, known = known)
            }
            &Form::MissingField(field) => translate!(self, problem, "form-missing", field = field),
            Form::Twice(field) => translate!(self, problem, "form-twice", field = field),
            Form::Value { field, wanted: Wanted::WholeNumber } => {
                translate!(self, problem, "form-number", field = *field)
            }
            Form::Value { field, wanted: Wanted::OneOf(choices) } => {
                translate!(self, problem, "form-choice", field = *field, choices = choices)
            }
            Form::Value { field, wanted: Wanted::Like(example) } => {
                translate!(self, problem, "form-like", field = *field, example = *example)
            }
            Form::NotAValue { field, found } => {
                translate!(self, problem, "form-not-a-value", field = field, found = found)
            }
            Form::StrayWords => translate!(self, problem, "form-stray-words"),
            Form::Syntax(detail) => translate!(self, problem, "form-syntax", detail = detail),
        }
    }
}

/// `problem`, with the file and the line of `error`.
pub(crate) fn in_file<P>(error: &FileError<P>, problem: String) -> String {
    let mut said = FileError::<String>::new(&error.file, problem);
    said.excerpt.clone_from(&error.excerpt);
    said.to_string()
}
