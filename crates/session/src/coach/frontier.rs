//! The numbers that still have covered neighbours to open or flag. Anyone can see which they are,
//! so pointing them out does not make a game assisted.

use engine::{Cell, Position, Tile};

/// Whether `cell` is a number beside a covered cell that has no flag.
pub fn is_unfinished(position: &Position, cell: Cell) -> bool {
    let board = position.topology();
    matches!(position.tile(cell), Tile::Open(1..))
        && board.neighbours(cell).iter().any(|&next| position.tile(next).is_openable())
}

/// Returns a number's unflagged covered neighbours, if all of its covered neighbours must be mines.
pub fn obvious_mines(position: &Position, cell: Cell) -> Vec<Cell> {
    let mut closed = position.topology().neighbours(cell).to_vec();
    closed.retain(|&next| position.tile(next).is_closed());
    if position.tile(cell) != Tile::Open(closed.len() as u8) {
        return Vec::new();
    }
    closed.retain(|&next| position.tile(next).is_openable());
    closed
}
