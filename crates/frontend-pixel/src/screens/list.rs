//! Settings, forms and the lobby: rows, with the panel beside or below them.

use view::{
    Page, View,
    layout::{Area, Viewport},
};

use super::frame;
use crate::{
    paint::{Align, Canvas},
    widgets::{
        GAP, PADDING, headline,
        panel::{self, Strip},
        qr_code,
        row::Surface,
        rows::Rows,
        scrolling::Scrolled,
    },
};

const ROWS_WIDTH: i32 = 640;
const SIDE_WIDTH: i32 = 300;
const HEADLINE_SIZE: i32 = 40;
/// The height that is kept free under a short form, for its message and any buttons.
const FOOT: i32 = 128;
/// The further height that is kept free for a panel under the form.
const PANEL_FOOT: i32 = 96;

/// How far down a short form stands.
#[derive(Default)]
pub(super) struct Placing {
    /// The window for which the distance was chosen.
    window: Area,
    drop: i32,
}

impl Placing {
    /// Returns how far down the form stands, which is half of the `spare` height at first. Rows
    /// that come and go later move the form only if they would not fit.
    fn drop(&mut self, window: Area, spare: i32) -> i32 {
        if self.window != window {
            *self = Self { window, drop: spare / 2 };
        }
        self.drop = self.drop.min(spare).max(0);
        self.drop
    }
}

pub(super) fn draw(
    canvas: &mut Canvas,
    view: &View<'_>,
    page: &Page,
    viewport: &mut Viewport,
    placing: &mut Placing,
    has_panel: bool,
) {
    let has_side = has_panel && !frame::is_narrow(canvas);
    let mut room = frame::draw(canvas, view, ROWS_WIDTH + if has_side { SIDE_WIDTH } else { 0 });
    let gap = canvas.px(GAP);
    let side = has_side.then(|| {
        let side = room.cut_right(canvas.px(SIDE_WIDTH).min(room.width * 2 / 5));
        room.cut_right(canvas.px(20));
        side
    });
    // With no side, the cards scroll with the rows, and the panel follows them.
    let top = if has_side { 0 } else { cards_height(canvas, view, room.width) };
    let rows = Rows::all(canvas, page, room.width, Surface::List);
    let height = top + rows.height();
    let padding = canvas.px(PADDING);
    let strip = Strip::new(canvas, &view.panel, room.width - 2 * padding);
    let strip_height = match has_side || strip.height == 0 {
        true => 0,
        false => (strip.height + 2 * canvas.px(10) + gap).min(room.height * 3 / 10),
    };
    let mut message_height = frame::message_height(canvas, view, room);

    let foot = canvas.px(FOOT + if has_panel && !has_side { PANEL_FOOT } else { 0 });
    let drop = placing.drop(canvas.window(), canvas.window().bottom() - room.y - height - foot);
    if drop > 0 {
        room.cut_top(drop);
        message_height = message_height.min(room.height - height - strip_height).max(0);
    }
    if let Some(side) = side {
        beside(canvas, view, side, drop);
    }

    let shown = room.cut_top(height.min(room.height - strip_height - message_height));
    let focus = rows.focus(top).map(|focus| match page.focus {
        0 => Area { y: 0, height: focus.bottom(), ..focus },
        _ => focus,
    });
    Scrolled::page(canvas, shown, height, focus).draw(canvas, viewport, |canvas, mut whole| {
        if !has_side {
            cards(canvas, view, &mut whole);
        }
        rows.draw(canvas, whole);
    });
    if strip_height > 0 {
        let card = room.cut_top(strip_height).cut_bottom(strip_height - gap);
        canvas.card(card);
        strip.draw(canvas, card.inset(padding, canvas.px(10)));
    }
    frame::message(canvas, view, room, Align::Left);
}

/// Returns the height of the QR code and the headline, each with a gap under it.
fn cards_height(canvas: &Canvas, view: &View<'_>, width: i32) -> i32 {
    let code = view.qr_code.as_ref().map(|code| qr_code::height(canvas, code, width));
    let headline = view.headline.as_ref().map(|one| headline::height(canvas, one, HEADLINE_SIZE));
    code.into_iter().chain(headline).map(|height| height + canvas.px(GAP)).sum()
}

/// Draws the QR code and the headline, and takes their room off the top of `area`.
fn cards(canvas: &mut Canvas, view: &View<'_>, area: &mut Area) {
    if let Some(code) = &view.qr_code {
        qr_code::card(canvas, code, area.cut_top(qr_code::height(canvas, code, area.width)));
        area.cut_top(canvas.px(GAP));
    }
    if let Some(headline) = &view.headline {
        let card = area.cut_top(headline::height(canvas, headline, HEADLINE_SIZE));
        headline::card(canvas, headline, card, HEADLINE_SIZE);
        area.cut_top(canvas.px(GAP));
    }
}

/// Draws the cards and the panel beside the rows. They stand as far down as the rows `drop`, if
/// they then fit.
fn beside(canvas: &mut Canvas, view: &View<'_>, mut area: Area, drop: i32) {
    let padding = canvas.px(PADDING);
    let width = area.width - 2 * padding;
    let height = panel::height(canvas, &view.panel, width);
    let top = cards_height(canvas, view, area.width);
    area.cut_top(drop.min(area.height - top - height - 2 * padding));
    cards(canvas, view, &mut area);
    if view.panel.is_empty() {
        return;
    }
    let strip = Strip::new(canvas, &view.panel, width);
    let fits = height + 2 * padding <= area.height;
    let card = area.cut_top(if fits { height } else { strip.height } + 2 * padding);
    canvas.card(card);
    if fits {
        panel::draw(canvas, &view.panel, &mut card.inset(padding, padding));
    } else {
        strip.draw(canvas, card.inset(padding, padding));
    }
}
