//! A small card over another screen.

use view::{
    ButtonKind, Page, Row, Tone, View,
    layout::{Area, wrap_message},
};

use crate::{
    canvas::{Canvas, Hit, width_of},
    glyphs::Glyphs,
    widgets::{buttons, plate, row, rows::Rows, scroller::Scroller},
};

const NARROWEST: i32 = 38;
/// The least width of a sheet that has a message.
const NARROWEST_QUESTION: i32 = 52;

pub(super) fn draw(canvas: &mut Canvas, view: &View<'_>, page: &Page, scroller: &mut Scroller) {
    let paints = canvas.paints;
    let screen = canvas.area();
    let back = view.buttons_of(ButtonKind::Back).next();
    canvas.claim(screen, back.map_or(Hit::NOTHING, |button| button.handle.into()));

    let aligned = aligned(&page.rows, paints.glyphs);
    let widest_row = aligned.iter().map(|row| row::width(row, paints.glyphs)).max();
    let least = if view.message.is_empty() { NARROWEST } else { NARROWEST_QUESTION };
    let width = (widest_row.unwrap_or(0) + 6).max(least).min(screen.width);
    let margin = if width >= NARROWEST { 2 } else { 1 };
    let room = Area { width, ..screen }.inset(margin, 1);
    let rows = Rows::new(&aligned, Area { height: room.height / 2, ..room }, paints.glyphs);

    let mut words = view.message.clone();
    if !view.subtitle.is_empty() {
        words.insert(0, Tone::Dim.line(&*view.subtitle));
    }
    let lines = wrap_message(&words, room.width - 2, room.height - rows.height().min(3), width_of);
    let height = lines.len() as i32 + rows.height();
    let gaps = 2 + i32::from(!lines.is_empty());
    let gap = i32::from(height + gaps <= room.height);

    let card = screen.centred(width, height + gap * gaps + 2);
    plate(canvas, card, paints.plain());
    canvas.claim(card, Hit::NOTHING);
    let mut inside = card.inset(margin, 0);
    canvas.text(inside.cut_top(1), &format!(" {} ", view.title), paints.plain().bold());
    let mut edge = inside.cut_bottom(1);
    let all = Vec::from_iter(view.controls().chain(back));
    buttons::side_by_side(canvas, &all, edge.cut_right(buttons::length(&all)));

    let mut inside = inside.inset(0, gap);
    for (text, tone) in &lines {
        canvas.text(inside.cut_top(1).inset(1, 0), text, paints.tone(*tone));
    }
    inside.cut_top(if lines.is_empty() { 0 } else { gap });
    rows.show(canvas, inside, page.focus, scroller);
}

/// Returns the rows with their labels indented to line up, whether or not each has an icon.
fn aligned(rows: &[Row], glyphs: Glyphs) -> Vec<Row> {
    let indent = |row: &Row| width_of(&glyphs.with_icon(row.icon, ""));
    let widest = rows.iter().filter(|row| !row.is_button()).map(indent).max().unwrap_or(0);
    let mut rows = rows.to_vec();
    for row in rows.iter_mut().filter(|row| !row.is_button()) {
        row.label.insert_str(0, &" ".repeat((widest - indent(row)) as usize));
    }
    rows
}
