//! Settings, forms and the lobby: rows, with the panel beside or below them.

use midend::{
    layout::{Area, Viewport},
    view::{Page, View},
};

use super::frame;
use crate::{
    paint::{Align, Canvas},
    widgets::{
        GAP, PADDING, headline,
        panel::{self, Strip},
        row::Setting,
        rows::Rows,
        scrolling::Scrolled,
    },
};

const ROWS_WIDTH: i32 = 640;
const SIDE_WIDTH: i32 = 300;
const HEADLINE_SIZE: i32 = 40;

pub(super) fn draw(
    canvas: &mut Canvas,
    view: &View<'_>,
    page: &Page,
    viewport: &mut Viewport,
    has_panel: bool,
) {
    let has_side = has_panel && !frame::is_narrow(canvas);
    let mut room = frame::draw(canvas, view, ROWS_WIDTH + if has_side { SIDE_WIDTH } else { 0 });
    let gap = canvas.px(GAP);
    if has_side {
        beside(canvas, view, room.cut_right(canvas.px(SIDE_WIDTH).min(room.width * 2 / 5)));
        room.cut_right(canvas.px(20));
    }
    // With no side, the headline scrolls with the rows, and the panel follows them.
    let headline = view.headline.as_ref().filter(|_| !has_side);
    let top =
        headline.map_or(0, |headline| headline::height(canvas, headline, HEADLINE_SIZE) + gap);
    let rows = Rows::all(canvas, page, room.width, Setting::List);
    let (height, padding) = (top + rows.height(), canvas.px(PADDING));
    let strip = Strip::new(canvas, &view.panel, room.width - 2 * padding);
    let strip_height = match has_side || strip.height == 0 {
        true => 0,
        false => (strip.height + 2 * canvas.px(10) + gap).min(room.height * 3 / 10),
    };
    let message_height = frame::message_height(canvas, view, room);

    let shown = room.cut_top(height.min(room.height - strip_height - message_height));
    let focus = rows.focus(top).map(|focus| match page.focus {
        0 => Area { y: 0, height: focus.bottom(), ..focus },
        _ => focus,
    });
    Scrolled::page(canvas, shown, height, focus).draw(canvas, viewport, |canvas, mut whole| {
        if let Some(headline) = headline {
            headline::card(canvas, headline, whole.cut_top(top).cut_top(top - gap), HEADLINE_SIZE);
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

fn beside(canvas: &mut Canvas, view: &View<'_>, mut area: Area) {
    let padding = canvas.px(PADDING);
    if let Some(headline) = &view.headline {
        let card = area.cut_top(headline::height(canvas, headline, HEADLINE_SIZE));
        headline::card(canvas, headline, card, HEADLINE_SIZE);
        area.cut_top(canvas.px(GAP));
    }
    if view.panel.is_empty() {
        return;
    }
    let width = area.width - 2 * padding;
    let (height, strip) =
        (panel::height(canvas, &view.panel, width), Strip::new(canvas, &view.panel, width));
    let fits = height + 2 * padding <= area.height;
    let card = area.cut_top(if fits { height } else { strip.height } + 2 * padding);
    canvas.card(card);
    if fits {
        panel::draw(canvas, &view.panel, &mut card.inset(padding, padding));
    } else {
        strip.draw(canvas, card.inset(padding, padding));
    }
}
