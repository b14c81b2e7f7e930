//! A cell comes in five sizes.

use engine::Grid;
use view::{CellBox, layout::Area};

use crate::paints::Paints;

/// The columns and rows from one cell to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CellSize {
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl CellSize {
    pub(crate) const SMALLEST: Self = Self::new(2, 1);
    pub(crate) const LARGEST: Self = Self::new(8, 4);
    /// Every size, the largest first. Leaving its gap aside, each size but the smallest has a middle
    /// column for a digit.
    const ALL: [Self; 5] =
        [Self::LARGEST, Self::new(6, 3), Self::new(4, 2), Self::new(3, 1), Self::SMALLEST];

    const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    /// Returns the sizes that suit a board and a terminal, the largest first.
    pub(crate) fn choices(grid: Grid, paints: &Paints) -> impl Iterator<Item = Self> {
        // With no tiles to fill them, large cells would be mostly blank.
        let can_fill = paints.has_theme();
        // Every other row of hexagons is shifted by half a cell, which must be whole columns.
        let can_shift = move |size: &Self| grid == Grid::Square || size.width % 2 == 0;
        Self::ALL.into_iter().filter(can_shift).filter(move |size| can_fill || size.height <= 2)
    }

    /// Returns true if cells of this size leave a column and part of a row clear between them.
    pub(crate) fn has_gaps(self) -> bool {
        self.height > 1
    }

    /// Returns the characters that some cells take, counted from the top left of the board.
    pub(crate) fn area_of(self, cells: CellBox) -> Area {
        let [left, right] = [cells.left, cells.right].map(|edge| (edge * self.width as f32) as i32);
        let [top, bottom] =
            [cells.first_row, cells.last_row + 1].map(|row| row as i32 * self.height);
        Area::new(left, top, right - left, bottom - top)
    }

    /// Returns the column and row of the cell's symbol.
    pub(crate) fn middle(self) -> (i32, i32) {
        ((self.width - 1) / 2, (self.height - 1) / 2)
    }
}
