//! A review: the board, and the rows that choose what it shows.

use view::{BoardView, Page, View, layout::Area};

use super::{
    board_layout::{BoardLayout, Wants},
    frame::is_roomy,
};
use crate::{
    board::{self, BoardMemory},
    canvas::{Canvas, Hit},
    widgets::{buttons, header, headline, rows::Rows, scroller::Scroller},
};

const SIDE_WIDTH: i32 = 26;

pub(super) fn draw(
    canvas: &mut Canvas,
    view: &View<'_>,
    page: &Page,
    board: &BoardView<'_>,
    scroller: &mut Scroller,
    memory: &mut BoardMemory,
) {
    let paints = canvas.paints;
    let screen = canvas.area();
    let wants = Wants { side_width: SIDE_WIDTH, strip: 0, strip_without_side: screen.height / 5 };
    let layout = BoardLayout::new(canvas, board, &wants).with_room_for(canvas, &view.message);
    board::draw(canvas, board, layout.size, layout.board, memory);
    if let Some(placement) = memory.placement {
        canvas.claim(placement.window, Hit::NOTHING);
    }
    let controls = Vec::from_iter(view.controls());
    buttons::side_by_side(canvas, &controls, layout.buttons.centred(buttons::length(&controls), 1));

    layout.message(canvas, &view.message, None);
    let rows = |canvas: &mut Canvas, window, scroller: &mut Scroller| {
        Rows::new(&page.rows, window, paints.glyphs).show(canvas, window, page.focus, scroller);
    };
    if let Some(mut side) = layout.side {
        match layout.header {
            Some(bar) => header::draw(canvas, view, bar),
            None => header::beside(canvas, view, &mut side),
        }
        if let Some(headline) = &view.headline {
            headline::draw(canvas, headline, &mut side, if is_roomy(screen) { 5 } else { 3 });
        }
        // Rows have margins of their own, and the scroll bar needs a column on the screen.
        let window = side.inset(-1, 0).overlap(Area { width: screen.width - 1, ..screen });
        rows(canvas, window, scroller);
    } else {
        let bar = layout.header.unwrap_or_default();
        let title = (&*view.title, paints.plain_on(header::paper(view)).bold());
        let headline = view.headline.as_ref().map(headline::in_short).unwrap_or_default();
        header::titled(canvas, view, bar, title, &headline);
        rows(canvas, layout.strip, scroller);
    }
}
