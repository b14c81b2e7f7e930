//! A [`Placement`] converts between places on a board and places on the screen.

use std::ops::RangeInclusive;

use view::{BoardView, layout::Area};

use crate::cells::CellSize;

/// The app is told where the pointer is in sixteenths of a cell.
const PARTS_PER_CELL: i32 = 16;

/// Where a board lies on the screen.
///
/// Columns and rows here are those of [`BoardView::face`], which count a wrapped board's margin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    pub(crate) size: CellSize,
    /// The part of the screen that shows cells.
    pub(crate) window: Area,
    /// The screen column of the board's left edge, which may have scrolled out of sight.
    left: i32,
    /// The screen row of the board's top edge, which may have scrolled out of sight.
    top: i32,
    /// The board's width in cells, without its margin.
    cells_across: i32,
    /// The board's height in cells, without its margin.
    cells_down: i32,
    margin: i32,
    /// How far to the right the even rows sit, and the odd ones.
    shifts: [i32; 2],
}

impl Placement {
    pub(super) fn new(
        board: &BoardView<'_>,
        size: CellSize,
        window: Area,
        (scrolled_across, scrolled_down): (i32, i32),
    ) -> Self {
        let topology = board.position.topology();
        Self {
            size,
            window,
            left: window.x - scrolled_across,
            top: window.y - scrolled_down,
            cells_across: topology.width() as i32,
            cells_down: topology.height() as i32,
            margin: board.margin() as i32,
            shifts: [0, 1].map(|row| if board.is_shifted(row) { size.width / 2 } else { 0 }),
        }
    }

    fn shift(&self, row: i32) -> i32 {
        self.shifts[row.rem_euclid(2) as usize]
    }

    /// Returns the board's columns that may be in sight.
    pub(super) fn columns(&self) -> RangeInclusive<i32> {
        let column = |x: i32| (x - self.left) / self.size.width;
        column(self.window.x)..=column(self.window.right() - 1)
    }

    /// Returns the board's rows that may be in sight.
    pub(super) fn rows(&self) -> RangeInclusive<i32> {
        let row = |y: i32| (y - self.top) / self.size.height;
        row(self.window.y)..=row(self.window.bottom() - 1)
    }

    /// Returns the area of the screen that a cell takes.
    pub(crate) fn spot(&self, column: i32, row: i32) -> Area {
        let CellSize { width, height } = self.size;
        let x = self.left + width * column + self.shift(row);
        Area::new(x, self.top + height * row, width, height)
    }

    /// Returns the screen column and row of a point on a replay's trail.
    pub(super) fn locate(&self, (x, y): (f32, f32)) -> (i32, i32) {
        let spot = self.spot(x as i32 + self.margin, y as i32 + self.margin);
        let within = |along: f32, length: i32| (along.fract() * length as f32) as i32;
        (spot.x + within(x, spot.width), spot.y + within(y, spot.height))
    }

    /// Returns the middle of a character, in the units of [`Input::PointerAt`](view::Input::PointerAt).
    pub(crate) fn pointer_at(&self, x: i32, y: i32) -> (i32, i32) {
        let (across, down) = (x - self.left, y - self.top);
        let across = across - self.shift(down.div_euclid(self.size.height));
        let is_inside = self.window.contains(x, y);
        let along = |characters: i32, pitch: i32, cells: i32, is_before: bool, is_after: bool| {
            let parts = (PARTS_PER_CELL * (2 * characters + 1)).div_euclid(2 * pitch)
                - PARTS_PER_CELL * self.margin;
            // What has scrolled out of sight is not under the pointer.
            if is_before {
                parts.min(-1)
            } else if is_after {
                parts.max(PARTS_PER_CELL * cells)
            } else if is_inside && self.margin > 0 {
                // The margin repeats the far side.
                parts.rem_euclid(PARTS_PER_CELL * cells)
            } else {
                parts
            }
        };
        let window = self.window;
        (
            along(across, self.size.width, self.cells_across, x < window.x, x >= window.right()),
            along(down, self.size.height, self.cells_down, y < window.y, y >= window.bottom()),
        )
    }
}
