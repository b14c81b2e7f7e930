//! Text to read: a small picture, and terms with their paragraphs.

use std::ops::Range;

use view::{
    BoardView, Page, Row, View,
    layout::{Area, wrap},
};

use super::frame::{Frame, is_roomy};
use crate::{
    board,
    canvas::{Canvas, width_of},
    cells::{CellLooks, CellSize},
    widgets::{heading, scroller::Scroller},
};

const WIDEST_PAGE: i32 = 84;
/// The columns left of the text, for the mark of the focus.
const GUTTER: i32 = 2;
/// If fewer columns than this are left beside the labels, the text goes under them.
const NARROWEST_TEXT: i32 = 14;

/// A row's words, wrapped.
struct Entry<'a> {
    row: &'a Row,
    label: Vec<&'a str>,
    text: Vec<&'a str>,
}

pub(super) fn draw(
    canvas: &mut Canvas,
    view: &View<'_>,
    page: &Page,
    scroller: &mut Scroller,
    looks: &mut CellLooks,
) {
    let mut frame = Frame::draw(canvas, view, WIDEST_PAGE);
    frame.message(canvas, &view.message, 2);
    frame.gap();
    let room = frame.room;
    let width = room.width - GUTTER - 1;
    let labels = page.rows.iter().filter(|row| !row.is_heading());
    let indent = labels.map(|row| width_of(&row.label) + 2).max().unwrap_or(0);
    let indent = indent.min(width * 3 / 5);
    let indent = (width - indent >= NARROWEST_TEXT).then_some(indent);
    let entries = Vec::from_iter(page.rows.iter().map(|row| Entry::new(row, width, indent)));

    // The picture gets what the words leave, and the gaps go before the words would scroll.
    let height_of = |places: &[Range<i32>]| places.last().map_or(0, |place| place.end);
    let spaced = stack(&entries, indent, true);
    let picture = view.exhibit.as_deref().filter(|_| room.height >= 8).map(|board| {
        let most_rows = if is_roomy(canvas.area()) { 9 } else { 6 };
        let rows = (room.height - height_of(&spaced) - 1).min(most_rows);
        (board, picture_size(canvas, board, room.width, rows))
    });
    let top = picture.map_or(0, |(board, size)| {
        let (_, height) = board::extent(board, size, false);
        height + 1
    });
    let packed = stack(&entries, indent, false);
    let must_pack =
        top + height_of(&spaced) > room.height && top + height_of(&packed) <= room.height;
    let places = if must_pack { packed } else { spaced };

    let focused = places.get(page.focus).map_or(0..0, |place| {
        let is_first = page.rows[..page.focus].iter().all(|row| row.is_heading());
        (if is_first { 0 } else { top + place.start })..top + place.end
    });
    let scrolls = top + height_of(&places) > room.height;
    scroller.show(canvas, room, top + height_of(&places), focused, |canvas, mut area| {
        let above = area.cut_top(top);
        if let Some((board, size)) = picture {
            let (width, height) = board::extent(board, size, false);
            let spot = Area { height, ..above.centred(width, top) };
            board::picture(canvas, board, size, spot, looks);
        }
        for (index, (entry, place)) in entries.iter().zip(&places).enumerate() {
            let spot = Area { y: area.y + place.start, height: place.end - place.start, ..area };
            if canvas.shows(spot) {
                entry.draw(canvas, spot, indent, scrolls && index == page.focus);
            }
        }
    });
}

fn picture_size(canvas: &Canvas, board: &BoardView<'_>, columns: i32, rows: i32) -> CellSize {
    let fits = |size: &CellSize| {
        let (width, height) = board::extent(board, *size, false);
        width <= columns && (height <= rows || size.height == 1)
    };
    let mut sizes = CellSize::choices(board.position.topology().grid(), &canvas.paints);
    sizes.find(fits).unwrap_or(CellSize::SMALLEST)
}

/// Returns the lines that each entry takes, with or without gaps above paragraphs and headings.
fn stack(entries: &[Entry<'_>], indent: Option<i32>, has_gaps: bool) -> Vec<Range<i32>> {
    let mut places: Vec<Range<i32>> = Vec::new();
    for Entry { row, label, text } in entries {
        let has_gap = has_gaps && (row.is_heading() || !row.detail.is_empty());
        let top = places.last().map_or(0, |above| above.end + i32::from(has_gap));
        let lines =
            if indent.is_some() { text.len().max(label.len()) } else { label.len() + text.len() };
        places.push(top..top + lines as i32);
    }
    places
}

impl<'a> Entry<'a> {
    /// Wraps a row's words. The text starts at `indent` beside the label, or under the label if
    /// there is no indent.
    fn new(row: &'a Row, width: i32, indent: Option<i32>) -> Self {
        let text = if row.detail.is_empty() { &row.value } else { &row.detail };
        let mut text = wrap(text, width - indent.unwrap_or(0), width_of);
        text.retain(|line| !line.is_empty());
        Self {
            row,
            label: wrap(&row.label, indent.map_or(width, |indent| indent - 2), width_of),
            text,
        }
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Area, indent: Option<i32>, has_focus: bool) {
        let paints = canvas.paints;
        let mut gutter = area.cut_left(GUTTER);
        if self.row.is_heading() {
            area.cut_right(1);
            return heading(canvas, area, &self.row.label);
        }
        if has_focus {
            canvas.fill(gutter.cut_left(1), (paints.glyphs.border(false).down, paints.faint()));
        }
        let (label_style, text_style) = match self.row.detail.is_empty() {
            true => (paints.plain(), paints.plain().bold()),
            false => (paints.accent().bold(), paints.plain()),
        };
        let mut label = match indent {
            Some(indent) => area.cut_left(indent),
            None => area.cut_top(self.label.len() as i32),
        };
        for line in &self.label {
            canvas.text(label.cut_top(1), line, label_style);
        }
        for line in &self.text {
            canvas.text(area.cut_top(1), line, text_style);
        }
    }
}
