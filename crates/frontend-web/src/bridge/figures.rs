//! The parts of a frame that take no clicks: text, figures and small pictures.

use engine::{Grid, Topology};
use serde::Serialize;
use view::layout::Thumbnail;

use super::enums::{Stroke, Tone};

/// The most dots along a side of a board's outline.
const SHAPE_DOTS: i32 = 32;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Line<'a> {
    text: &'a str,
    tone: Tone,
}

impl<'a> Line<'a> {
    pub(super) fn new(line: &'a view::Line) -> Self {
        Self { text: &line.text, tone: line.tone.into() }
    }
}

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
    Heading { line: Line<'a> },
    Note { line: Line<'a> },
    Fact { label: &'a str, value: &'a str },
    Meter { label: &'a str, value: &'a str, filled: f32, tone: Tone },
    Preview { shape: Shape },
}

impl<'a> Item<'a> {
    pub(super) fn new(item: &'a view::Item) -> Self {
        match item {
            view::Item::Heading(line) => Self::Heading { line: Line::new(line) },
            view::Item::Note(line) => Self::Note { line: Line::new(line) },
            view::Item::Fact { label, value } => Self::Fact { label, value },
            view::Item::Meter { label, value, filled, tone } => {
                Self::Meter { label, value, filled: *filled, tone: (*tone).into() }
            }
            view::Item::Preview(board) => Self::Preview { shape: Shape::new(board) },
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Headline<'a> {
    caption: Line<'a>,
    figure: &'a str,
    unit: &'a str,
    notes: Vec<Line<'a>>,
    festive: bool,
}

impl<'a> Headline<'a> {
    pub(super) fn new(headline: &'a view::Headline) -> Self {
        Self {
            caption: Line::new(&headline.caption),
            figure: &headline.figure,
            unit: &headline.unit,
            notes: headline.notes.iter().map(Line::new).collect(),
            festive: headline.is_festive,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Chart<'a> {
    title: &'a str,
    across: &'a [(f32, String)],
    up: &'a [(f32, String)],
    series: Vec<Series<'a>>,
}

impl<'a> Chart<'a> {
    pub(super) fn new(chart: &'a view::Chart) -> Self {
        Self {
            title: &chart.title,
            across: &chart.across,
            up: &chart.up,
            series: chart.series.iter().map(Series::new).collect(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Series<'a> {
    name: &'a str,
    stroke: Stroke,
    points: &'a [(f32, f32)],
}

impl<'a> Series<'a> {
    fn new(series: &'a view::Series) -> Self {
        Self { name: &series.name, stroke: series.stroke.into(), points: &series.points }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Section<'a> {
    title: &'a str,
    figures: Vec<Figure<'a>>,
    when_empty: &'a str,
}

impl<'a> Section<'a> {
    pub(super) fn new(section: &'a view::Section) -> Self {
        Self {
            title: &section.title,
            figures: section.figures.iter().map(Figure::new).collect(),
            when_empty: &section.when_empty,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Figure<'a> {
    label: &'a str,
    value: &'a str,
    note: Option<Line<'a>>,
    share: Option<f32>,
}

impl<'a> Figure<'a> {
    fn new(figure: &'a view::Figure) -> Self {
        Self {
            label: &figure.label,
            value: &figure.value,
            note: figure.note.as_ref().map(Line::new),
            share: figure.share,
        }
    }
}
