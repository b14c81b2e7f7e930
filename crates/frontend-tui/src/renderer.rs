//! Where each part of a view goes.

use midend::{
    Target,
    layout::{Area, Axis, Viewport, flow, wrap_message},
    view::{BoardView, Body, Button, Item, Line, Look, Page, Tone, View},
};
use ratatui_core::buffer::Buffer;

use crate::{
    board::extent,
    canvas::{Canvas, Hit, width_of},
    cells::CellLooks,
    device::Device,
    emit,
    paints::Paints,
};

const SMALLEST: (i32, i32) = (16, 6);
/// On a larger terminal, the screen keeps to about this size, in the middle.
const USUAL: (i32, i32) = (80, 24);
const LARGEST_PAGE: (i32, i32) = (96, 32);
const BOARD_PANEL: i32 = 18;
const PAGE_PANEL: i32 = 30;
const MESSAGE_ROWS: i32 = 5;

/// Lays views out as characters, and remembers what the terminal shows.
pub struct Renderer {
    pub(crate) device: Device,
    pub(crate) canvas: Canvas,
    cells: CellLooks,
    shown: Option<Buffer>,
    board: Viewport,
    page: Viewport,
    is_board: bool,
}

impl Renderer {
    /// Takes its colours from `NO_COLOR`, `COLORTERM`, `TERM` and `COLORFGBG`.
    pub fn from_environment() -> Self {
        Self::on(Device::detect())
    }

    /// For a terminal whose `TERM` is `name`, whatever this process's environment says.
    pub fn for_terminal(name: &str) -> Self {
        Self::on(Device::named(name))
    }

    fn on(device: Device) -> Self {
        let paints = Paints::new(device, Look::default());
        Self {
            device,
            canvas: Canvas::new(0, 0, paints),
            cells: CellLooks::new(paints),
            shown: None,
            board: Viewport::default(),
            page: Viewport::default(),
            is_board: false,
        }
    }

    /// Draws `view` at a size in columns and rows, for [`Renderer::take_changes`] to hand over.
    pub fn draw(&mut self, view: &View<'_>, width: u16, height: u16) {
        let mut paints = self.canvas.paints;
        if (paints.device, paints.look) != (self.device, view.look) {
            paints = Paints::new(self.device, view.look);
            self.cells = CellLooks::new(paints);
        }
        self.canvas = Canvas::new(width, height, paints);
        let screen = self.canvas.area();
        self.is_board = matches!(view.body, Body::Board(_));
        match &view.body {
            _ if screen.width < SMALLEST.0 || screen.height < SMALLEST.1 => {
                let notice = if screen.width < 5 { "!" } else { &view.too_small };
                let mut area = screen;
                for line in midend::layout::wrap(notice, area.width, width_of) {
                    self.canvas.text(area.cut_top(1), line, self.canvas.paints.plain());
                }
            }
            Body::Board(board) => self.board_screen(view, board, screen),
            Body::Page(page) => self.page_screen(view, page, screen),
        }
    }

    /// The escape sequences that bring the terminal up to date with the last drawing.
    pub fn take_changes(&mut self) -> String {
        let changes = emit::changes(self.shown.as_ref(), &self.canvas.buffer);
        self.shown = Some(self.canvas.buffer.clone());
        changes
    }

    /// What was drawn at a column and row, counted from 0.
    pub fn target(&self, column: u16, row: u16) -> Target {
        self.hit(column, row).target()
    }

    pub(crate) fn hit(&self, column: u16, row: u16) -> Hit {
        self.canvas.hit(column.into(), row.into())
    }

    pub(crate) fn forget_screen(&mut self) {
        self.shown = None;
    }

    pub(crate) fn scroll(&mut self, by: (i32, i32)) {
        self.viewport().scroll(by);
    }

    pub(crate) fn jump(&mut self, axis: Axis, along: f32) {
        self.viewport().jump(axis, along);
    }

    fn viewport(&mut self) -> &mut Viewport {
        if self.is_board { &mut self.board } else { &mut self.page }
    }

    /// The board's place depends on no message or button, so it never moves under the pointer.
    fn board_screen(&mut self, view: &View<'_>, board: &BoardView<'_>, screen: Area) {
        let (width, height) = extent(board);
        let mut frame =
            screen.centred((width + BOARD_PANEL + 1).max(USUAL.0), (height + 9).max(USUAL.1));
        let mut header = frame.cut_top(1);
        self.canvas.gauges(board, &mut header);
        self.title(&view.title, header);
        self.buttons(&view.buttons, frame.cut_bottom(if screen.height < 16 { 1 } else { 2 }));

        let has_panel = frame.width >= (width + BOARD_PANEL).min(64) && frame.height >= 10;
        let mut message = view.message.clone();
        if !has_panel {
            message.splice(message.len().min(1)..message.len().min(1), summary(&view.panel));
        }
        let spare = (frame.height - height).clamp(1, MESSAGE_ROWS);
        let timeline_rows = i32::from(board.timeline.is_some());
        let most = spare.max(MESSAGE_ROWS.min(screen.height / 5)) - timeline_rows;
        let lines = wrap_message(&message, frame.width - 2, most.max(1), width_of);
        let mut footer = frame.cut_bottom(spare.max(lines.len() as i32 + timeline_rows));
        if let Some(timeline) = &board.timeline {
            self.canvas.timeline(timeline, footer.cut_top(1).inset(1, 0));
        }
        footer.cut_top((footer.height > lines.len() as i32).into());
        self.message(&lines, footer);

        let panel_width = if has_panel { BOARD_PANEL } else { 0 };
        let scroll_bar = i32::from(height > frame.height);
        let mut body = frame.centred(width + scroll_bar + panel_width, frame.height);
        let mut panel = body.cut_right(panel_width);
        panel.cut_left(2);
        let scroll_bar = i32::from(width + scroll_bar > body.width);
        panel.cut_top((panel.height - height.max(12)).max(0) / 2);
        self.canvas.panel(&view.panel, panel);
        let room = body.centred(body.width, height + scroll_bar);
        self.canvas.board(board, room, &mut self.board, &mut self.cells);
    }

    fn page_screen(&mut self, view: &View<'_>, page: &Page, screen: Area) {
        let mut frame = screen.centred(LARGEST_PAGE.0, LARGEST_PAGE.1);
        let gap = i32::from(frame.height >= 16);
        self.title(&view.title, frame.cut_top(1 + gap));
        let places = flow(&button_widths(&view.buttons), 1, frame.width - 1);
        let button_rows = places.last().map_or(0, |&(_, row)| row + 1);
        self.buttons(&view.buttons, frame.cut_bottom(button_rows.min(frame.height / 4)));
        let lines = wrap_message(&view.message, frame.width - 2, frame.height / 3, width_of);
        self.message(&lines, frame.cut_bottom((lines.len() as i32).max(2 * gap) + gap));
        frame.cut_bottom(gap);
        if frame.width >= 2 * PAGE_PANEL + 8 {
            self.canvas.panel(&view.panel, frame.cut_right(PAGE_PANEL).inset(1, 0));
        }
        self.canvas.page(page, frame, &mut self.page);
    }

    fn title(&mut self, title: &str, area: Area) {
        self.canvas.text(area.inset(1, 0), title, self.canvas.paints.accent().bold());
    }

    fn message(&mut self, lines: &[(String, Tone)], area: Area) {
        let mut area = area.inset(1, 0);
        for (text, tone) in lines {
            self.canvas.text(area.cut_top(1), text, self.canvas.paints.tone(*tone));
        }
    }

    fn buttons(&mut self, buttons: &[Button], mut area: Area) {
        area.cut_left(1);
        let widths = button_widths(buttons);
        for ((button, &width), (x, y)) in
            buttons.iter().zip(&widths).zip(flow(&widths, 1, area.width))
        {
            if y < area.height {
                let mut spot = Area::new(area.x + x, area.y + y, width, 1);
                let (key, label) = self.canvas.paints.button(button.on || button.hovered);
                self.canvas.claim(spot, button.handle);
                self.canvas.rule(spot, " ", label);
                spot.cut_left(1);
                self.canvas.text(spot, &button.key, key);
                self.canvas.text_right(spot, &format!("{} ", button.label), label);
            }
        }
    }
}

fn button_widths(buttons: &[Button]) -> Vec<i32> {
    let width = |Button { key, label, .. }: &Button| width_of(format!("{key} {label}").trim()) + 2;
    buttons.iter().map(width).collect()
}

/// The panel's figures on one line, for a terminal with no room for the panel.
fn summary(panel: &[Item]) -> Option<Line> {
    let figure = |item: &Item| match item {
        Item::Fact { label, value } => Some(format!("{label} {value}")),
        _ => None,
    };
    let figures: Vec<_> = panel.iter().filter_map(figure).collect();
    (!figures.is_empty()).then(|| Tone::Plain.line(figures.join("  ")))
}
