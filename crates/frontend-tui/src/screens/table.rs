//! A table, under the rows that choose what it shows.

use view::{Column, Page, Row, Tone, View, layout::Area};

use super::frame::Frame;
use crate::{
    canvas::{Canvas, width_of},
    widgets::{row, scroller::Scroller},
};

const WIDEST_PAGE: i32 = 110;
const WIDEST_COLUMN: i32 = 22;
const GAPS: (i32, i32) = (2, 6);
/// Left of the first column, for the mark of a win.
const GUTTER: i32 = 2;

/// A column that there is room for.
struct Shown {
    index: usize,
    /// From the left of the table.
    x: i32,
    width: i32,
}

pub(super) fn draw(canvas: &mut Canvas, view: &View<'_>, page: &Page, scroller: &mut Scroller) {
    let mut frame = Frame::draw(canvas, view, WIDEST_PAGE);
    frame.message(canvas, &view.message, 2);
    let first = page.rows.iter().position(|row| !row.cells.is_empty()).unwrap_or(page.rows.len());
    let (choosers, rows) = page.rows.split_at(first);
    frame.gap();
    draw_choosers(canvas, choosers, page.focus, &mut frame.room);
    frame.gap();

    let mut room = frame.room;
    let shown = fit(&page.columns, rows, room.width);
    heads(canvas, &page.columns, &shown, room.cut_top(1));
    let line = page.focus.saturating_sub(first) as i32;
    scroller.show(canvas, room, rows.len() as i32, line..line + 1, |canvas, mut area| {
        for (index, row) in (first..).zip(rows) {
            let line = area.cut_top(1);
            if canvas.shows(line) {
                draw_row(canvas, row, &page.columns, &shown, line, index == page.focus);
            }
        }
    });
}

/// Side by side, or one above another, or with few rows only the one that is nearest the focus.
fn draw_choosers(canvas: &mut Canvas, choosers: &[Row], focus: usize, room: &mut Area) {
    let count = choosers.len() as i32;
    let widths = Vec::from_iter(choosers.iter().map(|row| row::width(row, canvas.paints.glyphs)));
    let share = (room.width + 1) / count.max(1) - 1;
    // Their values change, so the choice of a layout does not go by them.
    if share >= 24 {
        let mut line = room.cut_top(1);
        let lacking = widths.first().map_or(0, |first| (first - share).clamp(0, 4));
        for (index, row) in choosers.iter().enumerate() {
            let width = if index == 0 { share + lacking } else { share - lacking / 2 };
            let spot = line.cut_left(width).cut_left(row::stepper_width(row, canvas.paints.glyphs));
            row::draw(canvas, row, spot, index == focus);
            line.cut_left(1);
        }
        return;
    }
    let has_room = room.height >= 2 * count + 2;
    for (index, row) in choosers.iter().enumerate() {
        if has_room || index == focus.min(choosers.len() - 1) {
            row::draw(canvas, row, room.cut_top(1), index == focus);
        }
    }
}

/// The place of the text that runs on over the empty cells after it, if there is one.
fn running_on(row: &Row) -> Option<usize> {
    let last = row.cells.iter().rposition(|cell| !cell.is_empty())?;
    (last + 2 < row.cells.len()).then_some(last)
}

/// The columns that matter most, spread over the `room`.
fn fit(columns: &[Column], rows: &[Row], room: i32) -> Vec<Shown> {
    let width = |index: usize| {
        let own = rows.iter().filter(|row| running_on(row) != Some(index));
        let cells = own.filter_map(|row| row.cells.get(index)).map(|cell| width_of(cell));
        let head = width_of(&columns[index].title) + 2 * i32::from(columns[index].handle.is_some());
        cells.fold(head, i32::max).min(WIDEST_COLUMN)
    };
    let mut shown =
        Vec::from_iter((0..columns.len()).map(|index| Shown { index, x: 0, width: width(index) }));
    let spare = |shown: &[Shown]| {
        room - GUTTER - 1 + GAPS.0 - shown.iter().map(|one| one.width + GAPS.0).sum::<i32>()
    };
    while spare(&shown) < 0 {
        let rank = |&place: &usize| columns[shown[place].index].rank;
        let Some(place) = (0..shown.len()).filter(|place| rank(place) > 0).max_by_key(rank) else {
            break;
        };
        shown.remove(place);
    }
    let spare = spare(&shown);
    if let Some(first) = shown.first_mut() {
        first.width = (first.width + spare.min(0)).max(0);
    }
    let gap = (GAPS.0 + spare.max(0) / (shown.len() as i32 - 1).max(1)).min(GAPS.1);
    let mut x = GUTTER;
    for column in &mut shown {
        column.x = x;
        x += column.width + gap;
    }
    shown
}

impl Shown {
    fn on(&self, line: Area) -> Area {
        Area { x: line.x + self.x, width: self.width, ..line }.overlap(line)
    }
}

fn heads(canvas: &mut Canvas, columns: &[Column], shown: &[Shown], line: Area) {
    let paints = canvas.paints;
    canvas.clear(line, paints.dim().underlined());
    for place in shown {
        let (column, spot) = (&columns[place.index], place.on(line));
        let mark = paints.glyphs.either('▾', 'v');
        let (title, style) = match (column.is_sorted, column.is_figure) {
            (false, _) => (column.title.clone(), paints.dim()),
            (true, true) => (format!("{mark} {}", column.title), paints.accent()),
            (true, false) => (format!("{} {mark}", column.title), paints.accent()),
        };
        let write = if column.is_figure { Canvas::text_right } else { Canvas::text };
        write(canvas, spot, &title, style.bold().underlined());
        if let Some(handle) = column.handle {
            canvas.claim(spot, handle);
        }
    }
}

fn draw_row(
    canvas: &mut Canvas,
    row: &Row,
    columns: &[Column],
    shown: &[Shown],
    line: Area,
    has_focus: bool,
) {
    let paints = canvas.paints;
    let style = paints.tone_on(row::paper(row, has_focus), row.tone);
    canvas.clear(line, style);
    canvas.claim(line, row.handle);
    // Neither colour nor the column of results can be counted on.
    if row.tone == Tone::Good {
        canvas.put(line.x, line.y, (paints.glyphs.either('✓', '+'), style));
    }
    let running_on = running_on(row);
    for place in shown {
        let spot = place.on(line);
        if let Some(last) = running_on.filter(|&last| last <= place.index) {
            canvas.text(Area { width: line.right() - spot.x, ..spot }, &row.cells[last], style);
            return;
        }
        let write = if columns[place.index].is_figure { Canvas::text_right } else { Canvas::text };
        write(canvas, spot, row.cells.get(place.index).map_or("", String::as_str), style);
    }
}
