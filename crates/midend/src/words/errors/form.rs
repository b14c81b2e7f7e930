//! What is wrong with how a file is written, whatever the file is about.

use files::{FileError, FormProblem, Wanted};

use super::translate;
use crate::words::Words;

impl Words {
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

/// Puts the file and the line of `error` around `problem`, which is already in the player's words.
pub(crate) fn in_file<P>(error: &FileError<P>, problem: String) -> String {
    let mut said = FileError::<String>::new(&error.file, problem);
    said.excerpt.clone_from(&error.excerpt);
    said.to_string()
}
