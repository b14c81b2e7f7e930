//! What went wrong with a game, a code or a race. English is each error's own text.

use replay::{BoardError, CodeError, ImportError};
use store::Problem;

use super::{Words, say};
use crate::session::FindError;

impl Words {
    /// What is wrong with one of the files that games are kept in.
    pub fn store_error(&self, error: &store::Error) -> String {
        let problem = match &error.problem {
            Problem::Damaged { line } => say!(self, "store-damaged", line = *line),
            Problem::Newer => say!(self, "store-newer"),
            other => other.to_string(),
        };
        self.about(&error.file.to_string_lossy(), problem)
    }

    /// Why a game that the player named was not found.
    pub fn find_error(&self, error: &FindError) -> String {
        let english = error.to_string();
        match error {
            FindError::NoGames => say!(self, "find-no-games", english = english),
            FindError::Unknown(name) => {
                say!(self, "find-unknown", english = english, name = name.as_str())
            }
            FindError::Import(name, error) => {
                let key = match error {
                    ImportError::Foreign => "import-foreign",
                    ImportError::Truncated => "import-truncated",
                    _ => "import-other",
                };
                self.about(name, say!(self, key, english = error.to_string()))
            }
            FindError::Store(error) => self.store_error(error),
            FindError::Unreadable(..) => english,
        }
    }

    pub(super) fn code_error(&self, error: CodeError) -> String {
        let key = match error {
            CodeError::Mistyped => "code-mistyped",
            CodeError::Newer => "code-newer",
            CodeError::NotACode => "code-foreign",
            _ => return error.to_string(),
        };
        say!(self, key, english = error.to_string())
    }

    pub(super) fn game_id_error(&self, error: &BoardError) -> String {
        say!(self, "game-id-wrong", english = error.to_string())
    }

    pub(crate) fn race_error(&self, address: &str, error: &race::Error) -> String {
        let english = error.to_string();
        let key = match error {
            race::Error::BadRoomCode => return say!(self, "race-bad-room", english = english),
            race::Error::BoardTooLarge => return say!(self, "race-too-large", english = english),
            race::Error::BadAddress => "race-bad-address",
            race::Error::Listen(_) => "race-cannot-listen",
            race::Error::NotAHost => "race-not-a-host",
            race::Error::WrongRoomCode => "race-wrong-room",
            race::Error::Version { .. } => "race-version",
            race::Error::Full => "race-full",
            race::Error::Unreachable(_) => "race-unreachable",
            _ => return self.about(address, english),
        };
        self.about(address, say!(self, key, english = english))
    }

    fn about(&self, name: &str, problem: String) -> String {
        say!(self, "named", name = textfile::printable(name, 1000), value = problem)
    }
}
