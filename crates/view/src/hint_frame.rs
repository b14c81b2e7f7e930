//! What to bring into sight when a hint points at cells of a board that scrolls.

use engine::Cell;
use serde::Serialize;
use ts_rs::TS;

use crate::BoardView;

/// The parts of a board that a hint is about. A frontend scrolls to them once, when the marks
/// change, so that the player can still scroll away.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct HintFrame {
    /// The box round all the [marked](BoardView::marked) cells, to be shown if it fits.
    pub whole: CellBox,
    /// The box round the one cell to show otherwise: the followed cell, or else the first marked.
    pub subject: CellBox,
}

/// A rectangle round some cells, where they are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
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
        let subject = CellBox::of(board, board.follow.unwrap_or(marked[0]));
        Some(Self { whole, subject })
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

    fn frame(position: &str, marked: &[usize], followed: Option<usize>) -> Option<HintFrame> {
        let position: Position = position.parse().unwrap();
        let mut board = BoardView::still(&position);
        board.mark(marked.iter().map(|&index| (Cell::new(index), Mark::Safe)).collect());
        board.follow = followed.map(Cell::new);
        HintFrame::of(&board)
    }

    #[test]
    fn a_board_without_marks_has_no_frame() {
        assert_eq!(frame(SQUARES, &[], Some(4)), None);
    }

    #[test]
    fn the_frame_holds_every_mark_and_allows_for_shifted_rows() {
        let whole = |position| frame(position, &[1, 5], None).unwrap().whole;
        assert_eq!(whole(SQUARES), CellBox { left: 1.0, right: 3.0, first_row: 0, last_row: 1 });
        assert_eq!(whole(HEXAGONS), CellBox { left: 1.0, right: 3.5, first_row: 0, last_row: 1 });
    }

    #[test]
    fn the_subject_is_the_followed_cell_or_else_the_first_mark() {
        let subject_row = |followed| frame(SQUARES, &[1, 8], followed).unwrap().subject.first_row;
        assert_eq!(subject_row(Some(8)), 2);
        assert_eq!(subject_row(None), 0);
    }
}
