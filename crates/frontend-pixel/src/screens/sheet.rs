//! A small card over another screen.

use view::{ButtonKind, Icon, Page, Target, View, layout::Viewport};

use super::frame;
use crate::{
    paint::{Align, BODY, Canvas, Pane},
    widgets::{
        GAP, PADDING,
        row::Surface,
        rows::Rows,
        scrolling::{BAR, Scrolled},
    },
};

const WIDTH: i32 = 400;
const TITLE_HEIGHT: i32 = 36;
const SUBTITLE_HEIGHT: i32 = 22;

/// Draws the sheet over whatever has been drawn.
pub(super) fn draw(canvas: &mut Canvas, view: &View<'_>, page: &Page, viewport: &mut Viewport) {
    let palette = canvas.palette;
    let window = canvas.window();
    let gap = canvas.px(GAP);
    let back = view.buttons_of(ButtonKind::Back).next();
    canvas.picture.darken();
    canvas.forget_controls();
    if let Some(back) = back {
        canvas.control(window, back.handle);
    }

    let mut room = window.inset(gap, gap);
    let width = canvas.px(WIDTH).min(room.width);
    let edge = canvas.px(BAR);
    let indent = canvas.px(PADDING);
    let has_icons = page.rows.iter().any(|row| row.icon.is_some());
    let rows = Rows::all(canvas, page, width - 2 * edge, Surface::Sheet { has_icons });
    let font = canvas.font(BODY);
    let message = match canvas.paragraphs_height(&view.message, width - 2 * (edge + indent), font) {
        0 => 0,
        height => height + gap,
    };
    let subtitle = if view.subtitle.is_empty() { 0 } else { canvas.px(SUBTITLE_HEIGHT) };
    let head = canvas.px(TITLE_HEIGHT) + subtitle + canvas.px(6);
    let height = head + message + rows.height() + 2 * edge;
    if frame::is_narrow(canvas) && frame::is_upright(canvas) {
        // At the bottom, the sheet is near the buttons that opened it, and near a thumb.
        room = room.cut_bottom(height);
    }
    let card = room.centred(width, height);
    canvas.card(card);
    canvas.targets.push((card, Target::Nothing));

    let mut inside = card.inset(edge, edge);
    let mut head = inside.cut_top(head);
    head.cut_left(indent);
    let mut title = head.cut_top(canvas.px(TITLE_HEIGHT));
    if let Some(back) = back {
        let spot = title.cut_right(canvas.px(TITLE_HEIGHT + 14));
        canvas.sign(spot, Icon::Quit, 20, if back.hovered { palette.accent } else { palette.dim });
        canvas.control(spot, back.handle);
    }
    let title_font = canvas.fitted(&view.title, canvas.bold(20), title.width);
    canvas.text(title, &view.title, title_font, palette.text);
    canvas.text(head.cut_top(subtitle), &view.subtitle, canvas.font(14), palette.dim);

    let scrolled = Scrolled {
        pane: Pane::Sheet,
        room: inside,
        height: message + rows.height(),
        focus: rows.focus(message),
        paper: palette.card,
    };
    scrolled.draw(canvas, viewport, |canvas, mut whole| {
        canvas.paragraphs(
            whole.cut_top(message).inset(indent, 0),
            &view.message,
            font,
            Align::Left,
        );
        rows.draw(canvas, whole);
    });
}
