//! How each cell of the board looks: two characters, and their styles.

mod basic;
#[cfg(test)]
mod legibility;
mod themed;

use std::collections::HashMap;

use engine::Tile;
use midend::view::{Cursor, Face, Mark, Symbol, Theme};
use ratatui_core::style::Style;

use crate::{device::Depth, paints::Paints};

/// A cell's left and right columns.
pub(crate) type CellLook = [(char, Style); 2];

/// Choosing colours takes a search, so each look is worked out once.
pub(crate) struct CellLooks {
    paints: Paints,
    known: HashMap<Face, CellLook>,
}

impl CellLooks {
    pub(crate) fn new(paints: Paints) -> Self {
        Self { paints, known: HashMap::new() }
    }

    pub(crate) fn get(&mut self, face: Face) -> CellLook {
        *self.known.entry(face).or_insert_with(|| look_of(face, &self.paints))
    }
}

fn look_of(face: Face, paints: &Paints) -> CellLook {
    let (own, cursor) = match paints.device.depth {
        Depth::Mono => (basic::mono(face), basic::mono_cursor()),
        Depth::Sixteen => (basic::sixteen(face, paints), basic::sixteen_cursor(paints)),
        Depth::Indexed | Depth::True => (themed::style(face, paints), themed::cursor(paints)),
    };
    let [left, mut right] = symbols(face, paints);
    if face.cursor == Some(Cursor::Keys) && right == ' ' {
        right = '<';
    }
    // The colour of a mine or of a guess is a warning, so the cursor takes only half of it.
    let has_warning =
        matches!(face.mark, Some(Mark::Mine | Mark::Guess)) || face.tile == Tile::Exploded;
    match face.cursor {
        Some(_) if has_warning || face.pressed => [(left, own), (right, cursor)],
        Some(_) => [(left, cursor), (right, cursor)],
        None => [(left, own), (right, own)],
    }
}

pub(crate) fn mine(paints: &Paints) -> char {
    if paints.look.ascii || paints.look.theme == Theme::Classic { '*' } else { '♥' }
}

/// Every state can be told from these alone where there is no colour.
fn symbols(face: Face, paints: &Paints) -> [char; 2] {
    let depth = paints.device.depth;
    let has_tiles = depth >= Depth::Indexed;
    let digit = |number: u8| char::from(b'0' + number);
    let only = |symbol| [symbol, ' '];
    match face.symbol() {
        Symbol::Nothing => only(' '),
        Symbol::Safe => ['o', 'k'],
        Symbol::Danger => only('!'),
        Symbol::Percent(percent @ 0..10) => [' ', digit(percent)],
        Symbol::Percent(percent) => [digit(percent / 10), digit(percent % 10)],
        Symbol::Question => only('?'),
        Symbol::Covered | Symbol::Empty if has_tiles => only(' '),
        Symbol::Covered if depth == Depth::Sixteen && !paints.look.ascii => {
            only(if face.echo { '·' } else { '■' })
        }
        Symbol::Covered if face.echo => only(':'),
        Symbol::Covered => ['[', ']'],
        Symbol::Empty => only(if depth == Depth::Mono { '.' } else { ' ' }),
        Symbol::Number(number) => only(digit(number)),
        Symbol::Flag if paints.look.ascii || paints.device.is_bare_console => only('F'),
        Symbol::Flag => only('⚑'),
        Symbol::Mine => only(mine(paints)),
        Symbol::Exploded => [mine(paints), '!'],
        Symbol::WrongFlag => only('x'),
    }
}
