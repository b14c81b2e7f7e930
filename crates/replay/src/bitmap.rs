//! Packs cells into bits, as several formats keep them. The first cell is the top bit of the first
//! byte.

use engine::{Cell, Layout, RulesError, Topology};

fn pack(bits: impl IntoIterator<Item = bool>) -> Vec<u8> {
    let mut bytes = Vec::new();
    for (at, bit) in bits.into_iter().enumerate() {
        bytes.resize(at / 8 + 1, 0);
        bytes[at / 8] |= u8::from(bit) << (7 - at % 8);
    }
    bytes
}

/// Returns one bit, which is false past the end of `bytes`.
fn get(bytes: &[u8], at: usize) -> bool {
    bytes.get(at / 8).is_some_and(|byte| byte >> (7 - at % 8) & 1 == 1)
}

/// Returns a bit for each cell that is not a hole, set for the mines.
pub fn of_mines(layout: &Layout) -> Vec<u8> {
    pack(layout.topology().cells().map(|cell| layout.is_mine(cell)))
}

/// Reads the bits of [`of_mines`] back into a layout.
pub fn to_layout(board: &Topology, bytes: &[u8]) -> Result<Layout, RulesError> {
    let mines = board.cells().enumerate().filter(|&(at, _)| get(bytes, at));
    Layout::new(board.clone(), mines.map(|(_, cell)| cell))
}

/// Returns a bit for each place, set for the holes.
pub fn of_holes(board: &Topology) -> Vec<u8> {
    pack((0..board.area()).map(|index| !board.contains(Cell::new(index))))
}

/// Gives a board the holes in the bits of [`of_holes`].
pub fn with_holes(board: Topology, bytes: &[u8]) -> Result<Topology, RulesError> {
    let width = board.width();
    board.with_holes(|at| get(bytes, at.row * width + at.column))
}

/// Returns a bit for each cell that is not a hole, set for those that start open.
pub fn of_open(layout: &Layout) -> Vec<u8> {
    pack(layout.topology().cells().map(|cell| layout.starts_open(cell)))
}

/// Gives a layout the open cells in the bits of [`of_open`].
pub fn with_open(layout: Layout, bytes: &[u8]) -> Result<Layout, RulesError> {
    let board = layout.topology().clone();
    let open = board.cells().enumerate().filter(|&(at, _)| get(bytes, at));
    layout.with_open(open.map(|(_, cell)| cell))
}
