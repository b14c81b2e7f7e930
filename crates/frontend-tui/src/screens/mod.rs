//! Where each part of a view goes: a module for each arrangement.

mod article;
mod board_layout;
mod calendar;
mod cards;
mod dashboard;
mod exhibit;
mod frame;
mod game;
mod list;
mod sheet;
mod table;
mod veil;

use veil::Veil;
use view::{Arrangement, Body, Page, View, ViewId, layout::wrap};

use crate::{
    board::BoardMemory,
    canvas::{Canvas, width_of},
    cells::CellLooks,
    paints::Paints,
    widgets::scroller::Scroller,
};

// A smaller terminal gets only a notice.
const LEAST_COLUMNS: i32 = 16;
const LEAST_ROWS: i32 = 6;

/// The kind of screen that is on top, and so takes the keys and the wheel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Top {
    Board,
    Page,
    Sheet,
}

/// What is kept from one frame to the next.
pub(crate) struct Memory {
    pub(crate) top: Top,
    pub(crate) board: BoardMemory,
    pub(crate) page: Scroller,
    pub(crate) sheet: Scroller,
    pub(crate) card_columns: Option<usize>,
    /// The screen that `page` scrolls.
    page_id: ViewId,
    had_panel: bool,
    veil: Veil,
}

impl Memory {
    pub(crate) fn new(paints: Paints) -> Self {
        Self {
            top: Top::Page,
            board: BoardMemory::new(paints),
            page: Scroller::default(),
            sheet: Scroller::default(),
            card_columns: None,
            page_id: ViewId::default(),
            had_panel: false,
            veil: Veil::default(),
        }
    }

    /// Forgets the colours that were worked out for other paints.
    pub(crate) fn repaint(&mut self, paints: Paints) {
        self.board.looks = CellLooks::new(paints);
        self.veil = Veil::default();
    }

    /// Returns the sheet's scroller if a sheet is on top, and otherwise the page's.
    pub(crate) fn scroller(&mut self) -> &mut Scroller {
        if self.top == Top::Sheet { &mut self.sheet } else { &mut self.page }
    }
}

pub(crate) fn draw(canvas: &mut Canvas, view: &View<'_>, memory: &mut Memory) {
    let mut screen = canvas.area();
    memory.board.placement = None;
    if screen.width < LEAST_COLUMNS || screen.height < LEAST_ROWS {
        let notice = if screen.width < 5 { "!" } else { &view.too_small };
        for line in wrap(notice, screen.width, width_of) {
            canvas.text(screen.cut_top(1), line, canvas.paints.plain());
        }
        return;
    }
    match &view.body {
        Body::Board(board) => {
            memory.top = Top::Board;
            game::draw(canvas, view, board, &mut memory.board);
        }
        Body::Page(page) if page.arrangement == Arrangement::Sheet => {
            if memory.top != Top::Sheet {
                memory.sheet = Scroller::default();
            }
            if let Some(behind) = &view.behind {
                draw(canvas, behind, memory);
                memory.veil.draw(canvas);
            }
            memory.top = Top::Sheet;
            sheet::draw(canvas, view, page, &mut memory.sheet);
        }
        Body::Page(page) => whole_page(canvas, view, page, memory),
    }
}

fn whole_page(canvas: &mut Canvas, view: &View<'_>, page: &Page, memory: &mut Memory) {
    memory.top = Top::Page;
    if memory.page_id != view.id {
        memory.page_id = view.id;
        memory.page = Scroller::default();
        memory.had_panel = false;
    }
    memory.had_panel |= list::has_panel(view);
    let scroller = &mut memory.page;
    match (&page.arrangement, &view.exhibit) {
        (&Arrangement::Cards(style), _) => {
            memory.card_columns = Some(cards::draw(canvas, view, page, style, scroller));
        }
        (Arrangement::Table(table), _) => table::draw(canvas, view, page, table, scroller),
        (Arrangement::Calendar(month), _) => calendar::draw(canvas, view, page, month, scroller),
        (&Arrangement::Dashboard { choosers }, _) => {
            dashboard::draw(canvas, view, page, choosers, scroller);
        }
        (Arrangement::Placeholder, _) => dashboard::placeholder(canvas, view, page, scroller),
        (Arrangement::Article, _) => {
            article::draw(canvas, view, page, scroller, &mut memory.board.looks);
        }
        (Arrangement::Exhibit, Some(board)) => {
            exhibit::draw(canvas, view, page, board, scroller, &mut memory.board);
        }
        (Arrangement::List | Arrangement::Sheet | Arrangement::Editor, _)
        | (Arrangement::Exhibit, None) => {
            list::draw(canvas, view, page, memory.had_panel, scroller)
        }
    }
}
