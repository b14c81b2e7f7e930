//! Scrolls a large board to the cells that a hint or a loss points at.

use engine::Cell;
use view::{BoardView, Face, HintFrame, layout::Area};

use super::BoardPane;

/// A marked cell, or the one that the marks are about.
#[derive(Clone, Copy, Debug)]
pub(super) struct Marked {
    pub(super) cell: Cell,
    pub(super) face: Face,
}

/// Returns the marked cells with their faces, or nothing if no cell has a mark.
fn marked(board: &BoardView<'_>) -> Vec<Marked> {
    let places = board.marked().into_iter().map(|cell| board.place_of(cell));
    let faces = places.filter_map(|(column, row)| board.face(column, row));
    faces.map(|(cell, face)| Marked { cell, face }).collect()
}

impl BoardPane {
    /// Scrolls to the marks if they are new. The player can then scroll away from them.
    pub(super) fn reveal_marks(&mut self, board: &BoardView<'_>) {
        let now = if self.scrolls() { marked(board) } else { Vec::new() };
        let marks = |all: &[Marked]| {
            let marks =
                all.iter().map(|marked| (marked.cell, marked.face.mark, marked.face.letter));
            Vec::from_iter(marks.filter(|(_, mark, letter)| mark.is_some() || letter.is_some()))
        };
        let are_new = marks(&now) != marks(&self.marked);
        self.marked = now;

        if are_new && let Some(frame) = HintFrame::of(board) {
            self.reveal(frame);
        }
    }

    fn reveal(&mut self, frame: HintFrame) {
        let whole = self.lattice.area_of(frame.whole);
        let fits = whole.width <= self.area.width && whole.height <= self.area.height;
        let part = if fits { whole } else { self.lattice.area_of(frame.subject) };

        let (x, y) = self.viewport.offset();
        if part.overlap(Area { x, y, ..self.area }) != part {
            let margin = self.lattice.across;
            self.viewport.reveal(part.inset(-margin, -margin));
        }
    }
}
