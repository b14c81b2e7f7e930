//! Reads boards as chats show them: emoji or their `:names:`, perhaps hidden in `||spoiler||` bars.

use engine::Board;

use super::numbered_board;
use crate::BoardError;

const MINES: [&str; 5] = ["💣", "💥", ":bomb:", ":boom:", ":collision:"];
const BLANKS: [&str; 6] =
    ["⬜", "⬛", "🟦", ":white_large_square:", ":black_large_square:", ":blue_square:"];
const NUMBERS: [&str; 9] =
    [":zero:", ":one:", ":two:", ":three:", ":four:", ":five:", ":six:", ":seven:", ":eight:"];
/// This character draws a key around the digit before it.
const KEYCAP: &str = "\u{20e3}";
const DECORATIONS: [&str; 3] = ["||", KEYCAP, "\u{fe0f}"];

pub(super) fn recognises(text: &str) -> bool {
    let marks = || MINES.iter().chain(&NUMBERS).chain(&["||", KEYCAP]);
    let mut rows = text.lines().filter(|line| !line.trim_start().starts_with('#'));
    rows.any(|row| marks().any(|mark| row.contains(mark)))
}

pub(super) fn board(text: &str) -> Result<Board, BoardError> {
    numbered_board(&plain(text))
}

/// Returns the same lines, written in `*` and digits.
pub(super) fn plain(text: &str) -> String {
    let mut text = text.to_owned();
    for (names, symbol) in [(&DECORATIONS[..], ""), (&MINES[..], "*"), (&BLANKS[..], "0")] {
        for name in names {
            text = text.replace(name, symbol);
        }
    }
    for (number, name) in NUMBERS.iter().enumerate() {
        text = text.replace(name, &number.to_string());
    }
    text
}
