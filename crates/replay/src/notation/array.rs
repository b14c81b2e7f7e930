//! Reads nested lists of numbers, as Metasweeper and Python put them on the clipboard.

use engine::{Board, Position};

use super::board_that_may_have_numbers;
use crate::BoardError;

pub(super) fn recognises(text: &str) -> bool {
    text.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('['))
}

/// Reads a board in which `-1` is a mine. Without one, the numbers are read as any grid of digits is.
pub(super) fn board(text: &str) -> Result<Board, BoardError> {
    let rows = rows(text, |number| match number {
        -1 => Some('*'),
        0..=9 => char::from_digit(number as u32, 10),
        _ => None,
    })?;
    board_that_may_have_numbers(&rows)
}

/// Reads a position from each outer list. `10` is a covered cell, and `11` is a flag.
pub(super) fn positions(
    text: &str,
    mines: Option<usize>,
) -> impl Iterator<Item = Result<Position, BoardError>> {
    let position = move |list: &str| {
        let rows = rows(list, |number| match number {
            0..=8 => char::from_digit(number as u32, 10),
            10 => Some('H'),
            11 => Some('F'),
            _ => None,
        })?;
        let position = Position::parse_all_with_mines(&rows, mines).next();
        Ok(position.ok_or(BoardError::NotAnArray)??)
    };
    let mut depth = 0_usize;
    let ends_a_list = move |symbol: char| {
        match symbol {
            '[' => depth += 1,
            ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        symbol == ']' && depth == 0
    };
    text.trim().split_inclusive(ends_a_list).map(position)
}

/// Returns one line for each inner list, with a symbol for each number.
fn rows(text: &str, symbol_of: impl Fn(i32) -> Option<char>) -> Result<String, BoardError> {
    let inside = text.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let mut rest = inside.ok_or(BoardError::NotAnArray)?.trim();
    let mut rows = String::new();
    while !rest.is_empty() {
        let list = rest.strip_prefix('[').and_then(|rest| rest.split_once(']'));
        let (row, after) = list.ok_or(BoardError::NotAnArray)?;
        if row.trim().is_empty() {
            return Err(BoardError::NotAnArray);
        }
        for word in row.replace(',', " ").split_whitespace() {
            let number = word.parse().map_err(|_| BoardError::NotAnArray)?;
            rows.push(symbol_of(number).ok_or(BoardError::ArrayNumber(number))?);
        }
        rows.push('\n');
        rest = after.trim_start().trim_start_matches(',').trim_start();
    }
    Ok(rows)
}
