//! The cells that a hint or a loss points at, on a board that scrolls.

use engine::Cell;
use view::{BoardView, Face, layout::Area};

use super::BoardPane;

/// A marked cell, or the one that the marks are about.
#[derive(Clone, Copy, Debug)]
pub(super) struct Marked {
    pub(super) cell: Cell,
    pub(super) face: Face,
}

/// None, unless some cell has a mark.
fn marked(board: &BoardView<'_>) -> Vec<Marked> {
    let places = board.marked().into_iter().map(|cell| board.place_of(cell));
    let faces = places.filter_map(|(column, row)| board.face(column, row));
    faces.map(|(cell, face)| Marked { cell, face }).collect()
}

impl BoardPane {
    /// Scrolls to new marks, if they fit in sight together with the followed cell. It does so only
    /// once, so that the player can scroll away.
    pub(super) fn reveal_marks(&mut self, board: &BoardView<'_>) {
        let now = if self.scrolls() { marked(board) } else { Vec::new() };
        let marks = |all: &[Marked]| {
            let marks = all.iter().map(|one| (one.cell, one.face.mark, one.face.letter));
            Vec::from_iter(marks.filter(|(_, mark, letter)| mark.is_some() || letter.is_some()))
        };
        let are_new = marks(&now) != marks(&self.marked);
        self.marked = now;

        let Some(part) = self.box_round_marks(board).filter(|_| are_new) else { return };
        let fits = part.width <= self.area.width && part.height <= self.area.height;
        if fits && part.overlap(self.area) != part {
            let ((left, top), margin) = (self.origin(), self.lattice.across);
            // A copy does the following, so that the viewport remembers the cell that it follows.
            let mut moved = self.viewport;
            moved.follow(Some(
                Area { x: part.x - left, y: part.y - top, ..part }.inset(-margin, -margin),
            ));
            (self.viewport.across, self.viewport.down) = (moved.across, moved.down);
        }
    }

    /// On the screen, or beyond its edge.
    fn box_round_marks(&self, board: &BoardView<'_>) -> Option<Area> {
        let corners = self.marked.iter().map(|one| {
            let (column, row) = board.place_of(one.cell);
            self.corner(board, column as i32, row as i32)
        });
        let (xs, ys): (Vec<i32>, Vec<i32>) = corners.unzip();
        let (left, top) = (*xs.iter().min()?, *ys.iter().min()?);
        let right = xs.iter().max()? + self.lattice.across;
        let bottom = ys.iter().max()? + self.lattice.tile_height();
        Some(Area::new(left, top, right - left, bottom - top))
    }
}
