//! A table, under the rows that choose what it shows.

use view::{
    Column, Page, Row, Table, Tone, View,
    layout::{Area, columns_that_fit, run_on_cell, texts_in_column},
};

use super::frame::Frame;
use crate::{
    canvas::{Canvas, width_of},
    widgets::{row, scroller::Scroller},
};

const WIDEST_PAGE: i32 = 110;
const WIDEST_COLUMN: i32 = 22;
const LEAST_GAP: i32 = 2;
const WIDEST_GAP: i32 = 6;
/// The room left of the first column, for the mark of a win.
const GUTTER: i32 = 2;

/// A column that there is room for.
struct Shown {
    index: usize,
    /// The distance from the left of the table.
    x: i32,
    width: i32,
}

pub(super) fn draw(
    canvas: &mut Canvas,
    view: &View<'_>,
    page: &Page,
    table: &Table,
    scroller: &mut Scroller,
) {
    let mut frame = Frame::draw(canvas, view, WIDEST_PAGE);
    frame.message(canvas, &view.message, 2);
    let first = table.choosers;
    let (choosers, rows) = page.rows.split_at(first);
    frame.gap();
    draw_choosers(canvas, choosers, page.focus, &mut frame.room);
    frame.gap();

    let mut room = frame.room;
    let shown = fit(&table.columns, rows, room.width);
    heads(canvas, &table.columns, &shown, room.cut_top(1));
    let line = page.focus.saturating_sub(first) as i32;
    scroller.show(canvas, room, rows.len() as i32, line..line + 1, |canvas, mut area| {
        for (index, row) in (first..).zip(rows) {
            let line = area.cut_top(1);
            if canvas.shows(line) {
                draw_row(canvas, row, &table.columns, &shown, line, index == page.focus);
            }
        }
    });
}

/// Draws the choosers side by side, or else one above another. If rows are scarce, only the one
/// nearest the focus is drawn.
fn draw_choosers(canvas: &mut Canvas, choosers: &[Row], focus: usize, room: &mut Area) {
    let count = choosers.len() as i32;
    let widths = Vec::from_iter(choosers.iter().map(|row| row::width(row, canvas.paints.glyphs)));
    let share = (room.width + 1) / count.max(1) - 1;
    // The choosers' values change, so the choice of a layout does not go by their widths.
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

/// Returns the columns that matter most, spread over a table of this width.
fn fit(columns: &[Column], rows: &[Row], table_width: i32) -> Vec<Shown> {
    let width_needed = |(index, column): (usize, &Column)| {
        let head = width_of(&column.title) + 2 * i32::from(column.handle.is_some());
        texts_in_column(rows, index).map(width_of).fold(head, i32::max).min(WIDEST_COLUMN)
    };
    let widths = Vec::from_iter(columns.iter().enumerate().map(width_needed));
    let room = table_width - GUTTER - 1;
    let indices = columns_that_fit(columns, &widths, LEAST_GAP, room);

    let gaps = indices.len() as i32 - 1;
    let spare = room - gaps * LEAST_GAP - indices.iter().map(|&index| widths[index]).sum::<i32>();
    let gap = (LEAST_GAP + spare.max(0) / gaps.max(1)).min(WIDEST_GAP);
    let mut shown = Vec::new();
    let mut x = GUTTER;
    for index in indices {
        // If even these columns are too wide, the first is cut short.
        let cut = if shown.is_empty() { (-spare).max(0) } else { 0 };
        let width = (widths[index] - cut).max(0);
        shown.push(Shown { index, x, width });
        x += width + gap;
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
        let column = &columns[place.index];
        let spot = place.on(line);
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
    // A win has a mark, since the terminal may lack colour and the column of results may be
    // dropped.
    if row.tone == Tone::Good {
        canvas.put(line.x, line.y, (paints.glyphs.either('✓', '+'), style));
    }
    let running_on = run_on_cell(row);
    for place in shown {
        let spot = place.on(line);
        if let Some(last) = running_on.filter(|&last| last <= place.index) {
            canvas.text(Area { width: line.right() - spot.x, ..spot }, &row.cells()[last], style);
            return;
        }
        let write = if columns[place.index].is_figure { Canvas::text_right } else { Canvas::text };
        write(canvas, spot, row.cells().get(place.index).map_or("", String::as_str), style);
    }
}
