//! Several dots to a character.

use crate::{font::half_block, glyphs::Glyphs};

const BLANK_BRAILLE: u32 = 0x2800;
/// Each dot's bit in a braille pattern, by its row and column.
const BRAILLE_BITS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dots {
    Braille,
    HalfBlocks,
    /// This symbol stands for a character with any dot in it.
    Whole(char),
}

impl Dots {
    /// Returns the finest dots that the terminal has. In ASCII they are drawn as `symbol`.
    pub(super) fn finest(glyphs: Glyphs, symbol: char) -> Self {
        match glyphs {
            Glyphs::Full => Self::Braille,
            Glyphs::Console => Self::HalfBlocks,
            Glyphs::Ascii => Self::Whole(symbol),
        }
    }

    /// Returns the number of dots across and down a character, which makes each dot about square.
    pub(super) fn count(self) -> (i32, i32) {
        if self == Self::Braille { (2, 4) } else { (1, 2) }
    }

    /// The character at a column and row of a picture that `has` some dots.
    pub(super) fn character(self, column: i32, row: i32, has: impl Fn(i32, i32) -> bool) -> char {
        let (across, down) = self.count();
        let has = |x: i32, y: i32| has(column * across + x, row * down + y);
        match self {
            Self::HalfBlocks => half_block(has(0, 0), has(0, 1)),
            Self::Whole(symbol) if has(0, 0) || has(0, 1) => symbol,
            Self::Whole(_) => ' ',
            Self::Braille => {
                let dots = (0..down).flat_map(|y| (0..across).map(move |x| (x, y)));
                let bit = |(x, y): (i32, i32)| BRAILLE_BITS[y as usize][x as usize];
                let bits: u32 = dots.filter(|&(x, y)| has(x, y)).map(bit).sum();
                char::from_u32(BLANK_BRAILLE + bits).filter(|_| bits > 0).unwrap_or(' ')
            }
        }
    }
}
