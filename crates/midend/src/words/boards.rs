//! Reading a board, a code or a replay, and what went wrong. English is each error's own text.

use engine::{Board, TextProblem};
use replay::{BoardError, CodeError, ImportError};

use super::{Words, say};
use crate::session::{FindError, Launch};

impl Words {
    /// The board of a share code, a link, or anything else that was typed or pasted; or what is
    /// wrong with it.
    pub fn read_board(&self, text: &str) -> Result<Launch, String> {
        // One line with no mine in it was hardly meant as a picture of a board.
        let is_a_word = !text.trim().contains(['\n', '\r', '*']);
        match replay::read_board(text) {
            Ok(_) if is_a_word && text.parse::<Board>().is_ok() => {
                Err(self.code_error(CodeError::NotACode))
            }
            Ok(known) => Ok(Launch::Board(known.board, known.rules)),
            Err(BoardError::Text(_)) if is_a_word => Err(self.code_error(CodeError::NotACode)),
            Err(error) => Err(self.board_error(&error)),
        }
    }

    /// The board of a file in any notation, binary MBF included; or what is wrong with it.
    pub fn read_board_file(&self, bytes: &[u8]) -> Result<Launch, String> {
        let known = replay::read_board_file(bytes).map_err(|error| self.board_error(&error))?;
        Ok(Launch::Board(known.board, known.rules))
    }

    /// Why a board or a position cannot be read.
    pub fn board_error(&self, error: &BoardError) -> String {
        let english = error.to_string();
        let key = match *error {
            BoardError::Code(error) => return self.code_error(error),
            BoardError::Text(ref text) => {
                let problem = self.text_problem(&text.problem);
                return say!(self, "board-line", line = text.line, problem = problem);
            }
            BoardError::Position(ref problem) => return self.text_problem(problem),
            BoardError::Header { field, stated, found } => {
                return say!(
                    self,
                    "board-header",
                    english = english,
                    field = field,
                    stated = stated,
                    found = found
                );
            }
            BoardError::WrongNumber(cell) => {
                return say!(self, "board-number", english = english, cell = cell.to_string());
            }
            BoardError::Missing(what) => {
                return say!(self, "board-missing", english = english, what = what);
            }
            BoardError::NotAGameId
            | BoardError::NoLayout
            | BoardError::Digits { .. }
            | BoardError::FirstClick => "game-id-wrong",
            BoardError::Foreign => "board-foreign",
            BoardError::GridOrMbf => "board-grid-or-mbf",
            BoardError::OtherPuzzle => "board-other-puzzle",
            BoardError::Link | BoardError::LinkDigits { .. } => "board-link",
            BoardError::NotAnArray | BoardError::ArrayNumber(_) => "board-array",
            _ => "board-other",
        };
        say!(self, key, english = english)
    }

    /// `error` is that a position has no header. This adds how to do without one.
    pub fn position_needs_mines(&self, error: &BoardError) -> String {
        say!(self, "position-needs-mines", problem = self.board_error(error))
    }

    /// How to name one of the `count` games in `file`.
    pub fn choose_a_game(&self, file: &str, count: usize) -> String {
        say!(self, "import-choose", file = file, count = count)
    }

    fn text_problem(&self, problem: &TextProblem) -> String {
        let english = problem.to_string();
        let key = match *problem {
            TextProblem::BoardSymbol(symbol) => {
                return say!(
                    self,
                    "rows-board-symbol",
                    english = english,
                    symbol = format!("{symbol:?}")
                );
            }
            TextProblem::PositionSymbol(symbol) => {
                return say!(
                    self,
                    "rows-position-symbol",
                    english = english,
                    symbol = format!("{symbol:?}")
                );
            }
            TextProblem::RowLength { expected, found } => {
                return say!(
                    self,
                    "rows-length",
                    english = english,
                    expected = expected,
                    found = found
                );
            }
            TextProblem::RowCount { expected, found } => {
                return say!(
                    self,
                    "rows-count",
                    english = english,
                    expected = expected,
                    found = found
                );
            }
            TextProblem::MineCount { stated, found } => {
                return say!(self, "rows-mines", english = english, stated = stated, found = found);
            }
            TextProblem::OtherMines { stated, given } => {
                return say!(
                    self,
                    "rows-other-mines",
                    english = english,
                    stated = stated,
                    given = given
                );
            }
            TextProblem::Empty => "rows-empty",
            TextProblem::SecondBoard => "rows-second-board",
            TextProblem::Dimensions => "rows-dimensions",
            TextProblem::UnclearGrid => "rows-unclear-grid",
            TextProblem::UnclearWrap => "rows-unclear-wrap",
            TextProblem::UnclearDigits => "rows-unclear-digits",
            _ => "board-other",
        };
        say!(self, key, english = english)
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
                    ImportError::Several(_) => "import-several",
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
}
