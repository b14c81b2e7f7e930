//! The libraries' errors, put into the player's language.
//!
//! An error stays typed until it is shown, and is then put into words here. Its English is the
//! `Display` of its type, and other languages have theirs in `errors.ftl`. An error that speaks of
//! mines or needs a plural is an ordinary message, since the theme or the number changes its words.

mod boards;
mod form;
mod games;
mod level;
mod race;
mod refusal;
mod system;

use std::{error::Error, io};

use engine::RulesError;
use files::{FormProblem, printable};
use replay::ExportError;
use solver::NoBoard;

use super::{Language, Words, say};
pub(crate) use form::in_file;

/// `translate!(words, error, "key", name = value)` is the message `key` with its blanks filled, or
/// the error's own English if the catalogue has no such message.
macro_rules! translate {
    ($words:expr, $error:expr, $key:expr $(, $name:ident = $value:expr)*) => {
        if $words.translates($key) {
            $crate::words::say!($words, $key, english = $error.to_string() $(, $name = $value)*)
        } else {
            $error.to_string()
        }
    };
}
use translate;

impl Words {
    /// Translates an error of the system or of the game's libraries. Any other error keeps its own
    /// words.
    pub fn error(&self, error: &(dyn Error + 'static)) -> String {
        if let Some(error) = error.downcast_ref::<io::Error>() {
            self.system_error(error)
        } else if let Some(problem) = error.downcast_ref::<FormProblem>() {
            self.form_problem(problem)
        } else if let Some(problem) = error.downcast_ref::<levels::Problem>() {
            self.level_problem(problem)
        } else if let Some(error) = error.downcast_ref::<RulesError>() {
            self.rules_error(error)
        } else if let Some(&error) = error.downcast_ref::<ExportError>() {
            self.export_error(error)
        } else if let Some(&error) = error.downcast_ref::<NoBoard>() {
            self.no_board_error(error.grade, None)
        } else {
            error.to_string()
        }
    }

    /// Puts the `name` of a file or an address before its `problem`.
    fn about(&self, name: &str, problem: String) -> String {
        say!(self, "named", name = printable(name, 1000), value = problem)
    }

    /// Returns the message `key`, unless the language is English, whose words for it are elsewhere.
    pub(crate) fn translation(&self, key: &str) -> Option<String> {
        self.translates(key).then(|| say!(self, key))
    }

    /// Whether the catalogue has the message `key`. Only English may lack one.
    fn translates(&self, key: &str) -> bool {
        let has_message = self.has_message(key);
        debug_assert!(has_message || self.language == Language::English, "no message `{key}`");
        has_message
    }
}
