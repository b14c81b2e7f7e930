//! Symbols in half blocks, for tiles so large that a character would be lost on them.

use view::Symbol;

use crate::{font, paints::Paints};

/// Those of a tile of the largest size, each way.
const DOTS: i32 = 7;
const FLAG: [&str; 5] = [" ##  ", " ####", " ##  ", " #   ", "###  "];

/// What fills a tile's characters, from its top left.
pub(super) struct Picture([&'static str; 5]);

impl Picture {
    pub(super) fn of(symbol: Symbol, paints: &Paints) -> Option<Self> {
        match symbol {
            Symbol::Number(number) => font::dots(char::from(b'0' + number)),
            Symbol::Mine | Symbol::Exploded => font::dots(paints.mine()),
            Symbol::Flag => Some(FLAG),
            _ => None,
        }
        .map(Self)
    }

    pub(super) fn character(&self, column: i32, row: i32) -> char {
        let left = (DOTS - self.0[0].len() as i32) / 2;
        let has = |y: i32| {
            let line = usize::try_from(y - 1).ok().and_then(|y| self.0.get(y));
            let x = usize::try_from(column - left).ok();
            line.zip(x).is_some_and(|(line, x)| line.as_bytes().get(x) == Some(&b'#'))
        };
        font::half_block(has(2 * row), has(2 * row + 1))
    }
}
