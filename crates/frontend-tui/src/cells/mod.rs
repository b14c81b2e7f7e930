//! This module decides how each cell of the board looks: its characters, and their styles.

mod basic;
#[cfg(test)]
mod legibility;
mod pictures;
mod size;
mod symbols;
mod themed;
mod tiles;

use std::collections::HashMap;

use engine::Tile;
use ratatui_core::style::Style;
pub(crate) use size::CellSize;
pub(crate) use themed::CURSOR;
use view::{Cursor, Face, Mark};

use crate::{device::Depth, paints::Paints};

/// One character of a cell, with its style.
type Character = (char, Style);

/// A cache of how each face looks at each size, since choosing colours takes a search.
pub(crate) struct CellLooks {
    paints: Paints,
    looks: Vec<Vec<Character>>,
    /// The index in `looks` of each face and size that has been seen.
    known: HashMap<(Face, CellSize), usize>,
    /// The latest lookup for each tint. Most cells are like the one before, and comparing is quicker
    /// than hashing.
    latest: [Option<((Face, CellSize), usize)>; 3],
}

impl CellLooks {
    pub(crate) fn new(paints: Paints) -> Self {
        Self { paints, looks: Vec::new(), known: HashMap::new(), latest: [None; 3] }
    }

    /// Returns the characters of a cell, row by row.
    pub(crate) fn get(&mut self, face: Face, size: CellSize) -> &[Character] {
        let key = (face, size);
        let place = match self.latest[face.tint] {
            Some((latest, place)) if latest == key => place,
            _ => *self.known.entry(key).or_insert_with(|| {
                self.looks.push(look_of(face, size, &self.paints));
                self.looks.len() - 1
            }),
        };
        self.latest[face.tint] = Some((key, place));
        &self.looks[place]
    }
}

fn look_of(face: Face, size: CellSize, paints: &Paints) -> Vec<Character> {
    match size {
        CellSize::SMALLEST => narrow(face, paints).into(),
        _ if size.has_gaps() => tiles::tile(face, size, paints),
        _ => wide(face, size, paints).into(),
    }
}

/// Returns the cell's own style, and then its style under the cursor.
fn styles(face: Face, paints: &Paints) -> (Style, Style) {
    let (own, cursor) = match paints.device.depth {
        Depth::Mono => (basic::mono(face), basic::mono_cursor()),
        Depth::Sixteen => (basic::sixteen(face, paints), basic::sixteen_cursor(paints)),
        Depth::Indexed | Depth::True => (themed::style(face, paints), themed::cursor(paints)),
    };
    if face.is_underlined() { (own.underlined(), cursor.underlined()) } else { (own, cursor) }
}

/// Returns true if the cell's own colour matters too much to hide, as the warning colour of a mine or
/// a guess does. The cursor then covers only a part of the cell.
fn shows_through_cursor(face: Face) -> bool {
    matches!(face.mark, Some(Mark::Mine | Mark::Guess))
        || face.tile == Tile::Exploded
        || face.pressed
}

/// Returns the characters of a cell of two columns.
fn narrow(face: Face, paints: &Paints) -> [Character; 2] {
    let (own, cursor) = styles(face, paints);
    let [left, mut right] = symbols::two(face, paints);
    if face.ghost {
        right = symbols::GHOST;
    } else if face.cursor == Some(Cursor::Keys) && right == ' ' {
        right = '<';
    }
    match face.cursor {
        Some(_) if shows_through_cursor(face) => [(left, own), (right, cursor)],
        Some(_) => [(left, cursor), (right, cursor)],
        None => [(left, own), (right, own)],
    }
}

/// Returns the three characters in the middle of any larger cell.
fn wide(face: Face, size: CellSize, paints: &Paints) -> [Character; 3] {
    let (own, cursor) = styles(face, paints);
    let [mut left, mut middle, mut right] = symbols::three(face, size, paints);
    if face.ghost && middle == ' ' {
        middle = symbols::GHOST;
    } else if face.ghost {
        right = symbols::GHOST;
    }
    let has_arrows = face.cursor == Some(Cursor::Keys) && [left, right] == [' ', ' '];
    if has_arrows {
        (left, right) = ('>', '<');
    }
    match face.cursor {
        Some(_) if shows_through_cursor(face) && has_arrows && size.has_gaps() => {
            [left, middle, right].map(|symbol| (symbol, own))
        }
        Some(_) if shows_through_cursor(face) => [(left, cursor), (middle, own), (right, cursor)],
        Some(_) => [left, middle, right].map(|symbol| (symbol, cursor)),
        None => [left, middle, right].map(|symbol| (symbol, own)),
    }
}
