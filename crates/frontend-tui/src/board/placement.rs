//! Where on the screen each part of a board is, and the other way round.

use std::ops::RangeInclusive;

use view::{BoardView, layout::Area};

use crate::cells::CellSize;

/// The pointer's place is told in these parts of a cell.
const PARTS: i32 = 16;

/// Columns and rows here are those of [`BoardView::face`], which count a wrapped board's margin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    pub(crate) size: CellSize,
    /// The part of the screen that shows cells.
    pub(crate) window: Area,
    /// Where the board's top left corner is, or would be if it were in sight.
    origin: (i32, i32),
    /// The board's own columns and rows.
    cells: (i32, i32),
    margin: i32,
    /// How far to the right the even rows sit, and the odd ones.
    shifts: [i32; 2],
}

impl Placement {
    pub(super) fn new(
        board: &BoardView<'_>,
        size: CellSize,
        window: Area,
        (left, top): (i32, i32),
    ) -> Self {
        let topology = board.position.topology();
        Self {
            size,
            window,
            origin: (window.x - left, window.y - top),
            cells: (topology.width() as i32, topology.height() as i32),
            margin: board.margin() as i32,
            shifts: [0, 1].map(|row| if board.is_shifted(row) { size.width / 2 } else { 0 }),
        }
    }

    fn shift(&self, row: i32) -> i32 {
        self.shifts[row.rem_euclid(2) as usize]
    }

    /// Those that may be in sight.
    pub(super) fn columns(&self) -> RangeInclusive<i32> {
        let column = |x: i32| (x - self.origin.0) / self.size.width;
        column(self.window.x)..=column(self.window.right() - 1)
    }

    /// Those that may be in sight.
    pub(super) fn rows(&self) -> RangeInclusive<i32> {
        let row = |y: i32| (y - self.origin.1) / self.size.height;
        row(self.window.y)..=row(self.window.bottom() - 1)
    }

    pub(super) fn spot(&self, column: i32, row: i32) -> Area {
        let CellSize { width, height } = self.size;
        let x = self.origin.0 + width * column + self.shift(row);
        Area::new(x, self.origin.1 + height * row, width, height)
    }

    /// The character at a point of a trail.
    pub(super) fn locate(&self, (x, y): (f32, f32)) -> (i32, i32) {
        let spot = self.spot(x as i32 + self.margin, y as i32 + self.margin);
        let within = |along: f32, length: i32| (along.fract() * length as f32) as i32;
        (spot.x + within(x, spot.width), spot.y + within(y, spot.height))
    }

    /// The middle of a character, as [`Input::PointerAt`](midend::Input::PointerAt) wants it.
    pub(crate) fn pointer_at(&self, x: i32, y: i32) -> (i32, i32) {
        let (across, down) = (x - self.origin.0, y - self.origin.1);
        let across = across - self.shift(down.div_euclid(self.size.height));
        let is_inside = self.window.contains(x, y);
        let along = |characters: i32, pitch: i32, cells: i32, is_before: bool, is_after: bool| {
            let parts = (PARTS * (2 * characters + 1)).div_euclid(2 * pitch) - PARTS * self.margin;
            match parts {
                // What has scrolled out of sight is not under the pointer.
                _ if is_before => parts.min(-1),
                _ if is_after => parts.max(PARTS * cells),
                // The margin repeats the far side.
                _ if is_inside && self.margin > 0 => parts.rem_euclid(PARTS * cells),
                _ => parts,
            }
        };
        let window = self.window;
        (
            along(across, self.size.width, self.cells.0, x < window.x, x >= window.right()),
            along(down, self.size.height, self.cells.1, y < window.y, y >= window.bottom()),
        )
    }
}
