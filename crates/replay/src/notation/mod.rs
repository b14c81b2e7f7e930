//! Reads boards and positions as people paste them. The notation is recognised from the content.

mod array;
mod chat;
mod fence;
mod link;
mod message;
mod metasweeper;
mod sheet;
mod tatham;
mod tidy;

use engine::{Board, Cell, Position, Rules};
use files::Text;

use self::tidy::tidied;
use crate::{BoardError, Challenge, from_mbf};

/// Reading stops after this many faulty positions in one text.
const MOST_FAULTS: usize = 1000;

/// A board that was read, in whichever notation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnownBoard {
    /// The mines, and any first click.
    pub board: Board,
    /// The rules that the board was dealt under. Only a share code holds them.
    pub rules: Option<Rules>,
}

impl From<Board> for KnownBoard {
    fn from(board: Board) -> Self {
        Self { board, rules: None }
    }
}

impl From<Challenge> for KnownBoard {
    fn from(challenge: Challenge) -> Self {
        Self { board: challenge.board().clone(), rules: Some(challenge.rules().clone()) }
    }
}

/// Reads a board in any notation that is text.
pub fn read_board(text: &str) -> Result<KnownBoard, BoardError> {
    let text = tidied(text);
    let trimmed = text.trim();
    if metasweeper::recognises(trimmed) {
        return Ok(metasweeper::board(&text)?.into());
    }
    if tatham::recognises(trimmed) {
        return Ok(tatham::board(trimmed)?.into());
    }
    if array::recognises(trimmed) {
        return Ok(array::board(&text)?.into());
    }
    match (drawn_board(&text), hexadecimal(trimmed)) {
        (Ok(_), Some(Ok(_))) => Err(BoardError::GridOrMbf),
        (Ok(board), _) => Ok(board.into()),
        (Err(_), Some(board)) => Ok(board?.into()),
        (Err(error), None) => message::board(trimmed).unwrap_or(Err(error)),
    }
}

/// Reads boards that blank lines separate, in board text or from a spreadsheet. The list ends with
/// the first error.
pub fn read_boards(text: &str) -> Vec<Result<Board, BoardError>> {
    let text = tidied(text);
    let rows = match sheet::rows(&text) {
        Ok(rows) => rows.unwrap_or(text),
        Err(error) => return vec![Err(error)],
    };
    let mut boards = Vec::new();
    for board in Board::parse_all(&rows) {
        boards.push(board.map_err(BoardError::from));
        if boards.last().is_some_and(Result::is_err) {
            break;
        }
    }
    boards
}

/// Reads a board that has a line for each row.
fn drawn_board(text: &str) -> Result<Board, BoardError> {
    if let Some(rows) = sheet::rows(text)? {
        return board_that_may_have_numbers(&rows);
    }
    match text.parse() {
        Err(_) if chat::recognises(text) => chat::board(text),
        board => Ok(board?),
    }
}

/// Reads a board file: binary MBF, or any notation of [`read_board`].
pub fn read_board_file(bytes: &[u8]) -> Result<KnownBoard, BoardError> {
    let is_binary = |byte: u8| (1..b'\t').contains(&byte);
    let as_text = match Text::decode(bytes.to_vec()) {
        Ok(text) if !text.as_str().bytes().any(is_binary) => read_board(text.as_str()),
        Err(problem) if !bytes.iter().copied().any(is_binary) => Err(problem.into()),
        _ => Err(BoardError::Foreign),
    };
    if let Ok(_) | Err(BoardError::GridOrMbf) = as_text {
        return as_text;
    }
    // The bytes of an MBF file can happen to be text too.
    match from_mbf(bytes) {
        Ok(board) => Ok(board.into()),
        Err(error) if error != BoardError::NotMbf && as_text == Err(BoardError::Foreign) => {
            Err(error)
        }
        Err(_) => as_text,
    }
}

/// Reads every position in `text`, each with its own outcome, and returns at least one. `mines` is
/// the count for the positions that state none, and any other position must agree with it.
pub fn read_positions(text: &str, mines: Option<usize>) -> Vec<Result<Position, BoardError>> {
    let text = tidied(text);
    if metasweeper::recognises(text.trim()) {
        return vec![metasweeper::position(&text, mines)];
    }
    if array::recognises(text.trim()) {
        return until_too_many_faults(array::positions(&text, mines));
    }
    let rows = match sheet::rows(&text) {
        Ok(rows) => rows.unwrap_or(text),
        Err(error) => return vec![Err(error)],
    };
    until_too_many_faults(
        Position::parse_all_with_mines(&rows, mines).map(|position| Ok(position?)),
    )
}

/// Collects positions until too many are faulty. A large file of something else would otherwise
/// give an error for every paragraph.
fn until_too_many_faults(
    positions: impl Iterator<Item = Result<Position, BoardError>>,
) -> Vec<Result<Position, BoardError>> {
    let mut outcomes = Vec::new();
    let mut faults = 0;
    for position in positions {
        faults += usize::from(position.is_err());
        if faults > MOST_FAULTS {
            outcomes.push(Err(BoardError::TooManyFaults(MOST_FAULTS)));
            break;
        }
        outcomes.push(position);
    }
    outcomes
}

/// Reads MBF that is spelt in hexadecimal, or returns `None` if `text` is something else.
fn hexadecimal(text: &str) -> Option<Result<Board, BoardError>> {
    let words = || text.split_ascii_whitespace();
    let is_bytes = |word: &str| {
        word.len().is_multiple_of(2) && word.bytes().all(|byte| byte.is_ascii_hexdigit())
    };
    if !words().all(is_bytes) {
        return None;
    }
    let board = from_mbf(text.as_bytes());
    let is_plainly_meant = words().count() >= 4 && words().all(|word| word.len() == 2);
    (board.is_ok() || is_plainly_meant).then_some(board)
}

/// Reads rows that may mark their mines and nothing else, and so may have no numbers to check.
fn board_that_may_have_numbers(rows: &str) -> Result<Board, BoardError> {
    let has_stars = drawn_symbols(rows).any(|symbol| symbol == '*');
    let has_numbers = drawn_symbols(rows).any(|symbol| matches!(symbol, '1'..='9'));
    if has_stars && has_numbers { numbered_board(rows) } else { Ok(rows.parse()?) }
}

/// Reads rows of `*` and digits, in which every digit must count the mines around it.
fn numbered_board(rows: &str) -> Result<Board, BoardError> {
    let board: Board = rows.parse()?;
    let topology = board.layout.topology();
    for (index, symbol) in drawn_symbols(rows).enumerate().take(topology.area()) {
        let cell = Cell::new(index);
        if let Some(digit) = symbol.to_digit(10)
            && board.layout.number(cell) != Some(digit as u8)
        {
            return Err(BoardError::WrongNumber(topology.coord(cell)));
        }
    }
    Ok(board)
}

/// Returns the symbol of each cell, without the comments and the header.
fn drawn_symbols(rows: &str) -> impl Iterator<Item = char> {
    let is_row =
        |line: &&str| !line.trim_start().starts_with('#') && !line.contains(['x', 'X', '×']);
    rows.lines().filter(is_row).flat_map(str::chars).filter(|symbol| !symbol.is_whitespace())
}
