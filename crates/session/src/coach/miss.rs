//! The deduction that would have saved a lost game, to be tried again on the board as it was.

use engine::{Cell, Position, Tile};
use solver::{Deduction, Solver};

use super::frontier::obvious_mines;

/// What a player could have worked out in place of the move that lost their game.
#[derive(Clone, Debug)]
pub struct Miss {
    /// The board just before the fatal move.
    pub(super) position: Position,
    pub(super) deduction: Deduction,
}

impl Miss {
    /// The cell that the deduction is about.
    pub fn cell(&self) -> Cell {
        self.deduction.cells[0]
    }

    /// Returns the board to drill on, unless it is too hard for every move on it to be judged.
    ///
    /// The board keeps every number and the count of mines, and has flags only on certain mines.
    /// So a move can be proved on it exactly if it could be proved in the game.
    pub(crate) fn drill_position(&self, solver: &mut Solver) -> Option<Position> {
        let analysis = solver.analyse(&self.position).ok().filter(|it| it.is_exact())?;
        let board = self.position.topology();
        let mut drill = self.position.clone();
        for cell in board.cells().filter(|&cell| self.position.tile(cell).is_closed()) {
            let has_proven_flag =
                self.position.tile(cell).counts_as_flag() && analysis.certainty(cell) == Some(true);
            drill.set(cell, if has_proven_flag { Tile::Flag } else { Tile::Covered });
        }
        // A player who does not flag leaves obvious mines all over the board. Flagging one of those
        // would answer the drill with no thought for the deduction.
        for number in board.cells() {
            for mine in obvious_mines(&drill, number) {
                if !self.is_part_of_deduction(mine) {
                    drill.set(mine, Tile::Flag);
                }
            }
        }
        Some(drill)
    }

    fn is_part_of_deduction(&self, cell: Cell) -> bool {
        let Deduction { cells, clues, .. } = &self.deduction;
        let around = self.position.topology().neighbours(cell);
        cells.contains(&cell) || around.iter().any(|next| clues.contains(next))
    }
}
