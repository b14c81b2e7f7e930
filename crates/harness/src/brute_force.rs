//! A reference for what can be known of a position, which shares nothing with the solver.

use std::collections::BTreeSet;

use engine::{Cell, Position, Tile};

/// The cells that hold the mines of one layout.
pub type Mines = BTreeSet<Cell>;

/// Returns every layout that fits the open numbers, the mines that have gone off and the count of
/// mines. Flags are ignored. The layouts are tried one by one, so the position must be small.
pub fn fitting_layouts(position: &Position) -> Vec<Mines> {
    let cells = position.topology().cells();
    let covered: Vec<Cell> = cells.filter(|&cell| position.tile(cell).is_closed()).collect();
    let mut found = Vec::new();
    extend(position, &covered, &mut Mines::new(), &mut found);
    let exploded = covered.iter().filter(|&&cell| position.tile(cell) == Tile::Exploded);
    let exploded: Mines = exploded.copied().collect();
    found.retain(|mines| mines.is_superset(&exploded));
    found
}

/// Tries each way of adding mines on the `undecided` cells.
fn extend(position: &Position, undecided: &[Cell], mines: &mut Mines, found: &mut Vec<Mines>) {
    if !may_fit(position, undecided, mines) {
        return;
    }
    let [next, rest @ ..] = undecided else {
        found.push(mines.clone());
        return;
    };
    extend(position, rest, mines, found);
    mines.insert(*next);
    extend(position, rest, mines, found);
    mines.remove(next);
}

/// Whether each number, and the count, could still be met by mines on the `undecided` cells.
fn may_fit(position: &Position, undecided: &[Cell], mines: &Mines) -> bool {
    let board = position.topology();
    let number_may_fit = |cell: Cell| {
        let Tile::Open(number) = position.tile(cell) else { return true };
        let around = board.neighbours(cell);
        let laid = around.iter().filter(|next| mines.contains(next)).count();
        let room = around.iter().filter(|next| undecided.contains(next)).count();
        (laid..=laid + room).contains(&number.into())
    };
    (mines.len()..=mines.len() + undecided.len()).contains(&position.mines())
        && board.cells().all(number_may_fit)
}
