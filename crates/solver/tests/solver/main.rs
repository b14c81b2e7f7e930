//! The solver, against a plain one and known answers.

mod arbiter;
mod dealing;
mod drills;
mod grades;
mod guesses;
mod hints;
mod judgements;
mod patterns;
mod plain;
mod probabilities;
mod proofs;
mod reviews;

use engine::{Cell, Position, Tile};
use proptest::{collection::vec, prelude::*};

/// Small positions of every topology, with some flags right and some wrong, and some lives lost.
fn positions() -> impl Strategy<Value = Position> {
    (harness::layouts(6, 4, false), vec(0..10_u8, 36)).prop_map(|(layout, rolls)| {
        let mut position = Position::covered(layout.topology().clone(), layout.mine_count());
        let mut covered = 0;
        for cell in layout.topology().cells() {
            match (layout.number(cell), rolls[cell.index()]) {
                (Some(number), roll) if roll < 6 || covered > 9 => {
                    position.set(cell, Tile::Open(number))
                }
                (None, 9) => position.set(cell, Tile::Exploded),
                (Some(_), 9) | (None, 5..) => position.set(cell, Tile::Flag),
                _ => {}
            }
            covered += usize::from(position.tile(cell).is_closed());
        }
        position
    })
}

fn position(picture: &str) -> Position {
    picture.replace(' ', "\n").parse().unwrap()
}

fn names(position: &Position, cells: &[Cell]) -> String {
    cells
        .iter()
        .map(|&cell| position.topology().coord(cell).to_string())
        .collect::<Vec<_>>()
        .join(" ")
}
