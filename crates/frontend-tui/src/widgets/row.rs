//! One row of a list, a form or a sheet.

use view::{
    Handle, Row, RowKind, Tone,
    layout::{Area, tail},
};

use super::{bars, heading};
use crate::{
    canvas::{Canvas, width_of},
    glyphs::Glyphs,
    paints::Paper,
};

/// The width between a stepper's arrows, where there is room.
const STEPPER_WIDTH: i32 = 15;
const ARROW_WIDTH: i32 = 2;
const NARROWEST_ENTRY: i32 = 10;

pub(crate) fn paper(row: &Row, has_focus: bool) -> Paper {
    match row.kind {
        RowKind::Text { .. } if has_focus => Paper::Raised,
        RowKind::Text { .. } => Paper::Page,
        _ if has_focus => Paper::Lit,
        _ if row.hovered || row.is_button() => Paper::Raised,
        _ => Paper::Page,
    }
}

/// Returns whether the row is a link that nothing else would tell from a label.
fn needs_arrow(row: &Row, glyphs: Glyphs) -> bool {
    let has_icon = row.icon.is_some() && glyphs == Glyphs::Full;
    matches!(row.kind, RowKind::Link { .. }) && row.value.is_empty() && !has_icon
}

/// Returns a width at which a stepper's arrows stay put as its value changes, and stay close to its
/// label.
pub(crate) fn stepper_width(row: &Row, glyphs: Glyphs) -> i32 {
    width(row, glyphs) + (STEPPER_WIDTH - width_of(&row.value)).max(0)
}

/// Returns the least width in which the row fits on one line, with its margins.
pub(crate) fn width(row: &Row, glyphs: Glyphs) -> i32 {
    let value = width_of(&row.value);
    let control = match row.kind {
        _ if needs_arrow(row, glyphs) => 1,
        RowKind::Switch { .. } if value > 0 => value + 5,
        RowKind::Switch { .. } => 3,
        RowKind::Stepper { .. } => value + 1 + 2 * ARROW_WIDTH,
        RowKind::Entry(_) => NARROWEST_ENTRY,
        _ => value,
    };
    width_of(&glyphs.with_icon(row.icon, &row.label)) + i32::from(control > 0) + control + 2
}

/// Returns the lines that the row takes. A detail has a line of its own, as does a value that has
/// no room beside its label.
pub(crate) fn height(row: &Row, room: i32, glyphs: Glyphs) -> i32 {
    let can_stack = match row.kind {
        RowKind::Heading | RowKind::Switch { .. } => false,
        RowKind::Stepper { .. } | RowKind::Entry(_) => true,
        _ => !row.value.is_empty(),
    };
    1 + i32::from(can_stack && width(row, glyphs) > room) + i32::from(!row.detail.is_empty())
}

pub(crate) fn draw(canvas: &mut Canvas, row: &Row, area: Area, has_focus: bool) {
    if row.is_heading() {
        return heading(canvas, area.inset(1, 0), &row.label);
    }
    let paints = canvas.paints;
    let paper = paper(row, has_focus);
    let mut style = paints.tone_on(paper, row.tone);
    if has_focus && row.is_text() && !paints.has_theme() {
        style = style.underlined();
    }
    canvas.clear(area, paints.plain_on(paper));
    canvas.claim(area, row.handle);
    let mut area = area.inset(1, 0);
    if !row.detail.is_empty() && area.height > 1 {
        canvas.text(area.cut_bottom(1), &row.detail, paints.tone_on(paper, Tone::Dim));
    }
    let label = paints.glyphs.with_icon(row.icon, &row.label);
    if row.is_button() && row.value.is_empty() {
        let label = if paints.has_theme() { label } else { format!("[ {label} ]") };
        canvas.text_centred(area, &label, paints.accent_on(paper).bold());
        return;
    }

    let mut line = area.cut_top(1);
    let whole = line;
    if area.height > 0 {
        draw_value(canvas, row, &mut area, 0, has_focus);
    } else {
        draw_value(canvas, row, &mut line, width_of(&label) + 1, has_focus);
    }
    canvas.text(line.cut_left(width_of(&label)), &label, style);
    if let RowKind::Text { progress: Some(share) } = row.kind {
        let middle = whole.centred(whole.width / 3, 1).overlap(line.inset(1, 0));
        bars::meter(canvas, middle, share, paper);
    }
}

/// Draws the value at the right of `line`, and takes its room off. The label's width is left if
/// possible.
fn draw_value(canvas: &mut Canvas, row: &Row, line: &mut Area, label_width: i32, has_focus: bool) {
    let paints = canvas.paints;
    let paper = paper(row, has_focus);
    let plain = paints.plain_on(paper);
    let dim = paints.tone_on(paper, Tone::Dim);
    let has_caret = has_focus && row.typing().is_some();
    let caret = if has_caret { paints.glyphs.either("▎", "|") } else { "" };
    let value = format!("{}{caret}", row.value);
    let room = (line.width - label_width).max(line.width / 2);
    match row.kind {
        _ if needs_arrow(row, paints.glyphs) => {
            let arrow = paints.glyphs.either(" ›", " >");
            canvas.text(line.cut_right(ARROW_WIDTH), arrow, paints.accent_on(paper).bold());
        }
        RowKind::Heading
        | RowKind::Text { .. }
        | RowKind::Link { .. }
        | RowKind::Primary
        | RowKind::Secondary
        | RowKind::Card(_)
        | RowKind::Cells { .. } => {
            let style = if row.is_text() { plain.bold() } else { dim };
            canvas.text(line.cut_right(width_of(&value).min(room)), &value, style);
        }
        RowKind::Switch { is_on } => {
            // A key stays in line with those of the other rows.
            if !value.is_empty() {
                canvas.text_right(line.cut_right(width_of(&value) + 2), &value, dim);
            }
            let (mark, style) = match is_on {
                true => (paints.glyphs.either("[✓]", "[x]"), paints.accent_on(paper).bold()),
                false => ("[ ]", dim),
            };
            canvas.text_right(line.cut_right(4), mark, style);
        }
        RowKind::Stepper { less, more, .. } => {
            let width = width_of(&value).max(STEPPER_WIDTH) + 2 * ARROW_WIDTH;
            stepper(canvas, &value, [less, more], line.cut_right(width.min(room)), paper);
        }
        RowKind::Entry(_) => {
            let field = line.cut_right(room.min(line.width * 3 / 5).max(room.min(NARROWEST_ENTRY)));
            canvas.clear(field, plain.underlined());
            canvas.text(field, tail(&value, field.width, width_of), plain.underlined());
        }
    }
}

fn stepper(canvas: &mut Canvas, value: &str, handles: [Handle; 2], mut area: Area, paper: Paper) {
    let paints = canvas.paints;
    let spots = [area.cut_left(ARROW_WIDTH), area.cut_right(ARROW_WIDTH)];
    let arrows = paints.glyphs.either(["‹ ", " ›"], ["< ", " >"]);
    for ((spot, arrow), handle) in spots.into_iter().zip(arrows).zip(handles) {
        canvas.text(spot, arrow, paints.accent_on(paper).bold());
        canvas.claim(spot, handle);
    }
    canvas.text_centred(area, value, paints.plain_on(paper));
}
