//! Why a past game cannot be found, read, kept or exported.

use replay::{ExportError, ImportError};
use session::FindError;
use store::Problem;

use super::translate;
use crate::words::{Words, say};

impl Words {
    /// Says what is wrong with one of the files that games are kept in.
    pub fn store_error(&self, error: &store::Error) -> String {
        let problem = &error.problem;
        let said = match problem {
            Problem::Damaged { line } => translate!(self, problem, "store-damaged", line = *line),
            Problem::CutShort { line } => {
                translate!(self, problem, "store-cut-short", line = *line)
            }
            Problem::Newer => translate!(self, problem, "store-newer"),
            Problem::BundleCutShort => translate!(self, problem, "store-bundle-cut-short"),
            Problem::TooManyToBundle { left_out } => {
                say!(self, "store-too-many-to-bundle", count = *left_out)
            }
            Problem::TooManyEvents => {
                translate!(self, problem, "store-too-many-events", most = replay::MAX_EVENTS)
            }
            Problem::NoSuchGame => translate!(self, problem, "find-no-such-game"),
            Problem::Io(error) => self.system_error(error),
        };
        self.about(&error.file.to_string_lossy(), said)
    }

    /// Says how to name one of the `count` games in `file`.
    pub fn choose_a_game(&self, file: &str, count: usize) -> String {
        say!(self, "import-choose", file = file, count = count)
    }

    /// Says why a game that the player named was not found.
    pub fn find_error(&self, error: &FindError) -> String {
        match error {
            FindError::NoGames => translate!(self, error, "find-no-games"),
            FindError::Unknown(name) => translate!(self, error, "find-unknown", name = name),
            FindError::Import(name, error) => self.about(name, self.import_error(error)),
            FindError::Store(error) => self.store_error(error),
            FindError::Unreadable(name, problem) => self.about(name, self.form_problem(problem)),
        }
    }

    fn import_error(&self, error: &ImportError) -> String {
        match error {
            ImportError::Foreign => translate!(self, error, "import-foreign"),
            ImportError::Truncated => translate!(self, error, "import-truncated"),
            ImportError::Several(_) => translate!(self, error, "import-several"),
            ImportError::Board(cause) => say!(self, "import-board", why = self.rules_error(cause)),
            ImportError::Damaged(_)
            | ImportError::Unsupported(_)
            | ImportError::TooLarge
            | ImportError::TooManyEvents => translate!(self, error, "import-other"),
        }
    }

    pub(super) fn export_error(&self, error: ExportError) -> String {
        let key = match error {
            ExportError::NoLayout => "cli-export-no-layout",
            ExportError::Hexagons => "cli-export-hexagons",
            ExportError::Holes => "cli-export-holes",
            ExportError::Wraps => "cli-export-wraps",
            ExportError::TooLarge => "cli-export-too-large",
            ExportError::TooLong => "cli-export-too-long",
            ExportError::OpenCells => "cli-export-open-cells",
            ExportError::GuessesOrLives => "cli-export-guesses-or-lives",
        };
        translate!(self, error, key)
    }
}
