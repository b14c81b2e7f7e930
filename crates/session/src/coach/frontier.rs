//! The numbers that there is still something to do about. Anyone can see which they are, so
//! pointing them out is no help that a record would mind.

use engine::{Cell, Position, Tile};

/// Whether `cell` is a number beside a covered cell that has no flag.
pub fn is_unfinished(position: &Position, cell: Cell) -> bool {
    let board = position.topology();
    matches!(position.tile(cell), Tile::Open(1..))
        && board.neighbours(cell).iter().any(|&next| position.tile(next).is_openable())
}

/// The neighbours of a number that still need a flag, if it has no more than it has mines.
pub fn obvious_mines(position: &Position, cell: Cell) -> Vec<Cell> {
    let mut closed = position.topology().neighbours(cell).to_vec();
    closed.retain(|&next| position.tile(next).is_closed());
    if position.tile(cell) != Tile::Open(closed.len() as u8) {
        return Vec::new();
    }
    closed.retain(|&next| position.tile(next).is_openable());
    closed
}
