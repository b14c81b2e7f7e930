//! The [`Renderer`] turns views into escape sequences, and finds what is under the pointer.

use ratatui_core::buffer::Buffer;
use view::{Key, Look, Target, View, layout::Axis};

use crate::{
    canvas::{Canvas, Hit, Jump},
    device::Device,
    emit,
    paints::Paints,
    screens::{self, Memory, Top},
};

/// Lays views out as characters, and remembers what the terminal shows.
pub struct Renderer {
    pub(crate) device: Device,
    pub(crate) canvas: Canvas,
    pub(crate) memory: Memory,
    shown: Option<Buffer>,
}

impl Renderer {
    /// Returns a renderer that takes its colours from `NO_COLOR`, `COLORTERM`, `TERM` and
    /// `COLORFGBG`, and its symbols from the locale.
    pub fn from_environment() -> Self {
        Self::on(Device::detect())
    }

    /// Returns a renderer for a terminal whose `TERM` is `name`, whatever the environment says.
    pub fn for_terminal(name: &str) -> Self {
        Self::on(Device::named(name))
    }

    fn on(device: Device) -> Self {
        let paints = Paints::new(device, Look::default());
        Self { device, canvas: Canvas::new(0, 0, paints), memory: Memory::new(paints), shown: None }
    }

    /// Draws `view` at a size in columns and rows, for [`Renderer::take_changes`] to hand over.
    pub fn draw(&mut self, view: &View<'_>, width: u16, height: u16) {
        let mut paints = self.canvas.paints;
        let mut look = view.look;
        look.ascii |= !self.device.is_utf8;
        if (paints.device, paints.look) != (self.device, look) {
            paints = Paints::new(self.device, look);
            self.memory.repaint(paints);
        }
        self.canvas = Canvas::new(width, height, paints);
        screens::draw(&mut self.canvas, view, &mut self.memory);
    }

    /// Returns the escape sequences that bring the terminal up to date with the last drawing.
    pub fn take_changes(&mut self) -> String {
        let changes = emit::changes(self.shown.as_ref(), &self.canvas.buffer);
        self.shown = Some(self.canvas.buffer.clone());
        changes
    }

    /// Returns what was drawn at a column and row, counted from 0.
    pub fn target(&self, column: u16, row: u16) -> Target {
        self.hit(column, row).target()
    }

    pub(crate) fn hit(&self, column: u16, row: u16) -> Hit {
        self.canvas.hit(column.into(), row.into())
    }

    /// Returns the position for [`Input::PointerAt`](view::Input::PointerAt), if a board is on top.
    pub(crate) fn pointer_at(&self, column: u16, row: u16) -> Option<(i32, i32)> {
        if self.memory.top != Top::Board {
            return None;
        }
        Some(self.memory.board.placement?.pointer_at(column.into(), row.into()))
    }

    /// Returns how many cards were drawn on a line, if any were.
    pub(crate) fn card_columns(&self) -> Option<usize> {
        self.memory.card_columns
    }

    /// Forgets what the terminal shows, so that the next frame is written whole.
    pub(crate) fn forget_screen(&mut self) {
        self.shown = None;
    }

    /// Scrolls whatever is at a column and row.
    pub(crate) fn scroll(&mut self, (column, row): (u16, u16), by: (i32, i32)) {
        let memory = &mut self.memory;
        let is_over_board = (memory.board.placement)
            .is_some_and(|placement| placement.window.contains(column.into(), row.into()));
        match memory.top {
            Top::Sheet => memory.sheet.viewport.scroll(by),
            Top::Page if !is_over_board => memory.page.viewport.scroll(by),
            Top::Page | Top::Board => memory.board.viewport.scroll(by),
        }
    }

    pub(crate) fn jump(&mut self, jump: Jump) {
        match jump {
            Jump::Page(along) => self.memory.scroller().viewport.jump(Axis::Down, along),
            Jump::Board(axis, along) => self.memory.board.viewport.jump(axis, along),
            Jump::Minimap(across, down) => {
                self.memory.board.viewport.jump(Axis::Across, across);
                self.memory.board.viewport.jump(Axis::Down, down);
            }
        }
    }

    /// Scrolls by a row for Up or Down, if the focused item is too tall for its window and has more
    /// in that direction. Returns false if the key is left for the app.
    pub(crate) fn scroll_within_focus(&mut self, key: Key) -> bool {
        let by = match key {
            Key::Up => -1,
            Key::Down => 1,
            _ => return false,
        };
        self.memory.top != Top::Board && self.memory.scroller().scroll_within_focus(by)
    }
}
