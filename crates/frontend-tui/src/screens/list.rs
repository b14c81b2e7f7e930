//! Settings, forms and the lobby: rows, with a panel beside them.

use midend::{
    layout::Area,
    view::{Page, Tone, View},
};

use super::frame::{Frame, is_roomy};
use crate::{
    canvas::Canvas,
    widgets::{headline, panel, rows::Rows, scroller::Scroller},
};

const WIDEST_ROWS: i32 = 66;
const NARROWEST_ROWS: i32 = 40;
const PANEL_WIDTHS: (i32, i32) = (30, 38);

pub(super) fn draw(canvas: &mut Canvas, view: &View<'_>, page: &Page, scroller: &mut Scroller) {
    let (glyphs, screen) = (canvas.paints.glyphs, canvas.area());
    // A form's panel comes and goes as it is filled in, and its rows must stay where they are.
    let panel_width = (screen.width / 3).clamp(PANEL_WIDTHS.0, PANEL_WIDTHS.1);
    let mut frame = Frame::draw(canvas, view, WIDEST_ROWS + panel_width);
    let has_side = frame.room.width >= NARROWEST_ROWS + panel_width && screen.height >= 14;
    let has_panel = !view.panel.is_empty() || view.headline.is_some();
    frame.gap();

    let mut message = view.message.clone();
    if !has_side {
        let first_dim = message.iter().position(|line| line.tone == Tone::Dim);
        let place = first_dim.unwrap_or(message.len());
        message.splice(place..place, panel::notes(&view.panel));
        if let Some(headline) = &view.headline {
            let (line, style) = (frame.room.cut_top(1), canvas.paints.accent().bold());
            canvas.text(line.inset(1, 0), &headline::in_short(headline), style);
        }
    }
    frame.message(canvas, &message, 3);

    let mut room = frame.room;
    let is_form = page.rows.iter().any(|row| row.is_primary);
    if has_side && (has_panel || is_form) {
        let mut side = room.cut_right(panel_width);
        side.cut_left(2);
        if has_panel {
            boxed_panel(canvas, view, side);
        }
    }
    let airy = is_roomy(screen).then(|| Rows::airy(&page.rows, room.width, glyphs));
    let airy = airy.filter(|rows| rows.height() <= room.height);
    let rows = airy.unwrap_or_else(|| Rows::new(&page.rows, room, glyphs));
    rows.show(canvas, room, page.focus, scroller);
}

/// In a box that is as tall as what is in it.
fn boxed_panel(canvas: &mut Canvas, view: &View<'_>, side: Area) {
    let mut inside = side.inset(2, 1);
    if let Some(headline) = &view.headline {
        headline::draw(canvas, headline, &mut inside, 3);
        inside.cut_top(1);
    }
    panel::draw(canvas, &view.panel, &mut inside);
    canvas.outline(Area { height: inside.y + 1 - side.y, ..side }, false, canvas.paints.faint());
}
