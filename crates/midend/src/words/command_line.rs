//! The command line's own messages, and the libraries' errors that reach it.

use std::{error::Error, io};

use engine::RulesError;
use files::FormProblem;
use replay::ExportError;
use solver::NoBoard;

use super::{Words, say};

impl Words {
    /// The message `cli-NAME` of the catalogue, with its `blanks` filled.
    pub fn command_line(&self, name: &str, blanks: &[(&str, &str)]) -> String {
        let blanks = blanks.iter().map(|&(blank, text)| (blank, text.into()));
        self.say(&format!("cli-{name}"), &Vec::from_iter(blanks))
    }

    /// An error of the system or of the game's libraries. Any other is given in its own words.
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
            self.no_board_error(error)
        } else {
            error.to_string()
        }
    }

    fn export_error(&self, error: ExportError) -> String {
        let key = match error {
            ExportError::NoLayout => "cli-export-no-layout",
            ExportError::Hexagons => "cli-export-hexagons",
            ExportError::Holes => "cli-export-holes",
            ExportError::Wraps => "cli-export-wraps",
            ExportError::TooLarge => "cli-export-too-large",
            ExportError::TooLong => "cli-export-too-long",
            ExportError::OpenCells => "cli-export-open-cells",
        };
        say!(self, key, english = error.to_string())
    }
}
