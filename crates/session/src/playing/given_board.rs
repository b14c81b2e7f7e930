//! Reads a board that the player has typed, pasted or opened, and tells it from its look-alikes.

use engine::{Board, Position};
use files::Text;
use replay::{BoardError, CodeError};
use store::GameFile;

use super::Launch;

/// Why something that was given as a board cannot be played.
#[derive(Debug, PartialEq, Eq)]
pub enum NotABoard {
    /// A replay was given.
    Replay,
    /// A position was given, which does not say where the mines are.
    Position,
    /// The board has a mistake, or is in no known notation.
    Unreadable(BoardError),
}

impl NotABoard {
    /// Looks at what the `bytes` are instead, now that reading a board has failed with `error`.
    fn diagnose(bytes: &[u8], error: BoardError) -> Self {
        if is_replay(bytes) {
            Self::Replay
        } else if is_position(bytes) {
            Self::Position
        } else {
            Self::Unreadable(error)
        }
    }
}

impl Launch {
    /// Reads the board of a share code, a link, or anything else that was typed or pasted.
    pub fn from_text(text: &str) -> Result<Self, NotABoard> {
        // One line with no mine in it was hardly meant as a picture of a board.
        let is_a_word = !text.trim().contains(['\n', '\r', '*', '＊']);
        let not_a_code = NotABoard::Unreadable(CodeError::NotACode.into());
        match replay::read_board(text) {
            Ok(_) if is_a_word && text.parse::<Board>().is_ok() => Err(not_a_code),
            Ok(known) => Ok(Self::Board(known.board, known.rules)),
            Err(BoardError::Text(_)) if is_a_word => Err(not_a_code),
            Err(error) => Err(NotABoard::diagnose(text.as_bytes(), error)),
        }
    }

    /// Reads the board of a file in any notation, binary MBF included.
    pub fn from_file(bytes: &[u8]) -> Result<Self, NotABoard> {
        match replay::read_board_file(bytes) {
            Ok(known) => Ok(Self::Board(known.board, known.rules)),
            Err(error) => Err(NotABoard::diagnose(bytes, error)),
        }
    }
}

/// Whether a file holds games, in this program's format or in another's.
pub fn is_replay(bytes: &[u8]) -> bool {
    GameFile::is_one(bytes) || replay::import_all(bytes).is_ok()
}

/// Whether a file is a board, or begins with the first of several, and is not a position.
pub fn holds_boards(bytes: &[u8]) -> bool {
    let begins_with_one =
        |text: Text| matches!(replay::read_boards(text.as_str()).first(), Some(Ok(_)));
    let is_board = replay::read_board_file(bytes).is_ok()
        || Text::decode(bytes.to_vec()).is_ok_and(begins_with_one);
    is_board && !is_position(bytes)
}

/// Whether a file begins with a position, with or without a header. A covered cell is required,
/// because digits alone are more likely a board with a mistake in it.
fn is_position(bytes: &[u8]) -> bool {
    let Ok(text) = Text::decode(bytes.to_vec()) else { return false };
    let has_covered_cell =
        |position: &Position| position.tiles().iter().any(|tile| tile.is_closed());

    // A position with no header can be read only with some count of mines.
    [None, Some(1)].into_iter().any(|mines| {
        let positions = replay::read_positions(text.as_str(), mines);
        matches!(positions.first(), Some(Ok(position)) if has_covered_cell(position))
    })
}
