//! The geometry of squares and hexagons.

use engine::Grid;
use view::{BoardView, CellBox, layout::Area};

use crate::paint::Point;

/// The rows of hexagons are this many thousandths of a cell's width apart: half the root of 3.
const HEX_ROW_THOUSANDTHS: i32 = 866;

/// The size and shape of a board's cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Lattice {
    pub(super) grid: Grid,
    /// The distance from one column to the next, in pixels.
    pub(super) across: i32,
}

impl Lattice {
    /// Makes a lattice. Hexagons get an even width, so that half of it is a whole number of pixels.
    pub(super) fn new(grid: Grid, across: i32) -> Self {
        let across = across.max(2);
        Self { grid, across: if grid == Grid::Hex { across & !1 } else { across } }
    }

    /// Returns the width of the whole board, in pixels.
    pub(super) fn width_of(self, board: &BoardView<'_>) -> i32 {
        let (columns, rows) = board.size();
        let has_shifted_row = (0..rows.min(2)).any(|row| board.is_shifted(row));
        let overhang = if has_shifted_row { self.across / 2 } else { 0 };
        columns as i32 * self.across + overhang
    }

    /// Returns the height of the whole board, in pixels.
    pub(super) fn height_of(self, board: &BoardView<'_>) -> i32 {
        let (_, rows) = board.size();
        (rows as i32 - 1) * self.down() + self.tile_height()
    }

    /// Returns the width and the height of the whole board, in pixels.
    pub(super) fn extent_of(self, board: &BoardView<'_>) -> (i32, i32) {
        (self.width_of(board), self.height_of(board))
    }

    /// Returns the pixels of a box, counted from the top left of the board.
    pub(super) fn area_of(self, cells: CellBox) -> Area {
        let left = (cells.left * self.across as f32) as i32;
        let right = (cells.right * self.across as f32) as i32;
        let top = cells.first_row as i32 * self.down();
        let bottom = cells.last_row as i32 * self.down() + self.tile_height();
        Area::new(left, top, right - left, bottom - top)
    }

    /// Returns the distance from one row to the next, in pixels.
    pub(super) fn down(self) -> i32 {
        match self.grid {
            Grid::Square => self.across,
            Grid::Hex => (self.across * HEX_ROW_THOUSANDTHS + 500) / 1000,
        }
    }

    /// Returns a tile's height. A hexagon is taller than its row, because it reaches into the next.
    pub(super) fn tile_height(self) -> i32 {
        match self.grid {
            Grid::Square => self.across,
            Grid::Hex => (self.down() * 4 + 2) / 3,
        }
    }

    /// Returns the corners of a tile that is drawn `inset` pixels inside its edges.
    pub(super) fn corners(self, inset: f32) -> Vec<Point> {
        let middle_x = self.across as f32 / 2.0;
        let middle_y = self.tile_height() as f32 / 2.0;
        let side = middle_x - inset;
        let tip = (self.down() as f32 * 2.0 / 3.0) * side / middle_x;
        let offsets = match self.grid {
            Grid::Square => vec![(-side, -side), (side, -side), (side, side), (-side, side)],
            Grid::Hex => {
                let half = tip / 2.0;
                vec![
                    (-side, -half),
                    (0.0, -tip),
                    (side, -half),
                    (side, half),
                    (0.0, tip),
                    (-side, half),
                ]
            }
        };
        offsets.into_iter().map(|(x, y)| (middle_x + x, middle_y + y)).collect()
    }
}
