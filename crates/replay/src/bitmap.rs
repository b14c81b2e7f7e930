//! Cells as bits, the first in the top bit of the first byte, as several formats keep them.

fn pack(bits: impl IntoIterator<Item = bool>) -> Vec<u8> {
    let mut bytes = Vec::new();
    for (at, bit) in bits.into_iter().enumerate() {
        bytes.resize(at / 8 + 1, 0);
        bytes[at / 8] |= u8::from(bit) << (7 - at % 8);
    }
    bytes
}

/// False past the end.
fn get(bytes: &[u8], at: usize) -> bool {
    bytes.get(at / 8).is_some_and(|byte| byte >> (7 - at % 8) & 1 == 1)
}

/// One bit for each cell that is not a hole, set for the mines.
pub fn of_mines(layout: &engine::Layout) -> Vec<u8> {
    pack(layout.topology().cells().map(|cell| layout.is_mine(cell)))
}

/// The reverse of [`of_mines`].
pub fn to_layout(
    board: &engine::Topology,
    bytes: &[u8],
) -> Result<engine::Layout, engine::RulesError> {
    let mines = board.cells().enumerate().filter(|&(at, _)| get(bytes, at));
    engine::Layout::new(board.clone(), mines.map(|(_, cell)| cell))
}

/// One bit for each place, set for the holes.
pub fn of_holes(board: &engine::Topology) -> Vec<u8> {
    pack((0..board.area()).map(|index| !board.contains(engine::Cell::new(index))))
}

/// The reverse of [`of_holes`].
pub fn with_holes(
    board: engine::Topology,
    bytes: &[u8],
) -> Result<engine::Topology, engine::RulesError> {
    let width = board.width();
    board.with_holes(|at| get(bytes, at.row * width + at.column))
}

/// One bit for each cell that is not a hole, set for those that start open.
pub fn of_open(layout: &engine::Layout) -> Vec<u8> {
    pack(layout.topology().cells().map(|cell| layout.starts_open(cell)))
}

/// The reverse of [`of_open`].
pub fn with_open(
    layout: engine::Layout,
    bytes: &[u8],
) -> Result<engine::Layout, engine::RulesError> {
    let board = layout.topology().clone();
    let open = board.cells().enumerate().filter(|&(at, _)| get(bytes, at));
    layout.with_open(open.map(|(_, cell)| cell))
}
