//! Help: a small picture, and then terms with their paragraphs.

use view::{
    Page, Row, RowKind, Tone, View,
    layout::{Area, Viewport},
};

use super::frame;
use crate::{
    board::{BoardPane, Framing, Sizing},
    paint::{Align, BODY, Canvas, Pane},
    widgets::{GAP, PADDING, placed, row, scrolling::Scrolled},
};

const WIDTH: i32 = 820;
const CELL: i32 = 52;
/// Where there is room, a term stands beside its paragraph, in a column of this width.
const TERM_WIDTH: i32 = 150;
const ROOMY: i32 = 560;
const MARGIN: i32 = 9;

pub(super) fn draw(
    canvas: &mut Canvas,
    view: &View<'_>,
    page: &Page,
    viewport: &mut Viewport,
    pane: &mut BoardPane,
) {
    let mut room = frame::draw(canvas, view, WIDTH);
    frame::footer(canvas, view, &mut room);
    let gap = canvas.px(GAP);
    let picture = view.exhibit.as_ref().map_or(0, |board| {
        let (_, rows) = board.size();
        (rows as i32 * canvas.px(CELL)).min(room.height / 4) + gap
    });
    let mut areas = Vec::new();
    let mut y = picture;
    for row in &page.rows {
        let height = match row.kind {
            RowKind::Heading => canvas.px(if y == 0 { 28 } else { 44 }),
            _ => Parts::of(canvas, row, Area { height: 0, ..room }).height,
        };
        areas.push(Area::new(0, y, room.width, height));
        y += height;
    }
    let first = page.rows.iter().position(|row| !row.is_heading());
    let focus = areas.get(page.focus).map(|&area| match first == Some(page.focus) {
        true => Area { y: 0, height: area.bottom(), ..area },
        false => area,
    });
    let scrolls = y > room.height;

    Scrolled::page(canvas, room, y, focus).draw(canvas, viewport, |canvas, whole| {
        if let Some(board) = &view.exhibit {
            let sizing = Sizing::Fit { least: 8, most: CELL };
            let framing = Framing { pane: Pane::Exhibit, sizing, has_rulers: false };
            pane.draw(canvas, board, Area { height: picture - gap, ..whole }, framing);
        }
        let mut index = 0;
        for group in page.rows.chunk_by(|one, next| one.is_heading() == next.is_heading()) {
            let first = index;
            let mut top = placed(areas[index], whole);
            index += group.len();
            if group[0].is_heading() {
                row::heading(canvas, &group[0].label, top.cut_bottom(canvas.px(28)));
                continue;
            }
            canvas.card(Area { height: areas[index - 1].bottom() - areas[first].y, ..top });
            for (index, row) in (first..).zip(group) {
                let area = placed(areas[index], whole);
                if index > first {
                    canvas.rule(area.inset(canvas.px(PADDING), 0));
                }
                if canvas.shows(area) {
                    draw_row(canvas, row, area, scrolls && index == page.focus);
                }
            }
        }
    });
}

/// Where a row's two texts go.
struct Parts {
    label: Area,
    /// The paragraph, or else the value.
    rest: Area,
    height: i32,
}

impl Parts {
    /// Lays a row out from the top of `area`.
    fn of(canvas: &Canvas, row: &Row, area: Area) -> Self {
        let margin = canvas.px(MARGIN);
        let bold = canvas.bold(BODY);
        let plain = canvas.font(BODY);
        let mut rest = Area { y: area.y + margin, ..area.inset(canvas.px(PADDING), 0) };
        let height_of = |text: &str, area: Area, font| {
            canvas.paragraphs_height(&[Tone::Plain.line(text)], area.width, font)
        };
        let mut label = rest;
        if row.detail.is_empty() {
            rest = label.cut_right(canvas.width(&row.value, bold).min(label.width / 2));
            label.cut_right(canvas.px(GAP));
            label.height = height_of(&row.label, label, plain);
            rest.height = height_of(&row.value, rest, bold);
        } else {
            let is_roomy = area.width >= canvas.px(ROOMY);
            if is_roomy {
                label = rest.cut_left(canvas.px(TERM_WIDTH));
                rest.cut_left(canvas.px(GAP));
            }
            label.height = height_of(&row.label, label, bold);
            rest.y += if is_roomy { 0 } else { label.height };
            rest.height = height_of(&row.detail, rest, plain);
        }
        Self { label, rest, height: label.bottom().max(rest.bottom()) + margin - area.y }
    }
}

fn draw_row(canvas: &mut Canvas, row: &Row, area: Area, has_focus: bool) {
    if has_focus {
        row::highlight(canvas, row, area.inset(canvas.px(3), canvas.px(3)), true);
    }
    let parts = Parts::of(canvas, row, area);
    let bold = canvas.bold(BODY);
    let plain = canvas.font(BODY);
    let (label_font, rest, rest_font) =
        if row.detail.is_empty() { (plain, &row.value, bold) } else { (bold, &row.detail, plain) };
    canvas.paragraphs(parts.label, &[row.tone.line(&row.label)], label_font, Align::Left);
    canvas.paragraphs(parts.rest, &[Tone::Plain.line(rest)], rest_font, Align::Left);
}
