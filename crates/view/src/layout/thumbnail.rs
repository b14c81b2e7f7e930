//! A board's outline in small.

use engine::{Coord, Topology};

/// A board's outline, shrunk if need be to fit so many dots.
#[derive(Clone, Copy, Debug)]
pub struct Thumbnail<'a> {
    board: &'a Topology,
    /// How many cells each dot stands for along a side, which is 1 or more.
    stride: f32,
}

impl<'a> Thumbnail<'a> {
    /// Fits the board within `width` by `height` dots, and keeps its proportions.
    pub fn new(board: &'a Topology, width: i32, height: i32) -> Self {
        let stride = |cells: usize, dots: i32| cells as f32 / dots.max(1) as f32;
        Self {
            board,
            stride: stride(board.width(), width).max(stride(board.height(), height)).max(1.0),
        }
    }

    /// Returns the number of dots across, which is 1 or more.
    pub fn width(&self) -> i32 {
        self.dots(self.board.width())
    }

    /// Returns the number of dots down, which is 1 or more.
    pub fn height(&self) -> i32 {
        self.dots(self.board.height())
    }

    /// Whether there is a cell at a dot.
    pub fn has(&self, x: i32, y: i32) -> bool {
        let cell =
            |dot: i32, side: usize| (((dot as f32 + 0.5) * self.stride) as usize).min(side - 1);
        let at = Coord::new(cell(x, self.board.width()), cell(y, self.board.height()));
        x < self.width() && y < self.height() && self.board.cell_at(at).is_some()
    }

    fn dots(&self, cells: usize) -> i32 {
        ((cells as f32 / self.stride).round() as i32).max(1)
    }
}
