//! Links that hold a board. Nothing is fetched: the board is in the link itself.

use engine::{Board, Cell, Layout, Topology};

use super::{KnownBoard, code_or_game_id};
use crate::BoardError;

/// Cells to each base 32 digit of a ZiNi calculator's link.
const CELLS_IN_A_DIGIT: usize = 5;

pub(super) fn recognises(text: &str) -> bool {
    let has_marks = text.contains("://") || text.contains("?b=") || text.contains(".html#");
    has_marks && !text.contains(char::is_whitespace)
}

pub(super) fn board(link: &str) -> Result<KnownBoard, BoardError> {
    // Chats put a link in angle brackets to keep it from being previewed.
    let link = link.trim_matches(['<', '>']);
    let (address, fragment) = link.split_once('#').unwrap_or((link, ""));
    if let Some(board) = code_or_game_id(&unescaped(fragment)) {
        return board;
    }
    let (_, query) = address.split_once('?').ok_or(BoardError::Link)?;
    let value = |key: &str| query.split('&').find_map(|pair| pair.strip_prefix(key));
    Ok(calculator_board(value("b=").ok_or(BoardError::Link)?, value("m="))?.into())
}

/// Browsers escape the punctuation of a game ID.
fn unescaped(fragment: &str) -> String {
    fragment.to_ascii_lowercase().replace("%3a", ":").replace("%2c", ",").replace("%23", "#")
}

/// The `b` and `m` of the PTTACGfans ZiNi calculator.
fn calculator_board(size: &str, digits: Option<&str>) -> Result<Board, BoardError> {
    let (width, height) = calculator_size(size).ok_or(BoardError::Link)?;
    let topology = Topology::new(width, height)?;
    let needed = topology.area().div_ceil(CELLS_IN_A_DIGIT);
    if let Some(found) = digits.map(str::len).filter(|&found| found != needed) {
        return Err(BoardError::LinkDigits { found, needed });
    }
    let mut mines = Vec::new();
    for (group, digit) in digits.unwrap_or_default().chars().enumerate() {
        let bits = digit.to_digit(32).ok_or(BoardError::Link)?;
        let set = (0..CELLS_IN_A_DIGIT).filter(|bit| bits & (0b10000 >> bit) != 0);
        mines.extend(set.map(|bit| group * CELLS_IN_A_DIGIT + bit));
    }
    if mines.last().is_some_and(|&last| last >= topology.area()) {
        return Err(engine::RulesError::MineOffBoard.into());
    }
    Ok(Board { layout: Layout::new(topology, mines.into_iter().map(Cell::new))?, first: None })
}

fn calculator_size(size: &str) -> Option<(usize, usize)> {
    match size {
        "1" => Some((9, 9)),
        "2" => Some((16, 16)),
        "3" => Some((30, 16)),
        // An odd number of digits could be split in two ways.
        _ if !size.len().is_multiple_of(2) => None,
        _ => {
            let (width, height) = size.split_at_checked(size.len() / 2)?;
            Some((width.parse().ok()?, height.parse().ok()?))
        }
    }
}
