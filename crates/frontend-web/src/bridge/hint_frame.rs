//! The parts of a board that the page brings into sight for a hint.

use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct HintFrame {
    /// The box round all the marked places, to be shown if it fits.
    whole: CellBox,
    /// The box round the one place to show otherwise.
    subject: CellBox,
}

impl From<view::HintFrame> for HintFrame {
    fn from(frame: view::HintFrame) -> Self {
        Self { whole: frame.whole.into(), subject: frame.subject.into() }
    }
}

/// The left and right edges are in widths of a cell, and include a row's shift.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct CellBox {
    left: f32,
    right: f32,
    first_row: usize,
    last_row: usize,
}

impl From<view::CellBox> for CellBox {
    fn from(view::CellBox { left, right, first_row, last_row }: view::CellBox) -> Self {
        Self { left, right, first_row, last_row }
    }
}
