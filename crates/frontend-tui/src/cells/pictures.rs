//! Symbols are drawn in half blocks on tiles so large that one character would be lost on them.

use view::Symbol;

use crate::{font, paints::Paints};

/// A tile of the largest size is this many dots across and down.
const DOTS: i32 = 7;
const FLAG: [&str; 5] = [" ##  ", " ####", " ##  ", " #   ", "###  "];
const CROSS: [&str; 5] = ["#   #", " # # ", "  #  ", " # # ", "#   #"];

/// A symbol that fills a tile.
pub(super) struct Picture {
    /// The rows of the symbol, with `#` for each dot.
    rows: [&'static str; 5],
}

impl Picture {
    pub(super) fn of(symbol: Symbol, paints: &Paints) -> Option<Self> {
        let rows = match symbol {
            Symbol::Number(number) => font::dots(char::from(b'0' + number))?,
            Symbol::Mine | Symbol::Exploded => font::dots(paints.mine())?,
            Symbol::Flag => FLAG,
            Symbol::WrongFlag => CROSS,
            _ => return None,
        };
        Some(Self { rows })
    }

    /// Returns the character at a column and row, counted from the top left of the tile.
    pub(super) fn character(&self, column: i32, row: i32) -> char {
        let left = (DOTS - self.rows[0].len() as i32) / 2;
        let has = |y: i32| {
            let line = usize::try_from(y - 1).ok().and_then(|y| self.rows.get(y));
            let x = usize::try_from(column - left).ok();
            line.zip(x).is_some_and(|(line, x)| line.as_bytes().get(x) == Some(&b'#'))
        };
        font::half_block(has(2 * row), has(2 * row + 1))
    }
}
