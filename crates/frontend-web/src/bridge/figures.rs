//! The parts of a frame that take no clicks: the panel and small pictures.

use engine::{Grid, Topology};
use serde::Serialize;
use view::{Line, Tone, layout::Thumbnail};

/// The most dots along a side of a board's outline.
const SHAPE_DOTS: i32 = 32;

/// The outline of a board.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Shape {
    /// Each row has "#" for a cell and "." for a hole.
    rows: Vec<String>,
    hex: bool,
    wraps: bool,
}

impl Shape {
    pub(super) fn new(board: &Topology) -> Self {
        let outline = Thumbnail::new(board, SHAPE_DOTS, SHAPE_DOTS);
        Self {
            rows: rows_of_dots(outline.width(), outline.height(), |x, y| outline.has(x, y)),
            hex: board.grid() == Grid::Hex,
            wraps: board.wraps(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct QrCode<'a> {
    caption: &'a str,
    url: &'a str,
    /// Each row has "#" for a dark module and "." for a light one.
    rows: Vec<String>,
}

impl<'a> QrCode<'a> {
    pub(super) fn new(code: &'a view::QrCode) -> Self {
        let rows = rows_of_dots(code.side(), code.side(), |x, y| code.is_dark(x, y));
        Self { caption: &code.caption, url: &code.url, rows }
    }
}

fn rows_of_dots(width: i32, height: i32, is_set: impl Fn(i32, i32) -> bool) -> Vec<String> {
    let dot = |x, y| if is_set(x, y) { '#' } else { '.' };
    let row = |y| (0..width).map(|x| dot(x, y)).collect();
    (0..height).map(row).collect()
}

/// One part of the side panel.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub(super) enum Item<'a> {
    Heading { line: &'a Line },
    Note { line: &'a Line },
    Fact { label: &'a str, value: &'a str },
    Meter { label: &'a str, value: &'a str, filled: f32, tone: Tone },
    Preview { shape: Shape },
}

impl<'a> Item<'a> {
    pub(super) fn new(item: &'a view::Item) -> Self {
        match item {
            view::Item::Heading(line) => Self::Heading { line },
            view::Item::Note(line) => Self::Note { line },
            view::Item::Fact { label, value } => Self::Fact { label, value },
            view::Item::Meter { label, value, filled, tone } => {
                Self::Meter { label, value, filled: *filled, tone: *tone }
            }
            view::Item::Preview(board) => Self::Preview { shape: Shape::new(board) },
        }
    }
}
