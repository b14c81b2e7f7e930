//! Boards and positions as people paste them. The notation is recognised from the content.

mod array;
mod chat;
mod fence;
mod link;
mod metasweeper;
mod tatham;

use engine::{Board, Cell, Position, Rules};
use textfile::Text;

use crate::{BoardError, Challenge, CodeError, code, from_game_id, from_mbf};

/// Of one text's positions.
const MOST_FAULTS: usize = 1000;

/// A board that was read, in whichever notation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KnownBoard {
    /// The mines, and any first click.
    pub board: Board,
    /// Those that it was dealt under. Only a share code holds them.
    pub rules: Option<Rules>,
}

impl From<Board> for KnownBoard {
    fn from(board: Board) -> Self {
        Self { board, rules: None }
    }
}

/// Reads a board in any notation that is text.
pub fn read_board(text: &str) -> Result<KnownBoard, BoardError> {
    let text = fence::unfenced(with_plain_line_ends(text));
    let trimmed = text.trim();
    if metasweeper::recognises(trimmed) {
        return Ok(metasweeper::board(&text)?.into());
    }
    if tatham::recognises(trimmed) {
        return Ok(tatham::board(trimmed)?.into());
    }
    if link::recognises(trimmed) {
        return link::board(trimmed);
    }
    if array::recognises(trimmed) {
        return Ok(array::board(&text)?.into());
    }
    match (text.parse::<Board>(), hexadecimal(trimmed)) {
        (Ok(_), Some(Ok(_))) => Err(BoardError::GridOrMbf),
        (Ok(board), _) => Ok(board.into()),
        (Err(_), Some(board)) => Ok(board?.into()),
        (Err(_), None) if chat::recognises(trimmed) => Ok(chat::board(&text)?.into()),
        (Err(error), None) => code_or_game_id(trimmed).unwrap_or(Err(error.into())),
    }
}

/// Reads a board file: binary MBF, or any notation of [`read_board`] in any usual encoding.
pub fn read_board_file(bytes: &[u8]) -> Result<KnownBoard, BoardError> {
    let is_binary = |symbol: char| symbol < '\t';
    let text = Text::decode(bytes.to_vec()).ok().filter(|text| !text.as_str().contains(is_binary));
    let error = match text.map(|text| read_board(text.as_str())) {
        Some(Ok(board)) => return Ok(board),
        Some(Err(BoardError::GridOrMbf)) => return Err(BoardError::GridOrMbf),
        Some(Err(error)) => Some(error),
        None => None,
    };
    // The bytes of an MBF file can happen to be text too.
    match (from_mbf(bytes), error) {
        (Ok(board), _) => Ok(board.into()),
        (Err(_), Some(error)) => Err(error),
        (Err(BoardError::NotMbf), None) => Err(BoardError::Foreign),
        (Err(error), None) => Err(error),
    }
}

/// Reads every position in `text`, each with its own outcome, and gives at least one. `mines` is
/// the count for those that state none; any other must agree with it.
pub fn read_positions(text: &str, mines: Option<usize>) -> Vec<Result<Position, BoardError>> {
    let text = fence::unfenced(with_plain_line_ends(text));
    if metasweeper::recognises(text.trim()) {
        return vec![metasweeper::position(&text, mines)];
    }
    if array::recognises(text.trim()) {
        return until_hopeless(array::positions(&text, mines));
    }
    until_hopeless(Position::parse_all_with_mines(&text, mines).map(|position| Ok(position?)))
}

/// A large file of something else would otherwise give an error for every paragraph.
fn until_hopeless(
    positions: impl Iterator<Item = Result<Position, BoardError>>,
) -> Vec<Result<Position, BoardError>> {
    let (mut outcomes, mut faults) = (Vec::new(), 0);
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

fn with_plain_line_ends(text: &str) -> String {
    // A file that was converted to CRLF twice has two CRs.
    let text = text.trim_start_matches('\u{feff}').replace("\r\r\n", "\n");
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Nothing, unless `text` is MBF spelt in hexadecimal.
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

/// Nothing, if `text` looks like neither.
fn code_or_game_id(text: &str) -> Option<Result<KnownBoard, BoardError>> {
    // The whole line that the game prints on leaving will do.
    let start = code::starts(text).filter(|&start| text[..start].ends_with([' ', '：'])).last();
    let code = &text[start.unwrap_or(0)..];
    match (code.parse::<Challenge>(), from_game_id(text)) {
        (Ok(challenge), _) => {
            let rules = Some(challenge.rules().clone());
            Some(Ok(KnownBoard { board: challenge.board().clone(), rules }))
        }
        (_, Ok(board)) => Some(Ok(board.into())),
        (Err(CodeError::NotACode), Err(BoardError::NotAGameId)) => None,
        (Err(CodeError::NotACode), Err(_)) if text.contains('\n') => None,
        (Err(CodeError::NotACode), Err(error)) => Some(Err(error)),
        (Err(error), _) => Some(Err(error.into())),
    }
}

/// Reads rows of `*` and digits, in which every digit must count the mines around it.
fn numbered_board(rows: &str) -> Result<Board, BoardError> {
    let board: Board = rows.parse()?;
    let drawn = rows.lines().filter(|line| !line.trim_start().starts_with('#'));
    let drawn = drawn.flat_map(str::chars).filter(|symbol| !symbol.is_whitespace());
    let topology = board.layout.topology();
    for (index, symbol) in drawn.enumerate().take(topology.area()) {
        let cell = Cell::new(index);
        if let Some(digit) = symbol.to_digit(10)
            && board.layout.number(cell) != Some(digit as u8)
        {
            return Err(BoardError::WrongNumber(topology.coord(cell)));
        }
    }
    Ok(board)
}
