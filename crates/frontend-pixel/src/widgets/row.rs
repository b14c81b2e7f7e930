//! One row of a list: a link, a switch, a stepper, a box to type in, or a heading.

use view::{
    Handle, Icon, Rgb, Row, RowKind, Tone,
    layout::{Area, tail, wrap_message},
};

use super::{PADDING, button};
use crate::paint::{BODY, Canvas, Font, SMALL};

pub(crate) const HEIGHT: i32 = 42;
/// The height of a row that is only to be read.
const TEXT_HEIGHT: i32 = 34;
const BUTTON_HEIGHT: i32 = 48;
const HEADING_HEIGHT: i32 = 26;
const DETAIL_HEIGHT: i32 = 18;
const BAR_HEIGHT: i32 = 12;
const SWITCH_WIDTH: i32 = 44;
const ARROW_WIDTH: i32 = 32;

/// What a row is drawn on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Surface {
    /// The row is on a card that it shares with its neighbours.
    List,
    /// The row is on a sheet, where its value is the name of a key. If any row there has an icon,
    /// all leave room for one.
    Sheet { has_icons: bool },
}

fn indent(canvas: &Canvas, row: &Row, surface: Surface) -> i32 {
    let has_room = row.icon.is_some() || surface == Surface::Sheet { has_icons: true };
    if has_room { canvas.px(button::ICON_ROOM) } else { 0 }
}

pub(crate) fn height(canvas: &Canvas, row: &Row, width: i32, surface: Surface) -> i32 {
    let units = match row.kind {
        _ if row.is_button() => return canvas.px(BUTTON_HEIGHT),
        RowKind::Heading => return canvas.px(HEADING_HEIGHT),
        RowKind::Text { .. } => TEXT_HEIGHT,
        _ => HEIGHT,
    };
    let font = canvas.font(BODY);
    let inside = width - 2 * canvas.px(PADDING);
    let room = inside - indent(canvas, row, surface) - end_width(canvas, row, inside, surface);
    let second_line = if canvas.width(&row.label, font) > room { font.line_height() } else { 0 };
    canvas.px(units) + second_line + under_height(canvas, row)
}

/// Returns the height of the detail and the bar.
fn under_height(canvas: &Canvas, row: &Row) -> i32 {
    let detail = if row.detail.is_empty() { 0 } else { DETAIL_HEIGHT };
    let has_bar = matches!(row.kind, RowKind::Text { progress: Some(_) });
    canvas.px(detail + if has_bar { BAR_HEIGHT } else { 0 })
}

/// Returns the width of all that is right of the label. `inside` is the row's width within its
/// padding.
fn end_width(canvas: &Canvas, row: &Row, inside: i32, surface: Surface) -> i32 {
    let font = canvas.font(BODY);
    let spare = inside - canvas.width(&row.label, font) - indent(canvas, row, surface);
    let value = match surface {
        Surface::Sheet { .. } => button::key_width(canvas, &row.value),
        Surface::List if row.value.is_empty() => 0,
        Surface::List => canvas.width(&row.value, canvas.bold(BODY)) + canvas.px(8),
    };
    match row.kind {
        RowKind::Switch { .. } => value + canvas.px(SWITCH_WIDTH + 8),
        // A stepper's width does not follow its value, so that its arrows stay under the pointer.
        RowKind::Stepper { .. } => spare.min(canvas.px(210)).max(inside * 2 / 5),
        RowKind::Entry(_) if value + canvas.px(16) > inside * 3 / 5 => spare.max(inside * 3 / 5),
        RowKind::Entry(_) => inside * 3 / 5,
        _ => value.min(spare.max(inside / 2)),
    }
}

pub(crate) fn draw(canvas: &mut Canvas, row: &Row, area: Area, has_focus: bool, surface: Surface) {
    let palette = canvas.palette;
    if row.is_heading() {
        return heading(canvas, &row.label, area);
    }
    canvas.control(area, row.handle);
    if row.is_button() {
        return as_button(canvas, row, area, has_focus);
    }
    let paper = highlight(canvas, row, area.inset(canvas.px(3), canvas.px(3)), has_focus);

    let mut inside = area.inset(canvas.px(PADDING), 0);
    let mut under = inside.cut_bottom(under_height(canvas, row));
    under.y -= canvas.px(6);
    if !row.detail.is_empty() {
        let mut line = under.cut_top(canvas.px(DETAIL_HEIGHT));
        line.cut_left(indent(canvas, row, surface));
        canvas.text(line, &row.detail, canvas.font(SMALL), palette.dim);
    }
    let accent = if row.tone == Tone::Plain { palette.accent } else { palette.tone(row.tone) };
    if let RowKind::Text { progress: Some(progress) } = row.kind {
        canvas.bar(under.centred(under.width, canvas.px(6)), progress, (accent, canvas.track()));
    }

    let end = inside.cut_right(end_width(canvas, row, inside.width, surface));
    let has_caret = has_focus && row.typing().is_some();
    draw_end(canvas, row, end, paper, surface, has_caret);
    let mut before = inside.cut_left(indent(canvas, row, surface));
    if let Some(icon) = row.icon {
        button::labelled_icon(canvas, &mut before, icon, accent);
    }
    let font = canvas.font(BODY);
    let lines = wrap_message(&[row.tone.line(&row.label)], inside.width, 2, |text| {
        canvas.width(text, font)
    });
    let mut label = inside.centred(inside.width, lines.len() as i32 * font.line_height());
    for (text, tone) in lines {
        canvas.text(label.cut_top(font.line_height()), &text, font, palette.tone(tone));
    }
    let is_link = matches!(row.kind, RowKind::Link { .. });
    let is_bare_link = is_link && row.value.is_empty() && row.icon.is_none();
    let spare = inside.width - canvas.width(&row.label, font);
    if is_bare_link && surface == Surface::List && spare > canvas.px(16) {
        canvas.sign(inside.cut_right(canvas.px(14)), Icon::Forward, 14, palette.dim);
    }
}

pub(crate) fn heading(canvas: &mut Canvas, label: &str, area: Area) {
    canvas.text(area.inset(canvas.px(4), 0), label, canvas.bold(14), canvas.palette.dim);
}

/// Shows the focus and the pointer, and returns the colour that the row then has.
pub(crate) fn highlight(canvas: &mut Canvas, row: &Row, area: Area, has_focus: bool) -> Rgb {
    let palette = canvas.palette;
    let acts = !row.is_text();
    if !(has_focus || (row.hovered && acts)) {
        return palette.card;
    }
    let paper = palette.card.mix(palette.surface, if has_focus && acts { 0.8 } else { 0.55 });
    canvas.slab(area, paper);
    if has_focus && acts {
        canvas.ring(area, 2, palette.accent);
    }
    paper
}

fn as_button(canvas: &mut Canvas, row: &Row, area: Area, has_focus: bool) {
    let palette = canvas.palette;
    let (paper, ink) = if row.is_primary() {
        (button::filled(&palette, row.hovered), palette.background)
    } else {
        (if row.hovered { palette.surface } else { palette.card }, palette.accent)
    };
    canvas.slab(area, paper);
    if !row.is_primary() {
        canvas.ring(area, 1, ink);
    }
    if has_focus {
        canvas.ring(area.inset(canvas.px(3), canvas.px(3)), 2, paper.mix(ink, 0.75));
    }
    let font = canvas.bold(16);
    let width = indent(canvas, row, Surface::List) + canvas.width(&row.label, font);
    let mut inside = area.inset(canvas.px(PADDING), 0).centred(width, area.height);
    if let Some(icon) = row.icon {
        button::labelled_icon(canvas, &mut inside, icon, ink);
    }
    canvas.text(inside, &row.label, font, ink);
}

fn draw_end(
    canvas: &mut Canvas,
    row: &Row,
    mut area: Area,
    paper: Rgb,
    surface: Surface,
    has_caret: bool,
) {
    let palette = canvas.palette;
    match row.kind {
        RowKind::Stepper { less, more, .. } => {
            return stepper(canvas, row, area, [less, more], has_caret);
        }
        RowKind::Entry(_) => {
            area.cut_left(canvas.px(8));
            let field = area.centred(area.width, canvas.px(28));
            canvas.slab(field, palette.background);
            canvas.ring(field, 1, palette.edge.mix(palette.dim, 0.3));
            let inside = field.inset(canvas.px(8), 0);
            return typed(canvas, &row.value, inside, canvas.font(BODY), has_caret);
        }
        RowKind::Switch { is_on } => switch(canvas, area.cut_right(canvas.px(SWITCH_WIDTH)), is_on),
        RowKind::Heading
        | RowKind::Text { .. }
        | RowKind::Link { .. }
        | RowKind::Primary
        | RowKind::Secondary
        | RowKind::Card(_)
        | RowKind::Cells { .. } => {}
    }
    match surface {
        Surface::Sheet { .. } => {
            let is_link = matches!(row.kind, RowKind::Link { .. });
            area.cut_right(if is_link { 0 } else { canvas.px(8) });
            button::key(canvas, &mut area, &row.value, (palette.dim, paper));
        }
        Surface::List if row.is_text() => {
            canvas.text_right(&mut area, &row.value, canvas.bold(BODY), palette.text)
        }
        Surface::List => canvas.text_right(&mut area, &row.value, canvas.font(BODY), palette.dim),
    }
}

fn stepper(
    canvas: &mut Canvas,
    row: &Row,
    mut area: Area,
    [less, more]: [Handle; 2],
    has_caret: bool,
) {
    let side = canvas.px(ARROW_WIDTH);
    // The last arrow reaches into the padding, so that its tip lines up with the other rows' ends.
    area.x += canvas.px(8);
    for (arrow, sign, handle) in
        [(area.cut_left(side), Icon::Back, less), (area.cut_right(side), Icon::Forward, more)]
    {
        canvas.sign(arrow, sign, 18, canvas.palette.accent);
        canvas.control(arrow, handle);
    }
    if has_caret {
        let width = canvas.width(&row.value, canvas.bold(BODY));
        typed(canvas, &row.value, area.centred(width, area.height), canvas.bold(BODY), true);
    } else {
        let font = canvas.fitted(&row.value, canvas.bold(BODY), area.width);
        canvas.text_centred(area, &row.value, font, canvas.palette.text);
    }
}

/// Draws a value that is being typed, with its end in sight.
fn typed(canvas: &mut Canvas, value: &str, area: Area, font: Font, has_caret: bool) {
    let shown = tail(value, area.width, |text| canvas.width(text, font));
    canvas.text(area, shown, font, canvas.palette.text);
    if has_caret {
        let caret = Area { x: area.x + canvas.width(shown, font) + 1, width: canvas.px(2), ..area };
        canvas.picture.fill(caret.centred(caret.width, canvas.px(18)), canvas.palette.accent);
        canvas.caret = caret;
    }
}

/// Draws a switch, which is filled when on and hollow when off, so that more than colour tells
/// which.
fn switch(canvas: &mut Canvas, area: Area, on: bool) {
    let palette = canvas.palette;
    let mut track = area.centred(area.width, canvas.px(24));
    if on {
        canvas.pill(track, palette.accent);
        let knob = track.cut_right(track.height).inset(canvas.px(3), canvas.px(3));
        canvas.pill(knob, palette.card);
    } else {
        let ink = palette.dim.mix(palette.card, 0.2);
        canvas.pill(track, palette.card);
        canvas.picture.outline(track, i32::MAX, canvas.px(2), ink);
        canvas.pill(track.cut_left(track.height).inset(canvas.px(6), canvas.px(6)), ink);
    }
}
