//! From a view to pixels, and from a pixel back to what is there.

use view::{Target, Tone, View, layout::Axis};

use crate::{
    device::Point,
    paint::{Align, BODY, Canvas, Grip},
    screens::Screens,
};

/// At this size of window, a unit of the design is one pixel.
pub(crate) const DESIGN_SIZE: (f32, f32) = (1200.0, 720.0);
/// The design grows in an upright window too, once that is larger than this.
const UPRIGHT_SIZE: (f32, f32) = (560.0, 900.0);
/// In units of the design, which shrinks in a window that has fewer.
const LEAST_ROOM: (f32, f32) = (400.0, 400.0);
/// In pixels. A smaller window gets only a notice.
const SMALLEST: (usize, usize) = (280, 200);
const WHEEL_STEP: i32 = 90;

/// Lays views out as pixels.
pub struct Renderer {
    canvas: Canvas,
    screens: Screens,
    /// How much larger than usual the desktop draws things.
    screen_scale: f32,
}

impl Default for Renderer {
    fn default() -> Self {
        Self::on_screen(1.0)
    }
}

/// Pixels to a unit of the design. It grows with a large window. A small one gets another layout,
/// and keeps its text at the desktop's own size for as long as it can.
fn scale_for(width: f32, height: f32, screen_scale: f32) -> f32 {
    let filling = |size: (f32, f32)| (width / size.0).min(height / size.1);
    let usual = (height / 640.0).clamp(0.85 * screen_scale, screen_scale);
    filling(DESIGN_SIZE).max(filling(UPRIGHT_SIZE)).max(usual.min(filling(LEAST_ROOM))).max(0.6)
}

impl Renderer {
    pub(crate) fn on_screen(screen_scale: f32) -> Self {
        Self { canvas: Canvas::default(), screens: Screens::default(), screen_scale }
    }

    /// Draws `view` at a size in pixels, or only a notice if that is too small.
    pub fn draw(&mut self, view: &View<'_>, width: usize, height: usize) {
        let canvas = &mut self.canvas;
        let scale = scale_for(width as f32, height as f32, self.screen_scale);
        canvas.begin(view.look, scale, width, height);
        self.screens.hide();
        if width < SMALLEST.0 || height < SMALLEST.1 {
            let (notice, font) = ([Tone::Plain.line(&view.too_small)], canvas.font(BODY));
            let window = canvas.window();
            let area =
                window.centred(window.width, canvas.paragraphs_height(&notice, window.width, font));
            canvas.paragraphs(area, &notice, font, Align::Centre);
        } else {
            self.screens.draw(canvas, view, self.screen_scale);
        }
    }

    /// The last drawing as `0xAARRGGBB`, row by row.
    pub fn pixels(&self) -> &[u32] {
        &self.canvas.picture.pixels
    }

    /// What was drawn at a pixel.
    pub fn target(&self, x: i32, y: i32) -> Target {
        match self.canvas.targets.iter().rfind(|(area, _)| area.contains(x, y)) {
            Some(&(_, target)) => target,
            None => self.screens.board.cell_at(x, y).map_or(Target::Nothing, Target::Cell),
        }
    }

    /// For [`midend::Input::PointerAt`], if a board is on show.
    pub(crate) fn spot(&self, (x, y): Point) -> Option<(i32, i32)> {
        self.screens.board.spot_at(x, y)
    }

    /// How many cards were drawn on a line, if there were any.
    pub(crate) fn card_columns(&self) -> Option<usize> {
        self.screens.card_columns
    }

    #[cfg(test)]
    pub(crate) fn board_area(&self) -> view::layout::Area {
        self.screens.board.area()
    }

    /// The foot of the caret.
    pub(crate) fn caret(&self) -> Point {
        (self.canvas.caret.x, self.canvas.caret.bottom())
    }

    pub(crate) fn grip_at(&self, (x, y): Point) -> Option<Grip> {
        self.canvas.grips.iter().find(|(area, _)| area.contains(x, y)).map(|&(_, grip)| grip)
    }

    pub(crate) fn drag(&mut self, grip: Grip, (x, y): Point) {
        let Some(&(area, _)) = self.canvas.grips.iter().find(|drawn| drawn.1 == grip) else {
            return;
        };
        let mut jump = |pane, axis| {
            let (done, length) = match axis {
                Axis::Across => (x - area.x, area.width),
                Axis::Down => (y - area.y, area.height),
            };
            let along = (done as f32 / length.max(1) as f32).clamp(0.0, 1.0);
            self.screens.viewport(pane).jump(axis, along);
        };
        match grip {
            Grip::Bar(pane, axis) => jump(pane, axis),
            Grip::Minimap(pane) => {
                jump(pane, Axis::Across);
                jump(pane, Axis::Down);
            }
        }
    }

    /// Scrolls by so many notches what is under the pointer, or else whatever can be.
    pub(crate) fn scroll(&mut self, (across, down): (f32, f32), (x, y): Point) {
        let panes = &self.canvas.panes;
        let under = panes.iter().find(|(area, _)| area.contains(x, y));
        let Some(&(_, pane)) = under.or(panes.last()) else { return };
        let step = self.canvas.px(WHEEL_STEP) as f32;
        let viewport = self.screens.viewport(pane);
        // Most wheels turn only one way, which should serve a board that scrolls only the other.
        let is_level = viewport.down.thumb(1, 1).is_none();
        let (across, down) = if is_level { (across + down, 0.0) } else { (across, down) };
        viewport.scroll(((across * step) as i32, (down * step) as i32));
    }

    /// The cell size to ask for, if a board is on show. Once the look has it, what is `around` the
    /// point has stayed where it was.
    pub(crate) fn zoom(&mut self, steps: i32, around: Option<Point>) -> Option<u16> {
        let pixels = self.screens.board.zoom(steps, around)?;
        Some((pixels / self.screen_scale).round() as u16)
    }
}
