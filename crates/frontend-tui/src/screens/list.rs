//! Settings, forms and the lobby: rows, with a panel beside them.

use view::{Item, Page, QrCode, Tone, View, layout::Area};

use super::frame::{Frame, is_roomy};
use crate::{
    canvas::Canvas,
    widgets::{headline, panel, qr_code, rows::Rows, scroller::Scroller},
};

const WIDEST_ROWS: i32 = 70;
const NARROWEST_ROWS: i32 = 40;
const NARROWEST_PANEL: i32 = 30;
const WIDEST_PANEL: i32 = 38;
/// The rows that are kept for a panel, so that the message under it need not move as it grows.
const PANEL_ROWS: i32 = 20;
const MESSAGE_ROWS: i32 = 3;
/// The rows that a panel under a QR code needs in order to have a box.
const CODE_PANEL_ROWS: i32 = 8;
/// The rows of the header, the gap under it, the message and the buttons.
const FRAME_ROWS: i32 = 3 + MESSAGE_ROWS;
/// The further rows that a roomy screen leaves blank.
const MARGIN_ROWS: i32 = 4;

pub(super) fn has_panel(view: &View<'_>) -> bool {
    !view.panel.is_empty() || view.headline.is_some()
}

/// Draws the page. A form's panel comes and goes as the form is filled in, so once the page has
/// `had_panel`, the panel's room is kept and the rows stay put.
pub(super) fn draw(
    canvas: &mut Canvas,
    view: &View<'_>,
    page: &Page,
    had_panel: bool,
    scroller: &mut Scroller,
) {
    let glyphs = canvas.paints.glyphs;
    let screen = canvas.area();
    let side_width = (screen.width / 3).clamp(NARROWEST_PANEL, WIDEST_PANEL);
    let code = view.qr_code.as_ref().filter(|code| has_room_for(code, canvas));
    let (code_width, code_height) = code.map_or((0, 0), |code| qr_code::size(code, canvas.paints));
    let side_width = side_width.max(code_width + 2);
    let has_side =
        had_panel && screen.width - 2 >= NARROWEST_ROWS + side_width && screen.height >= 14;
    let side_width = if has_side { side_width } else { 0 };
    let mut frame = Frame::draw(canvas, view, WIDEST_ROWS + side_width);
    frame.gap();

    let mut message = view.message.clone();
    if !has_side {
        let first_dim = message.iter().position(|line| line.tone == Tone::Dim);
        let place = first_dim.unwrap_or(message.len());
        message.splice(place..place, panel::notes(&view.panel));
        if let Some(headline) = &view.headline {
            let line = frame.room.cut_top(1);
            let style = canvas.paints.accent().bold();
            canvas.text(line.inset(1, 0), &headline::in_short(headline), style);
        }
    }
    let width = frame.room.width - side_width;
    let airy = Rows::airy(&page.rows, width, glyphs);
    let is_airy = airy.height() + MESSAGE_ROWS < frame.room.height;
    let height =
        airy.height().max(if has_side { PANEL_ROWS.max(code_height + CODE_PANEL_ROWS) } else { 0 });
    if is_airy {
        frame.centre(canvas, &message, height);
    }
    if !(is_airy && frame.message_under(canvas, &message, height)) {
        frame.message(canvas, &message, MESSAGE_ROWS);
    }

    let mut room = frame.room;
    let mut side = room.cut_right(side_width);
    if has_side && has_panel(view) {
        side.cut_left(2);
        if let Some(code) = code.filter(|_| code_height <= side.height) {
            qr_code::draw(canvas, code, side.cut_top(code_height));
        }
        if code.is_none() || side.height >= CODE_PANEL_ROWS {
            boxed_panel(canvas, view, side);
        } else {
            bare_panel(canvas, view, side);
        }
    }
    let rows = if is_airy { airy } else { Rows::new(&page.rows, room, glyphs) };
    rows.show(canvas, room, page.focus, scroller);
}

/// Draws the headline and the panel in a box that is just tall enough for them.
fn boxed_panel(canvas: &mut Canvas, view: &View<'_>, side: Area) {
    let mut inside = side.inset(2, 1);
    if let Some(headline) = &view.headline {
        headline::draw(canvas, headline, &mut inside, 3);
        inside.cut_top(1);
    }
    panel::draw(canvas, &view.panel, &mut inside);
    canvas.outline(Area { height: inside.y + 1 - side.y, ..side }, false, canvas.paints.faint());
}

/// Returns whether the whole code fits. Part of a code is no use.
fn has_room_for(code: &QrCode, canvas: &Canvas) -> bool {
    let screen = canvas.area();
    let (width, height) = qr_code::size(code, canvas.paints);
    let taken = FRAME_ROWS + if is_roomy(screen) { MARGIN_ROWS } else { 0 };
    screen.width - 4 >= NARROWEST_ROWS + width && screen.height >= taken + height
}

/// Draws only the headline and the panel's headings, on a line each.
fn bare_panel(canvas: &mut Canvas, view: &View<'_>, mut side: Area) {
    if let Some(headline) = &view.headline {
        canvas.text_centred(
            side.cut_top(1),
            &headline::in_short(headline),
            canvas.paints.plain().bold(),
        );
    }
    for item in &view.panel {
        if let Item::Heading(line) = item {
            canvas.text_centred(side.cut_top(1), &line.text, canvas.paints.tone(line.tone));
        }
    }
}
