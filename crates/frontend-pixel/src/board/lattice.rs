//! The geometry of squares and hexagons.

use engine::Grid;
use view::{BoardView, CellBox, layout::Area};

use crate::paint::Point;

/// The size and shape of a board's cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Lattice {
    pub(super) grid: Grid,
    /// From one column to the next.
    pub(super) across: i32,
}

impl Lattice {
    /// Hexagons get an even width, so that half of it is whole.
    pub(super) fn new(grid: Grid, across: i32) -> Self {
        let across = across.max(2);
        Self { grid, across: if grid == Grid::Hex { across & !1 } else { across } }
    }

    /// The width and height of the whole board.
    pub(super) fn extent(self, board: &BoardView<'_>) -> (i32, i32) {
        let (columns, rows) = board.size();
        let overhang = i32::from((0..rows.min(2)).any(|row| board.is_shifted(row)));
        let width = columns as i32 * self.across + overhang * self.across / 2;
        (width, (rows as i32 - 1) * self.down() + self.tile_height())
    }

    /// Returns the pixels of a box, counted from the top left of the board.
    pub(super) fn area_of(self, cells: CellBox) -> Area {
        let left = (cells.left * self.across as f32) as i32;
        let right = (cells.right * self.across as f32) as i32;
        let top = cells.first_row as i32 * self.down();
        let bottom = cells.last_row as i32 * self.down() + self.tile_height();
        Area::new(left, top, right - left, bottom - top)
    }

    /// From one row to the next.
    pub(super) fn down(self) -> i32 {
        if self.grid == Grid::Hex { (self.across * 866 + 500) / 1000 } else { self.across }
    }

    /// Hexagons reach into the next row.
    pub(super) fn tile_height(self) -> i32 {
        if self.grid == Grid::Hex { (self.down() * 4 + 2) / 3 } else { self.across }
    }

    /// The corners of a tile, in pixels, `inset` from its neighbours.
    pub(super) fn corners(self, inset: f32) -> Vec<Point> {
        let (middle, centre) = (self.across as f32 / 2.0, self.tile_height() as f32 / 2.0);
        let side = middle - inset;
        let tip = (self.down() as f32 * 2.0 / 3.0) * side / middle;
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
        offsets.into_iter().map(|(x, y)| (middle + x, centre + y)).collect()
    }
}
