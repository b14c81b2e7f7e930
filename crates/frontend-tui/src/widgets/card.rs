//! One card: a level, a way to race, or the one obvious thing to do.

use view::{
    Card, Progress, Row, Tone,
    layout::{Area, wrap},
};

use super::{bars, row, shape::Shape};
use crate::{
    canvas::{Canvas, width_of},
    paints::Paper,
};

/// The shape is left out if it would leave fewer columns than this for the words.
const NARROWEST_TEXT: i32 = 17;

/// Draws a box with the name in its top edge, and the best time and the progress in its bottom
/// edge.
pub(crate) fn draw(canvas: &mut Canvas, row: &Row, card: &Card, area: Area, has_focus: bool) {
    let paints = canvas.paints;
    canvas.claim(area, row.handle);
    if card.is_primary && paints.has_theme() {
        return primary(canvas, row, card, area, has_focus);
    }
    let edge = if has_focus || row.hovered { paints.accent() } else { paints.faint() };
    canvas.outline(area, has_focus, edge);
    let mut inside = area.inset(1, 0);
    let (mut top, mut bottom) = (inside.cut_top(1), inside.cut_bottom(1));

    if let Some(handle) = card.more {
        let button = top.cut_right(3);
        canvas.text(button, paints.glyphs.either(" … ", " + "), paints.accent().bold());
        canvas.claim(button, handle);
    }
    // If there is a value, the icon goes with the value and not the name.
    let name = paints.glyphs.with_icon(row.icon.filter(|_| row.value.is_empty()), &row.label);
    let paper = if has_focus { Paper::Lit } else { Paper::Page };
    canvas.text(top, &format!(" {name} "), paints.tone_on(paper, row.tone).bold());
    if !row.value.is_empty() {
        let value = format!(" {} ", paints.glyphs.with_icon(row.icon, &row.value));
        canvas.text(bottom.cut_right(width_of(&value)), &value, paints.tone(Tone::Good));
    }
    if let Some(Progress { share, percent }) = card.progress {
        let percent = format!(" {percent}% ");
        canvas.text(bottom.cut_left(width_of(&percent)), &percent, paints.accent().bold());
        bars::meter(canvas, bottom, share, Paper::Page);
    }

    let mut inside = inside.inset(1, 0);
    shape(canvas, card, &mut inside, Paper::Page);
    let detail = wrap(&row.detail, inside.width, width_of);
    let badge_rows = (card.badges.len() as i32).min(inside.height - 1);
    let mut text = inside.centred(inside.width, detail.len() as i32 + badge_rows);
    if detail.len() as i32 + badge_rows > text.height {
        canvas.text(text.cut_top(1), &row.detail, paints.dim());
    } else {
        for line in detail {
            canvas.text(text.cut_top(1), line, paints.dim());
        }
    }
    badges(canvas, card, text, Paper::Page);
}

/// Draws the primary card as a solid block of colour, as wide as the page.
fn primary(canvas: &mut Canvas, row: &Row, card: &Card, mut area: Area, has_focus: bool) {
    let paints = canvas.paints;
    let paper = row::paper(row, has_focus);
    if area.height >= 4 {
        let (top, bottom) = (area.cut_top(1), area.cut_bottom(1));
        if paints.glyphs.has_blocks() {
            canvas.fill(top, ('▄', paints.edge_of(paper)));
            canvas.fill(bottom, ('▀', paints.edge_of(paper)));
        }
    }
    canvas.clear(area, paints.plain_on(paper));
    let mut inside = area.inset(2, 0);
    shape(canvas, card, &mut inside, paper);
    let mut text = inside.centred(inside.width, 2);
    let (mut first, mut second) = (text.cut_top(1), text.cut_top(1));

    let name = paints.glyphs.with_icon(row.icon, &row.label);
    canvas.text(first.cut_left(width_of(&name) + 3), &name, paints.accent_on(paper).bold());
    if let Some(Progress { share, .. }) = card.progress {
        bars::meter(canvas, first.cut_right(inside.width / 3), share, paper);
    }
    // A rule that could surprise matters more than the size.
    let first_badge = card.badges.first().map_or(0, |badge| width_of(&badge.text));
    if width_of(&row.detail) + 3 + first_badge <= second.width || first_badge == 0 {
        let spot = second.cut_left(width_of(&row.detail) + 3);
        canvas.text(spot, &row.detail, paints.tone_on(paper, Tone::Dim));
    }
    badges(canvas, card, second, paper);
}

/// Draws the outline of the card's board, and takes its room off the left of `inside`.
fn shape(canvas: &mut Canvas, card: &Card, inside: &mut Area, paper: Paper) {
    let paints = canvas.paints;
    let gap = if inside.height > 2 { 2 } else { 1 };
    let width = (5 * inside.height / 2).min(inside.width - NARROWEST_TEXT - gap);
    if let Some(board) = card.shape.as_ref().filter(|_| width >= 3) {
        let room = inside.cut_left(width);
        inside.cut_left(gap);
        Shape::fine(board, room, paints.glyphs).draw(canvas, room, paints.accent_on(paper));
    }
}

/// Draws one badge on each row, and on the last row as many as fit whole.
fn badges(canvas: &mut Canvas, card: &Card, mut area: Area, paper: Paper) {
    let mut line = area.cut_top(1);
    for (place, badge) in card.badges.iter().enumerate() {
        if place > 0 && area.height > 0 {
            line = area.cut_top(1);
        } else if place > 0 && width_of(&badge.text) > line.width {
            return;
        }
        let mut style = canvas.paints.tone_on(paper, badge.tone);
        let mut text = badge.text.clone();
        if badge.tone == Tone::Bad {
            style = style.bold().reversed();
            if width_of(&text) + 2 <= line.width {
                text = format!(" {text} ");
            }
        }
        canvas.text(line.cut_left(width_of(&text) + 2), &text, style);
    }
}
