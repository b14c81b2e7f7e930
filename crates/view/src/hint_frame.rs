//! Whatever a sentence points at must be in sight. This module says which cells those are, and how
//! far a board may shrink to show them.

use std::hash::{DefaultHasher, Hash, Hasher};

use engine::Cell;
use serde::Serialize;

use crate::BoardView;

/// The part of a board that a hint, a loss, a lesson, a drill or a review is about. A frontend
/// scrolls to it once, so that the player can still scroll away.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HintFrame {
    /// This changes whenever the marks do, and the frontend must then show them again.
    pub id: u32,
    /// The box round all the [marked](BoardView::marked) cells.
    pub whole: CellBox,
    /// The box round the one cell to show if no size of cell makes the whole box fit.
    pub subject: CellBox,
}

/// A rectangle round some cells, where they are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CellBox {
    /// The left edge, in widths of a cell. A shifted row of hexagons adds a half.
    pub left: f32,
    /// The right edge, in the same unit.
    pub right: f32,
    /// The top row of places.
    pub first_row: usize,
    /// The bottom row of places.
    pub last_row: usize,
}

impl HintFrame {
    /// Returns `None` if nothing on the board is marked.
    pub fn of(board: &BoardView<'_>) -> Option<Self> {
        let marked = board.marked();
        let whole = marked.iter().map(|&cell| CellBox::of(board, cell)).reduce(CellBox::union)?;
        let subject = CellBox::of(board, board.subject.unwrap_or(marked[0]));
        let mut hasher = DefaultHasher::new();
        (&board.marks, &board.letters, &board.crossed_out, board.subject).hash(&mut hasher);
        Some(Self { id: hasher.finish() as u32, whole, subject })
    }

    /// Chooses a size of cell, and the box to scroll to.
    ///
    /// The size is the player's `usual` one if the whole box `fits` at that, or else the first of the
    /// `smaller` ones at which it does. If there is none, shrinking would not help, and so the
    /// subject is shown at the usual size.
    pub fn choose<Size: Copy>(
        self,
        usual: Size,
        smaller: impl IntoIterator<Item = Size>,
        fits: impl Fn(Size, CellBox) -> bool,
    ) -> (Size, CellBox) {
        let fitting = [usual].into_iter().chain(smaller).find(|&size| fits(size, self.whole));
        fitting.map_or((usual, self.subject), |size| (size, self.whole))
    }
}

impl CellBox {
    fn of(board: &BoardView<'_>, cell: Cell) -> Self {
        let (column, row) = board.place_of(cell);
        let left = column as f32 + if board.is_shifted(row) { 0.5 } else { 0.0 };
        Self { left, right: left + 1.0, first_row: row, last_row: row }
    }

    fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            right: self.right.max(other.right),
            first_row: self.first_row.min(other.first_row),
            last_row: self.last_row.max(other.last_row),
        }
    }
}

#[cfg(test)]
mod tests {
    use engine::Position;

    use super::*;
    use crate::Mark;

    const SQUARES: &str = "3x3x1\nHHH\nHHH\nHHH";
    const HEXAGONS: &str = "# grid=hex\n3x3x1\nHHH\nHHH\nHHH";

    fn frame(position: &str, marked: &[usize], subject: Option<usize>) -> Option<HintFrame> {
        let position: Position = position.parse().unwrap();
        let mut board = BoardView::still(&position);
        board.mark(marked.iter().map(|&index| (Cell::new(index), Mark::Safe)).collect());
        board.subject = subject.map(Cell::new);
        HintFrame::of(&board)
    }

    #[test]
    fn a_board_without_marks_has_no_frame() {
        assert_eq!(frame(SQUARES, &[], None), None);
    }

    #[test]
    fn the_frame_holds_every_mark_and_allows_for_shifted_rows() {
        let whole = |position| frame(position, &[1, 5], None).unwrap().whole;
        assert_eq!(whole(SQUARES), CellBox { left: 1.0, right: 3.0, first_row: 0, last_row: 1 });
        assert_eq!(whole(HEXAGONS), CellBox { left: 1.0, right: 3.5, first_row: 0, last_row: 1 });
    }

    #[test]
    fn the_subject_is_in_the_frame_and_is_the_first_mark_if_none_is_given() {
        let given = frame(SQUARES, &[1], Some(8)).unwrap();
        assert_eq!((given.whole.last_row, given.subject.first_row), (2, 2));
        assert_eq!(frame(SQUARES, &[1, 8], None).unwrap().subject.first_row, 0);
    }

    #[test]
    fn a_board_shrinks_no_more_than_it_must_and_only_if_that_helps() {
        let frame = frame(SQUARES, &[0, 2], None).unwrap();
        let in_room = |room: f32| {
            frame
                .choose(30.0, [20.0, 10.0], |size, cells| (cells.right - cells.left) * size <= room)
        };
        assert_eq!(in_room(90.0), (30.0, frame.whole));
        assert_eq!(in_room(89.0), (20.0, frame.whole));
        assert_eq!(in_room(29.0), (30.0, frame.subject));
    }
}
