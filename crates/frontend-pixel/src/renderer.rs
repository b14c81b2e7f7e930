//! Where each part of a view goes.

use midend::{
    Target,
    layout::{Area, Axis, Viewport, flow, wrap_message},
    view::{BoardView, Body, Line, Page, Timeline, Tone, View},
};

use crate::{
    board::BoardPane,
    canvas::{Canvas, Icon},
};

/// At this size of window, a unit of the design is one pixel.
pub(crate) const DESIGN_SIZE: (f32, f32) = (1200.0, 720.0);
const SMALLEST: (usize, usize) = (280, 200);
const MESSAGE_LINE: i32 = 23;
const WHEEL_STEP: i32 = 90;

/// Lays views out as pixels.
#[derive(Default)]
pub struct Renderer {
    canvas: Canvas,
    board: BoardPane,
    page: Viewport,
    is_board: bool,
}

impl Renderer {
    /// Draws `view` at a size in pixels, or only a notice if that is too small.
    pub fn draw(&mut self, view: &View<'_>, width: usize, height: usize) {
        let scale =
            (width as f32 / DESIGN_SIZE.0 * 1.15).min(height as f32 / DESIGN_SIZE.1).max(0.62);
        self.canvas.begin(view.look, scale, width, height);
        self.board.hide();
        self.is_board = matches!(view.body, Body::Board(_));
        let window = self.canvas.picture.area();
        let margin = self.canvas.px(16);
        match &view.body {
            _ if width < SMALLEST.0 || height < SMALLEST.1 => {
                self.canvas.text_centred(
                    window,
                    &view.too_small,
                    self.canvas.font(16),
                    self.canvas.palette.text,
                );
            }
            Body::Board(board) => self.board_screen(view, board, window.inset(margin, margin / 2)),
            Body::Page(page) => self.page_screen(view, page, window.inset(margin, margin)),
        }
    }

    /// The last drawing as `0xAARRGGBB`, row by row.
    pub fn pixels(&self) -> &[u32] {
        &self.canvas.picture.pixels
    }

    /// What was drawn at a pixel.
    pub fn target(&self, x: i32, y: i32) -> Target {
        match self.canvas.controls.iter().rfind(|(area, _)| area.contains(x, y)) {
            Some(&(_, handle)) => Target::Control(handle),
            None => self.board.cell_at(x, y).map_or(Target::Nothing, Target::Cell),
        }
    }

    /// The foot of the caret.
    pub(crate) fn caret(&self) -> (i32, i32) {
        (self.canvas.caret.x, self.canvas.caret.bottom())
    }

    pub(crate) fn scroll_bar_at(&self, (x, y): (i32, i32)) -> Option<Axis> {
        self.canvas
            .scroll_bars
            .iter()
            .find(|(track, _)| track.contains(x, y))
            .map(|&(_, axis)| axis)
    }

    pub(crate) fn drag(&mut self, axis: Axis, (x, y): (i32, i32)) {
        if let Some(&(track, _)) = self.canvas.scroll_bars.iter().find(|bar| bar.1 == axis) {
            let (done, length) = if axis == Axis::Across {
                (x - track.x, track.width)
            } else {
                (y - track.y, track.height)
            };
            self.viewport().jump(axis, (done as f32 / length.max(1) as f32).clamp(0.0, 1.0));
        }
    }

    pub(crate) fn scroll(&mut self, (across, down): (f32, f32)) {
        let step = self.canvas.px(WHEEL_STEP) as f32;
        self.viewport().scroll(((across * step) as i32, (down * step) as i32));
    }

    pub(crate) fn zoom(&mut self, steps: i32, around: Option<(i32, i32)>) {
        self.board.zoom(steps, around);
    }

    fn viewport(&mut self) -> &mut Viewport {
        if self.is_board { &mut self.board.viewport } else { &mut self.page }
    }

    /// The board's place depends on no message or button, so it never moves under the pointer.
    fn board_screen(&mut self, view: &View<'_>, board: &BoardView<'_>, mut area: Area) {
        let canvas = &mut self.canvas;
        let gap = canvas.px(8);
        let mut side = area.cut_right(canvas.px(232)).inset(0, gap);
        side.cut_left(2 * gap);
        let pitch = canvas.px(38).min(side.height * 11 / 20 / view.buttons.len().max(1) as i32);
        for button in view.buttons.iter().rev() {
            canvas.button(button, side.cut_bottom(pitch).cut_bottom(pitch - gap / 2));
        }
        canvas.panel(&view.panel, side);

        header(canvas, &view.title, board, area.cut_top(canvas.px(60)));
        let mut footer = area.cut_bottom(canvas.px(3 * MESSAGE_LINE + 8));
        footer.cut_top(gap);
        if let Some(timeline) = &board.timeline {
            draw_timeline(canvas, timeline, footer.cut_top(canvas.px(MESSAGE_LINE)));
        }
        let lines = wrapped(canvas, &view.message, footer);
        message(canvas, &lines, footer, true);

        let cells = self.board.draw(canvas, board, area);
        if let Some(cover) = &board.cover {
            let font = canvas.bold(26);
            let card = cells.centred(canvas.fonts.width(cover, font) + 10 * gap, 9 * gap);
            canvas.card(card, canvas.palette.background);
            canvas.text_centred(card, cover, font, canvas.palette.accent);
        }
    }

    fn page_screen(&mut self, view: &View<'_>, page: &Page, area: Area) {
        let canvas = &mut self.canvas;
        let gap = canvas.px(8);
        let mut area = area.centred(canvas.px(1020), area.height);
        let mut title = area.cut_top(canvas.px(56));
        canvas.icon(title.cut_left(canvas.px(54)), Icon::Mine, 34, canvas.palette.mine);
        canvas.text(title, &view.title, canvas.bold(28), canvas.palette.text);
        area.cut_top(gap / 2);

        let widths: Vec<_> =
            view.buttons.iter().map(|button| canvas.button_width(button)).collect();
        let (places, pitch) = (flow(&widths, gap, area.width), canvas.px(42));
        let bar = area.cut_bottom(places.last().map_or(0, |&(_, row)| row + 1) * pitch);
        for ((button, width), (x, row)) in view.buttons.iter().zip(widths).zip(places) {
            canvas.button(
                button,
                Area::new(bar.x + x, bar.y + row * pitch + gap / 2, width, pitch - gap / 2),
            );
        }
        let lines = wrapped(canvas, &view.message, Area { height: area.height / 3, ..area });
        let footer = area.cut_bottom(lines.len().max(2) as i32 * canvas.px(MESSAGE_LINE) + 2 * gap);
        message(canvas, &lines, footer.inset(gap / 2, gap), false);

        if area.width >= canvas.px(700) {
            canvas.panel(&view.panel, area.cut_right(canvas.px(330)).inset(0, canvas.px(2)));
        }
        canvas.page(page, area, &mut self.page);
    }
}

/// The counter, the face and the clock in the middle, and the title in the room that is left.
fn header(canvas: &mut Canvas, title: &str, board: &BoardView<'_>, area: Area) {
    let (palette, gauge) = (canvas.palette, canvas.px(124));
    let mut gauges = area.centred(2 * gauge + canvas.px(68), canvas.px(42));
    canvas.text(
        Area { width: gauges.x - area.x - canvas.px(8), ..area },
        title,
        canvas.bold(22),
        palette.text,
    );
    let (counter, clock) = (gauges.cut_left(gauge), gauges.cut_right(gauge));
    for (mut spot, icon, colour, text) in [
        (counter, Icon::Mine, palette.mine, &board.counter.to_string()),
        (clock, Icon::Clock, palette.dim, &board.clock),
    ] {
        canvas.card(spot, palette.surface);
        canvas.icon(spot.cut_left(canvas.px(42)), icon, 22, colour);
        spot.cut_right(canvas.px(8));
        let units = if text.chars().count() > 5 { 16 } else { 22 };
        canvas.text_centred(spot, text, canvas.bold(units), palette.text);
    }
    canvas.icon(gauges, Icon::Face(board.mood), 46, palette.mine);
    canvas.controls.push((gauges, board.mood_handle));
}

fn draw_timeline(canvas: &mut Canvas, timeline: &Timeline, area: Area) {
    const NOTCH: i32 = 3;
    let (palette, mut bar) = (canvas.palette, area.centred(area.width, canvas.px(8)));
    canvas.pill(bar, palette.surface);
    canvas.pill(bar.cut_left((timeline.played * bar.width as f32) as i32), palette.accent);
    for along in &timeline.mistakes {
        let x = area.x + (along * (area.width - NOTCH) as f32) as i32;
        canvas.pill(Area { x, width: NOTCH, ..area }, palette.text);
    }
    for x in (0..area.width).step_by(NOTCH as usize) {
        let handle = timeline.handle(x as f32 / (area.width - NOTCH).max(1) as f32);
        canvas.controls.push((Area { x: area.x + x, width: NOTCH, ..area }, handle));
    }
}

fn wrapped(canvas: &mut Canvas, message: &[Line], area: Area) -> Vec<(String, Tone)> {
    let (font, line) = (canvas.font(15), canvas.px(MESSAGE_LINE));
    wrap_message(message, area.width, (area.height + line / 4) / line, |text| {
        canvas.fonts.width(text, font)
    })
}

fn message(canvas: &mut Canvas, lines: &[(String, Tone)], mut area: Area, centred: bool) {
    let write = if centred { Canvas::text_centred } else { Canvas::text };
    for (text, tone) in lines {
        write(
            canvas,
            area.cut_top(canvas.px(MESSAGE_LINE)),
            text,
            canvas.font(15),
            canvas.palette.tone(*tone),
        );
    }
}
