//! Why a board, a share code or a position cannot be read.

use engine::TextProblem;
use replay::{BoardError, CodeError};
use session::NotABoard;
use solver::Impossible;

use super::translate;
use crate::words::{Words, say};

impl Words {
    /// Says what was given in place of a board, or what is wrong with the board.
    pub fn not_a_board(&self, error: &NotABoard) -> String {
        match error {
            NotABoard::Replay => say!(self, "board-is-a-replay"),
            NotABoard::Position => say!(self, "board-is-a-position"),
            NotABoard::Unreadable(error) => self.board_error(error),
        }
    }

    /// Says that a replay was given in place of a position.
    pub fn replay_is_not_a_position(&self) -> String {
        say!(self, "position-is-a-replay")
    }

    /// Says why a board or a position cannot be read.
    pub fn board_error(&self, error: &BoardError) -> String {
        match *error {
            BoardError::Code(error) => self.code_error(error),
            BoardError::Rules(ref error) => self.rules_error(error),
            BoardError::Text(ref text) => {
                let problem = self.text_problem(&text.problem);
                say!(self, "board-line", line = text.line, problem = problem)
            }
            BoardError::Position(ref problem) => self.text_problem(problem),
            BoardError::Header { field, stated, found } => {
                say!(self, "board-header", field = field, stated = stated, found = found)
            }
            BoardError::WrongNumber(cell) => say!(self, "board-number", cell = cell.to_string()),
            BoardError::Missing(what) => translate!(self, error, "board-missing", what = what),
            BoardError::NotANumber(field) => {
                translate!(self, error, "board-not-a-number", field = field)
            }
            BoardError::NotMbf => say!(self, "board-not-mbf"),
            BoardError::NotAGameId => translate!(self, error, "game-id-foreign"),
            BoardError::NoLayout => translate!(self, error, "game-id-no-layout"),
            BoardError::Digits { found, needed } | BoardError::LinkDigits { found, needed } => {
                say!(self, "board-digits", found = found, needed = needed)
            }
            BoardError::FirstClick => say!(self, "game-id-first-click"),
            BoardError::Foreign => translate!(self, error, "board-foreign"),
            BoardError::Encoding(ref problem) => self.form_problem(problem),
            BoardError::SheetRow { line, found: [first, last], expected: [from, to] } => {
                translate!(
                    self,
                    error,
                    "board-sheet-row",
                    line = line,
                    first = first,
                    last = last,
                    from = from,
                    to = to
                )
            }
            BoardError::SheetGap { line, column } => {
                translate!(self, error, "board-sheet-gap", line = line, column = column)
            }
            BoardError::SheetCell { line, column, ref found } => {
                let found = format!("{found:?}");
                translate!(
                    self,
                    error,
                    "board-sheet-cell",
                    line = line,
                    column = column,
                    found = found
                )
            }
            BoardError::SheetBlanks => translate!(self, error, "board-sheet-blanks"),
            BoardError::SeveralInMessage => translate!(self, error, "board-several"),
            BoardError::GridOrMbf => say!(self, "board-grid-or-mbf"),
            BoardError::OtherPuzzle => translate!(self, error, "board-other-puzzle"),
            BoardError::Link => translate!(self, error, "board-link"),
            BoardError::NotAnArray => translate!(self, error, "board-array"),
            BoardError::ArrayNumber(number) => say!(self, "board-array-number", number = number),
            BoardError::TooManyFaults(count) => {
                translate!(self, error, "position-too-many-faults", count = count)
            }
        }
    }

    /// Says that a position has no header, as `error` does, and how to do without one.
    pub fn position_needs_mines(&self, error: &BoardError) -> String {
        say!(self, "position-needs-mines", problem = self.board_error(error))
    }

    /// Says why no layout agrees with a position.
    pub fn impossible(&self, cause: Impossible) -> String {
        let why = match cause {
            Impossible::Clue(cell) => {
                translate!(self, cause, "position-bad-number", cell = cell.to_string())
            }
            Impossible::Count { mines, least, most } => {
                say!(self, "position-bad-count", mines = mines, least = least, most = most)
            }
        };
        say!(self, "position-impossible", why = why)
    }

    fn text_problem(&self, problem: &TextProblem) -> String {
        match *problem {
            TextProblem::BoardSymbol(symbol) => {
                say!(self, "rows-board-symbol", symbol = format!("{symbol:?}"))
            }
            TextProblem::PositionSymbol(symbol) => {
                say!(self, "rows-position-symbol", symbol = format!("{symbol:?}"))
            }
            TextProblem::RowLength { expected, found } => {
                say!(self, "rows-length", expected = expected, found = found)
            }
            TextProblem::RowCount { expected, found } => {
                say!(self, "rows-count", expected = expected, found = found)
            }
            TextProblem::MineCount { stated, found } => {
                say!(self, "rows-mines", stated = stated, found = found)
            }
            TextProblem::OtherMines { stated, given } => {
                say!(self, "rows-other-mines", stated = stated, given = given)
            }
            TextProblem::Option(ref option) => {
                translate!(self, problem, "rows-option", option = format!("{option:?}"))
            }
            TextProblem::First(cell) => {
                translate!(self, problem, "rows-first", cell = cell.to_string())
            }
            TextProblem::Rules(ref error) => self.rules_error(error),
            TextProblem::Empty => translate!(self, problem, "rows-empty"),
            TextProblem::SecondBoard => translate!(self, problem, "rows-second-board"),
            TextProblem::Dimensions => say!(self, "rows-dimensions"),
            TextProblem::UnclearGrid => translate!(self, problem, "rows-unclear-grid"),
            TextProblem::UnclearWrap => translate!(self, problem, "rows-unclear-wrap"),
            TextProblem::UnclearDigits => say!(self, "rows-unclear-digits"),
        }
    }

    fn code_error(&self, error: CodeError) -> String {
        match error {
            CodeError::Mistyped => translate!(self, error, "code-mistyped"),
            CodeError::Newer => translate!(self, error, "code-newer"),
            CodeError::NotACode => translate!(self, error, "code-foreign"),
        }
    }
}
