//! The history: steppers that choose what it shows, and then rows under the heads of columns.

use view::{
    Column, Icon, Page, Row, Table, Tone, View,
    layout::{Area, Viewport, columns_that_fit, run_on_cell, texts_in_column, wrap_message},
};

use super::frame;
use crate::{
    paint::{Canvas, Font, Pane, SMALL, Sign},
    widgets::{
        GAP, column,
        row::{self, Surface},
        rows::Rows,
        scrolling::Scrolled,
    },
};

const WIDTH: i32 = 1000;
const ROW_HEIGHT: i32 = 36;
/// The room at the left of each row, for the mark of a win.
const GUTTER: i32 = 32;
/// The height of each small line under a row.
const SMALL_LINE_HEIGHT: i32 = 16;
const MOST_SMALL_LINES: i32 = 3;
const SMALL_LINE_FONT: i32 = 12;
const SORT_MARK: i32 = 14;

pub(super) fn draw(
    canvas: &mut Canvas,
    view: &View<'_>,
    page: &Page,
    table: &Table,
    viewport: &mut Viewport,
) {
    let mut room = frame::draw(canvas, view, WIDTH);
    frame::steady_footer(canvas, view, &mut room, if frame::is_narrow(canvas) { 2 } else { 1 });
    let first = table.choosers;
    choosers(canvas, page, first, &mut room);

    let rows = &page.rows[first..];
    let pitch = canvas.px(ROW_HEIGHT);
    let edge = canvas.px(4);
    let columns = Columns::new(canvas, &table.columns, rows, room.inset(edge, 0));
    let dropped = Vec::from_iter(rows.iter().map(|row| columns.dropped(canvas, row)));
    let small = canvas.px(SMALL_LINE_HEIGHT);
    let heights = Vec::from_iter(dropped.iter().map(|lines| pitch + lines.len() as i32 * small));
    let height = heights.iter().sum();
    let card = room.cut_top(pitch + height + 2 * edge);
    canvas.card(card);
    let mut inside = card.inset(edge, 0);
    columns.draw_heads(canvas, inside.cut_top(pitch));
    canvas.rule(Area { y: inside.y, ..card });

    let focus = page.focus.checked_sub(first);
    // A new choice is read from the top.
    let followed = focus.unwrap_or(0);
    let above = heights.iter().take(followed).sum();
    let scrolled = Scrolled {
        pane: Pane::Page,
        room: inside.inset(0, edge),
        height,
        focus: heights.get(followed).map(|&height| Area::new(0, above, 0, height)),
        paper: canvas.palette.card,
    };
    scrolled.draw(canvas, viewport, |canvas, mut whole| {
        for (index, row) in rows.iter().enumerate() {
            let area = whole.cut_top(heights[index]);
            if canvas.shows(area) {
                row::highlight(canvas, row, area, focus == Some(index));
                canvas.control(area, row.handle);
                columns.draw_row(canvas, row, Area { height: pitch, ..area });
                draw_dropped(canvas, &dropped[index], area);
            }
        }
    });
}

/// Draws the small lines at the bottom of a row's `area`.
fn draw_dropped(canvas: &mut Canvas, lines: &[String], mut area: Area) {
    area.cut_left(canvas.px(GUTTER));
    area.cut_bottom(canvas.px(6));
    for line in lines.iter().rev() {
        let spot = area.cut_bottom(canvas.px(SMALL_LINE_HEIGHT));
        canvas.text(spot, line, canvas.font(SMALL_LINE_FONT), canvas.palette.dim);
    }
}

/// Draws the first `count` rows, side by side if they fit, and takes their room off the top of
/// `room`.
fn choosers(canvas: &mut Canvas, page: &Page, count: usize, room: &mut Area) {
    let gap = canvas.px(GAP);
    if room.width >= count as i32 * canvas.px(220) {
        let mut height = 0;
        for index in 0..count {
            let spot = column(*room, count, gap, index);
            let one = Rows::some(canvas, page, index..index + 1, spot.width, Surface::List);
            one.draw(canvas, spot);
            height = one.height().max(height);
        }
        room.cut_top(height + gap);
    } else {
        let all = Rows::some(canvas, page, 0..count, room.width, Surface::List);
        all.draw(canvas, room.cut_top(all.height() + gap));
    }
}

/// The columns that there is room for.
struct Columns<'a> {
    heads: &'a [Column],
    font: Font,
    /// The width of all the columns together.
    width: i32,
    /// The index of each column that is shown, and its left edge and width.
    shown: Vec<(usize, Area)>,
}

impl<'a> Columns<'a> {
    fn new(canvas: &Canvas, heads: &'a [Column], rows: &[Row], mut area: Area) -> Self {
        let font = canvas.font(if frame::is_narrow(canvas) { SMALL } else { 14 });
        let natural = |index: usize| {
            let cells = texts_in_column(rows, index);
            let widest = cells.map(|cell| canvas.width(cell, font)).max().unwrap_or(0);
            let mark = heads[index].handle.map_or(0, |_| canvas.px(SORT_MARK));
            let head = canvas.width(&heads[index].title, canvas.bold(SMALL)) + mark;
            widest.max(head).min(canvas.px(190))
        };
        area.cut_left(canvas.px(GUTTER));
        area.cut_right(canvas.px(GAP));
        let widths = Vec::from_iter((0..heads.len()).map(natural));
        let indices = columns_that_fit(heads, &widths, canvas.px(GAP), area.width);

        let width = area.width;
        let spare = width - indices.iter().map(|&index| widths[index]).sum::<i32>();
        let gap = (spare / (indices.len() as i32 - 1).max(1)).max(canvas.px(4));
        let place =
            |index: usize| (index, area.cut_left(widths[index] + gap).cut_left(widths[index]));
        Self { heads, font, width, shown: indices.into_iter().map(place).collect() }
    }

    /// Returns what a row has in the dropped columns, as small lines. A figure is named by its
    /// column.
    fn dropped(&self, canvas: &Canvas, row: &Row) -> Vec<String> {
        let is_shown = |index| {
            self.shown.iter().any(|&(shown, _)| shown == index) || run_on_cell(row) == Some(index)
        };
        let cells = self.heads.iter().zip(row.cells()).enumerate();
        let parts = cells.filter(|&(index, (_, cell))| !is_shown(index) && !cell.is_empty());
        let parts = Vec::from_iter(parts.map(|(_, (head, cell))| match head.is_figure {
            true => format!("{} {cell}", head.title),
            false => cell.clone(),
        }));
        if parts.is_empty() {
            return Vec::new();
        }
        let text = Tone::Plain.line(parts.join(" · "));
        let font = canvas.font(SMALL_LINE_FONT);
        let lines =
            wrap_message(&[text], self.width, MOST_SMALL_LINES, |text| canvas.width(text, font));
        lines.into_iter().map(|(line, _)| line).collect()
    }

    fn draw_heads(&self, canvas: &mut Canvas, line: Area) {
        let palette = canvas.palette;
        let font = canvas.bold(SMALL);
        for &(index, span) in &self.shown {
            let head = &self.heads[index];
            let mut spot = Area { y: line.y, height: line.height, ..span };
            if let Some(handle) = head.handle {
                canvas.control(spot.inset(-canvas.px(GAP / 2), 0), handle);
            }
            let ink = if head.is_sorted { palette.accent } else { palette.dim };
            let width = canvas.width(&head.title, font);
            let side = canvas.px(SORT_MARK);
            let (title, mark) = match head.is_figure {
                true => (spot.cut_right(width), spot.cut_right(side)),
                false => (spot.cut_left(width), spot.cut_left(side)),
            };
            canvas.text(title, &head.title, font, ink);
            if head.is_sorted {
                canvas.sign(mark, Icon::Sorted, 12, ink);
            }
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, row: &Row, line: Area) {
        let ink = canvas.palette.tone(row.tone);
        let last = run_on_cell(row);
        if row.tone == Tone::Good {
            canvas.sign(Area { width: canvas.px(GUTTER), ..line }, Sign::Tick, 15, ink);
        }
        for &(index, span) in &self.shown {
            let mut spot = Area { y: line.y, height: line.height, ..span };
            // A text that runs on starts in the next column if its own is dropped.
            if let Some(last) = last.filter(|&last| index >= last) {
                spot.width = line.right() - spot.x;
                return canvas.text(spot, &row.cells()[last], self.font, ink);
            }
            let Some(cell) = row.cells().get(index) else { return };
            if self.heads[index].is_figure {
                canvas.text_right(&mut spot, cell, self.font, ink);
            } else {
                canvas.text(spot, cell, self.font, ink);
            }
        }
    }
}
