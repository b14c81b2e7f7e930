//! The review: a board with words about it, and rows that choose what it shows.

use midend::{
    layout::{Area, Viewport},
    view::{BoardView, Page, View},
};

use super::frame;
use crate::{
    board::{BoardPane, Framing, Sizing},
    paint::{Align, BODY, Canvas, Pane},
    widgets::{GAP, headline, row::Setting, rows::Rows, scrolling::Scrolled},
};

const SIDE_WIDTH: i32 = 280;
const MESSAGE_LINES: i32 = 4;
/// It takes no clicks, so its cells may be small.
const SIZING: Sizing = Sizing::Fit { least: 12, most: 64 };

pub(super) fn draw(
    canvas: &mut Canvas,
    view: &View<'_>,
    page: &Page,
    viewport: &mut Viewport,
    pane: &mut BoardPane,
) {
    let mut room = frame::draw(canvas, view, frame::FULL_WIDTH);
    let (gap, font) = (canvas.px(GAP), canvas.font(BODY));
    let is_upright = frame::is_upright(canvas);
    let message_height = (MESSAGE_LINES * font.line_height() + gap).min(room.height / 4);
    let mut main = if is_upright {
        let board = view.exhibit.as_ref().map_or(0, |board| natural_height(canvas, board, room));
        room.cut_top(board.min(room.height * 9 / 20) + message_height)
    } else {
        let side = canvas.px(SIDE_WIDTH).min(room.width * 2 / 5);
        let main = room.cut_left(room.width - side - gap);
        room.cut_left(gap);
        main
    };

    let mut message = main.cut_bottom(message_height);
    if let Some(board) = &view.exhibit {
        let framing = Framing { pane: Pane::Exhibit, sizing: SIZING, has_rulers: view.look.rulers };
        let cells = pane.draw(canvas, board, main, framing);
        let top = cells.bottom() + gap;
        message = Area { y: top, height: message.bottom() - top, ..message };
    }
    canvas.paragraphs(
        message.centred(canvas.px(760), message.height),
        &view.message,
        font,
        Align::Centre,
    );

    let size = if is_upright { 30 } else { 40 };
    let top = view.headline.as_ref().map_or(0, |headline| headline::height(canvas, headline, size));
    let rows = Rows::all(canvas, page, room.width, Setting::List);
    let (space, height) = (canvas.px(6), top + canvas.px(6) + rows.height());
    let scrolled = Scrolled::page(canvas, room, height, rows.focus(top + space));
    scrolled.draw(canvas, viewport, |canvas, mut whole| {
        if let Some(headline) = &view.headline {
            headline::card(canvas, headline, whole.cut_top(top), size);
        }
        whole.cut_top(space);
        rows.draw(canvas, whole);
    });
}

/// About what the board needs if it takes the whole width of `room`.
fn natural_height(canvas: &Canvas, board: &BoardView<'_>, room: Area) -> i32 {
    let (columns, rows) = board.size();
    (room.width * rows as i32 / columns as i32 + canvas.px(GAP)).max(canvas.px(160))
}
