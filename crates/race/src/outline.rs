//! The shape of a round's board, which is told before its mines are.

use engine::{Grid, Topology};
use replay::MAX_CODE_CELLS;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Outline {
    width: usize,
    height: usize,
    grid: Grid,
    wrap: bool,
    /// The board row by row, with `#` for a cell and `.` for a hole. This is empty if there are no
    /// holes.
    cells: String,
}

impl Outline {
    /// Returns `None` for a shape that is mostly holes, and too large to be worth sending.
    pub(crate) fn of(board: &Topology) -> Option<Self> {
        if board.area() > MAX_CODE_CELLS {
            return None;
        }
        let symbol = |index| if board.contains(engine::Cell::new(index)) { '#' } else { '.' };
        let places = if board.has_holes() { board.area() } else { 0 };
        Some(Self {
            width: board.width(),
            height: board.height(),
            grid: board.grid(),
            wrap: board.wraps(),
            cells: (0..places).map(symbol).collect(),
        })
    }

    /// Returns the board, or `None` if what the host sent is no board that could be raced.
    pub(crate) fn board(&self) -> Option<Topology> {
        let board = Topology::new(self.width, self.height).ok()?;
        if board.area() > MAX_CODE_CELLS {
            return None;
        }
        let is_hole = |at: engine::Coord| {
            self.cells.as_bytes().get(at.row * self.width + at.column) == Some(&b'.')
        };
        board.with_grid(self.grid, self.wrap).ok()?.with_holes(is_hole).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shape_comes_back_whole_and_a_false_one_is_refused() {
        let plain = Topology::new(5, 4).unwrap();
        let hexagons = plain.clone().with_grid(Grid::Hex, true).unwrap();
        for board in [plain, hexagons.with_holes(|at| at.column == at.row).unwrap()] {
            assert_eq!(Outline::of(&board).unwrap().board(), Some(board));
        }
        let huge = Outline {
            width: 1000,
            height: 1000,
            grid: Grid::Square,
            wrap: false,
            cells: "".into(),
        };
        assert_eq!(huge.board(), None);
        assert_eq!(Outline { width: 0, ..huge }.board(), None);
    }
}
