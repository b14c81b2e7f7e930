//! Reads links that hold a board. Nothing is fetched, since the board is in the link itself.

use engine::{Board, Cell, Layout, Topology};

use crate::{BoardError, from_game_id};

/// Each base 32 digit of a ZiNi calculator's link stands for this many cells.
const CELLS_IN_A_DIGIT: usize = 5;
const MOST_WIDTH_DIGITS: usize = 4;
/// Browsers escape the punctuation of a game ID, and a redirection escapes that of a whole link.
const ESCAPES: [(&str, &str); 8] = [
    ("&amp;", "&"),
    ("%23", "#"),
    ("%26", "&"),
    ("%2c", ","),
    ("%2f", "/"),
    ("%3a", ":"),
    ("%3d", "="),
    ("%3f", "?"),
];

/// Returns the link in lower case, with its punctuation written out.
pub(super) fn unescaped(link: &str) -> String {
    let link = link.to_ascii_lowercase();
    ESCAPES.iter().fold(link, |link, (escape, symbol)| link.replace(escape, symbol))
}

pub(super) fn recognises(word: &str) -> bool {
    ["://", "?b=", "&m=", ".html#"].iter().any(|mark| word.contains(mark))
}

/// Reads a game ID after the `#`, or a calculator's query. That query may follow a `#/route`, and
/// a chat may have added a query of its own to either form.
pub(super) fn board(link: &str) -> Result<Board, BoardError> {
    let (_, fragment) = link.split_once('#').unwrap_or_default();
    match from_game_id(fragment.split(['?', '&', '/', '%']).next().unwrap_or_default()) {
        Err(BoardError::NotAGameId) => {}
        board => return board,
    }

    let value = |key: &str| {
        let value = link.split(['?', '&']).find_map(|pair| pair.strip_prefix(key))?;
        value.split(|symbol: char| !symbol.is_ascii_alphanumeric()).next()
    };
    let size = value("b=").ok_or(BoardError::Link)?;
    let digits = value("m=").ok_or(BoardError::Link)?;
    calculator_board(size, digits)
}

/// Reads a board from the `b` and `m` parameters of the PTTACGfans ZiNi calculator.
fn calculator_board(size: &str, digits: &str) -> Result<Board, BoardError> {
    let (width, height) = calculator_size(size).ok_or(BoardError::Link)?;
    let topology = Topology::new(width, height)?;
    let needed = topology.area().div_ceil(CELLS_IN_A_DIGIT);
    if digits.len() != needed {
        return Err(BoardError::LinkDigits { found: digits.len(), needed });
    }
    let mut mines = Vec::new();
    for (group, digit) in digits.chars().enumerate() {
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
        // The height is padded to the length of the width, so it never has fewer digits.
        _ => (1..=MOST_WIDTH_DIGITS.min(size.len() / 2)).rev().find_map(|width_length| {
            let (width, height) = size.split_at(width_length);
            if height.len() > width.len() && height.starts_with('0') {
                return None;
            }
            let side = |digits: &str| digits.parse().ok().filter(|&side| side > 0);
            side(width).zip(side(height))
        }),
    }
}
