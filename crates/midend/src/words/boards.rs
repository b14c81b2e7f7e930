//! Reading a board, a code or a replay, and what went wrong. English is each error's own text.

use replay::{BoardError, Challenge, CodeError, ImportError};

use super::{Words, say};
use crate::session::{FindError, Launch};

impl Words {
    /// The board of a share code, or of a game ID of Simon Tatham's Mines; or what is wrong with it.
    pub fn read_board(&self, text: &str) -> Result<Launch, String> {
        // The whole line that the game prints on leaving will do.
        let code = match text.to_ascii_lowercase().rfind("love1") {
            Some(start) if text[..start].ends_with([' ', '：']) => &text[start..],
            _ => text,
        };
        match (code.parse::<Challenge>(), replay::from_game_id(text)) {
            (Ok(challenge), _) => {
                Ok(Launch::Board(challenge.board().clone(), Some(challenge.rules().clone())))
            }
            (_, Ok(board)) => Ok(Launch::Board(board, None)),
            (Err(CodeError::NotACode), Err(error)) if error != BoardError::NotAGameId => {
                Err(self.game_id_error(&error))
            }
            (Err(error), _) => Err(self.code_error(error)),
        }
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

    fn code_error(&self, error: CodeError) -> String {
        let key = match error {
            CodeError::Mistyped => "code-mistyped",
            CodeError::Newer => "code-newer",
            CodeError::NotACode => "code-foreign",
            _ => return error.to_string(),
        };
        say!(self, key, english = error.to_string())
    }

    fn game_id_error(&self, error: &BoardError) -> String {
        say!(self, "game-id-wrong", english = error.to_string())
    }
}
