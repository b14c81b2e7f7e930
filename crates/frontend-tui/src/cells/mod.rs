//! How each cell of the board looks: two characters, and their styles.

mod basic;
#[cfg(test)]
mod legibility;
mod themed;

use std::collections::HashMap;

use engine::Tile;
use midend::view::{Cursor, Face, Mark, Odds, Theme};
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
    match (face.tile, face.mark, face.odds) {
        _ if face.pressed => only(' '),
        (Tile::Covered, Some(Mark::Safe), _) | (.., Some(Odds::Safe)) => ['o', 'k'],
        (Tile::Covered, Some(Mark::Mine), _) | (.., Some(Odds::Mine)) => only('!'),
        (.., Some(Odds::Percent(percent @ 0..10))) => [' ', digit(percent)],
        (.., Some(Odds::Percent(percent))) => [digit(percent / 10), digit(percent % 10)],
        (Tile::Covered, Some(Mark::Guess), _) | (Tile::Question, ..) => only('?'),
        (Tile::Hole, ..) => only(' '),
        (Tile::Covered | Tile::Open(0), ..) if has_tiles => only(' '),
        (Tile::Covered, ..) if depth == Depth::Sixteen && !paints.look.ascii => {
            only(if face.echo { '·' } else { '■' })
        }
        (Tile::Covered, ..) if face.echo => only(':'),
        (Tile::Covered, ..) => ['[', ']'],
        (Tile::Open(0), ..) => only(if depth == Depth::Mono { '.' } else { ' ' }),
        (Tile::Open(number), ..) => only(digit(number)),
        (Tile::Flag, ..) if paints.look.ascii || paints.device.is_bare_console => only('F'),
        (Tile::Flag, ..) => only('⚑'),
        (Tile::Mine, ..) => only(mine(paints)),
        (Tile::Exploded, ..) => [mine(paints), '!'],
        (Tile::WrongFlag, ..) => only('x'),
    }
}
