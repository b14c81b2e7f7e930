//! Where each part of a view goes: one module for a board, and one for each arrangement.

mod article;
mod calendar;
mod cards;
mod dashboard;
mod exhibit;
mod frame;
mod game;
mod list;
mod sheet;
mod table;

use view::{Arrangement, Body, Page, View, ViewId, layout::Viewport};

use crate::{
    board::BoardPane,
    paint::{Canvas, Pane},
};

/// What lasts from one frame to the next.
#[derive(Default)]
pub(crate) struct Screens {
    pub(crate) board: BoardPane,
    pub(crate) exhibit: BoardPane,
    page: PageState,
    sheet: Viewport,
    /// How many cards went on a line, if the last frame had any.
    pub(crate) card_columns: Option<usize>,
}

/// What is remembered about the page on show, until another takes its place.
#[derive(Default)]
struct PageState {
    id: ViewId,
    viewport: Viewport,
    /// A form loses its panel while it is wrong, and its rows must not move for that.
    has_had_panel: bool,
    placing: list::Placing,
}

impl Screens {
    /// Draws a view. `screen_scale` is the number of pixels to a unit of the player's cell size.
    pub(crate) fn draw(&mut self, canvas: &mut Canvas, view: &View<'_>, screen_scale: f32) {
        match &view.body {
            Body::Page(page) if page.arrangement == Arrangement::Sheet => {
                if let Some(behind) = &view.behind {
                    self.draw_screen(canvas, behind, screen_scale);
                }
                self.hide();
                sheet::draw(canvas, view, page, &mut self.sheet);
            }
            _ => {
                self.sheet = Viewport::default();
                self.draw_screen(canvas, view, screen_scale);
                game::draw_cover(canvas, view, &self.board);
            }
        }
    }

    /// Stops everything that was drawn from taking input.
    pub(crate) fn hide(&mut self) {
        self.board.hide();
        self.card_columns = None;
    }

    pub(crate) fn viewport(&mut self, pane: Pane) -> &mut Viewport {
        match pane {
            Pane::Page => &mut self.page.viewport,
            Pane::Sheet => &mut self.sheet,
            Pane::Board => &mut self.board.viewport,
            Pane::Exhibit => &mut self.exhibit.viewport,
        }
    }

    fn draw_screen(&mut self, canvas: &mut Canvas, view: &View<'_>, screen_scale: f32) {
        match &view.body {
            Body::Board(board) => game::draw(canvas, view, board, &mut self.board, screen_scale),
            Body::Page(page) => self.draw_page(canvas, view, page),
        }
    }

    fn draw_page(&mut self, canvas: &mut Canvas, view: &View<'_>, page: &Page) {
        if view.id != self.page.id {
            self.page = PageState { id: view.id, ..PageState::default() };
        }
        self.page.has_had_panel |= !view.panel.is_empty() || view.headline.is_some();

        let viewport = &mut self.page.viewport;
        let exhibit = &mut self.exhibit;
        match &page.arrangement {
            &Arrangement::Cards(style) => {
                self.card_columns = Some(cards::draw(canvas, view, page, style, viewport))
            }
            Arrangement::Table(table) => table::draw(canvas, view, page, table, viewport),
            Arrangement::Calendar(month) => calendar::draw(canvas, view, page, month, viewport),
            Arrangement::Article => article::draw(canvas, view, page, viewport, exhibit),
            Arrangement::Exhibit => exhibit::draw(canvas, view, page, viewport, exhibit),
            &Arrangement::Dashboard { choosers } => {
                dashboard::draw(canvas, view, page, choosers, viewport);
            }
            Arrangement::Placeholder => dashboard::placeholder(canvas, view, page),
            Arrangement::List | Arrangement::Sheet | Arrangement::Editor => list::draw(
                canvas,
                view,
                page,
                viewport,
                &mut self.page.placing,
                self.page.has_had_panel,
            ),
        }
    }
}
