//! The pieces of a shaped board. No number in one piece tells anything of another.

use crate::{Cell, Topology};

impl Topology {
    /// Returns the middle cell of each piece of the board but the one that holds `first`.
    ///
    /// Saved games and share codes rely on these being the same cells in every release.
    pub fn middles_of_other_pieces(&self, first: Cell) -> Vec<Cell> {
        if !self.has_holes() {
            return Vec::new();
        }
        let mut is_taken = vec![false; self.area()];
        self.take_piece(first, &mut is_taken);
        let mut middles = Vec::new();
        for cell in self.cells() {
            if !is_taken[cell.index()] {
                middles.push(self.middle_of(&self.take_piece(cell, &mut is_taken)));
            }
        }
        middles
    }

    /// Returns all the cells that can be reached from `from`, and marks them as taken.
    fn take_piece(&self, from: Cell, is_taken: &mut [bool]) -> Vec<Cell> {
        is_taken[from.index()] = true;
        let mut piece = vec![from];
        let mut reached = 0;
        while let Some(&cell) = piece.get(reached) {
            reached += 1;
            for next in self.neighbours(cell) {
                if !std::mem::replace(&mut is_taken[next.index()], true) {
                    piece.push(next);
                }
            }
        }
        piece
    }

    /// Returns the cell nearest to the mean place of `cells`, and the first of them in a tie.
    fn middle_of(&self, cells: &[Cell]) -> Cell {
        let places = || cells.iter().map(|&cell| self.coord(cell));
        let column = places().map(|at| at.column).sum::<usize>() / cells.len();
        let row = places().map(|at| at.row).sum::<usize>() / cells.len();
        let distance = |cell| {
            let at = self.coord(cell);
            at.column.abs_diff(column).pow(2) + at.row.abs_diff(row).pow(2)
        };
        cells
            .iter()
            .copied()
            .min_by_key(|&cell| (distance(cell), cell))
            .expect("a piece has a cell")
    }
}
