//! The kinds of game that the solver is tuned and checked on.

use clap::ValueEnum;
use engine::{Cell, Grid, Rules, Start, Topology};
use solver::Solver;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Board {
    /// Expert, from a safe corner
    Classic,
    /// Expert, from an opening
    Modern,
    /// 16x16 with 40, from a safe corner
    Intermediate,
    /// 9x9 with 10, from a safe corner
    Beginner,
    /// 20x14 hexagons with 56, from a safe corner
    Hexagons,
}

impl Board {
    /// Returns the board's rules, and the cell of the first click.
    pub(crate) fn rules(self) -> (Rules, Cell) {
        let (width, height, mines) = match self {
            Self::Classic | Self::Modern => (30, 16, 99),
            Self::Intermediate => (16, 16, 40),
            Self::Beginner => (9, 9, 10),
            Self::Hexagons => (20, 14, 56),
        };
        let grid = if self == Self::Hexagons { Grid::Hex } else { Grid::Square };
        let start = if self == Self::Modern { Start::Opening } else { Start::Safe };
        let board = Topology::new(width, height).and_then(|board| board.with_grid(grid, false));
        let rules =
            board.and_then(|board| Rules::new(board, mines)).expect("these boards are sound");
        let rules = rules.with_start(start);
        let first = Solver::first_cell(&rules);
        (rules, first)
    }
}
