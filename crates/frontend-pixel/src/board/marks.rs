//! Keeps in sight the cells that the message points at, by scrolling and by shrinking the board.

use engine::Cell;
use view::{BoardView, CellBox, Face, HintFrame, layout::Area};

use super::{BoardPane, Lattice, window_in};
use crate::paint::Canvas;

/// A board shrinks no further than to cells of this width, in units of the design.
const LEAST_CELL: i32 = 8;

/// A cell that the message points at.
#[derive(Clone, Copy, Debug)]
pub(super) struct Marked {
    pub(super) cell: Cell,
    pub(super) face: Face,
}

/// Returns the marked cells with their faces.
pub(super) fn marked(board: &BoardView<'_>) -> Vec<Marked> {
    let places = board.marked().into_iter().map(|cell| board.place_of(cell));
    let faces = places.filter_map(|(column, row)| board.face(column, row));
    faces.map(|(cell, face)| Marked { cell, face }).collect()
}

impl BoardPane {
    /// Returns the lattice to draw in place of the `usual` one, and the cells to scroll to.
    pub(super) fn choose_for(
        &self,
        frame: HintFrame,
        canvas: &Canvas,
        board: &BoardView<'_>,
        room: Area,
        usual: Lattice,
    ) -> (Lattice, CellBox) {
        // A player who zooms while the marks are on show has taken charge of the size.
        let least =
            if self.overruled == Some(frame.id) { usual.across } else { canvas.px(LEAST_CELL) };
        let smaller = (least..usual.across).rev().map(|across| Lattice::new(usual.grid, across));
        frame.choose(usual, smaller, |lattice, cells| {
            let window = window_in(canvas, room, lattice.extent_of(board));
            let area = lattice.area_of(cells);
            area.width <= window.width && area.height <= window.height
        })
    }
}
