//! The review: a board with words about it, and rows that choose what it shows.

use view::{
    BoardView, Page, View,
    layout::{Area, Viewport},
};

use super::frame;
use crate::{
    board::{BoardPane, Framing, Sizing},
    paint::{Align, BODY, Canvas, Pane},
    widgets::{GAP, headline, row::Surface, rows::Rows, scrolling::Scrolled},
};

const SIDE_WIDTH: i32 = 280;
const MESSAGE_LINES: i32 = 4;
/// The board takes no clicks, so its cells may be small. In an upright window, though, a wide board
/// does better to scroll.
const LEAST_CELL: i32 = 12;
const LEAST_UPRIGHT_CELL: i32 = 16;
const LARGEST_CELL: i32 = 64;

pub(super) fn draw(
    canvas: &mut Canvas,
    view: &View<'_>,
    page: &Page,
    viewport: &mut Viewport,
    pane: &mut BoardPane,
) {
    let mut room = frame::draw(canvas, view, frame::FULL_WIDTH);
    let gap = canvas.px(GAP);
    let font = canvas.font(BODY);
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
        let least = if is_upright { LEAST_UPRIGHT_CELL } else { LEAST_CELL };
        let sizing = Sizing::Fit { least, most: LARGEST_CELL };
        let framing = Framing { pane: Pane::Exhibit, sizing, has_rulers: view.look.rulers };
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
    let mut headline = view.headline.as_ref();
    let mut top = headline.map_or(0, |headline| headline::height(canvas, headline, size));
    // The minimap stays in sight as the rows scroll, and the headline beside it.
    let has_map = pane.scrolls() && room.height >= top + canvas.px(140);
    if let Some((board, beside)) = view.exhibit.as_ref().zip(headline).filter(|_| has_map) {
        let mut line = room.cut_top(top);
        let most = Area { width: line.width * 2 / 5, ..line };
        let (width, _) = pane.minimap_size(canvas, most);
        let card = line.cut_right(width);
        pane.draw_minimap(canvas, board, card, Pane::Exhibit);
        line.cut_right(gap);
        headline::card(canvas, beside, line, size);
        headline = None;
        top = 0;
    }
    let rows = Rows::all(canvas, page, room.width, Surface::List);
    let space = canvas.px(6);
    let height = top + space + rows.height();
    let scrolled = Scrolled::page(canvas, room, height, rows.focus(top + space));
    scrolled.draw(canvas, viewport, |canvas, mut whole| {
        if let Some(headline) = headline {
            headline::card(canvas, headline, whole.cut_top(top), size);
        }
        whole.cut_top(space);
        rows.draw(canvas, whole);
    });
}

/// Returns roughly the height that the board needs if it takes the whole width of `room`, or
/// scrolls across.
fn natural_height(canvas: &Canvas, board: &BoardView<'_>, room: Area) -> i32 {
    let (columns, rows) = board.size();
    if room.width / (columns as i32) < canvas.px(LEAST_UPRIGHT_CELL) {
        return rows as i32 * canvas.px(2 * LEAST_UPRIGHT_CELL);
    }
    (room.width * rows as i32 / columns as i32 + canvas.px(GAP)).max(canvas.px(160))
}
