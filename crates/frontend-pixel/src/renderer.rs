//! Turns a view into pixels, and a pixel back into what is there.

use view::{Target, Tone, View, layout::Axis};

use crate::{
    device::Point,
    paint::{Align, BODY, Canvas, Grip, Pane},
    screens::Screens,
};

// In a window of this size, a unit of the design is one pixel.
pub(crate) const DESIGN_WIDTH: f32 = 1200.0;
pub(crate) const DESIGN_HEIGHT: f32 = 720.0;
// The design grows in an upright window too, once that is larger than this.
const UPRIGHT_WIDTH: f32 = 560.0;
const UPRIGHT_HEIGHT: f32 = 900.0;
/// The design shrinks so that each side of the window has at least this many units.
const LEAST_ROOM: f32 = 400.0;
/// A unit of the design never takes fewer pixels than this.
const LEAST_SCALE: f32 = 0.6;
// A window with fewer pixels than this gets only a notice.
const LEAST_WIDTH: usize = 280;
const LEAST_HEIGHT: usize = 200;
/// One notch of the wheel scrolls by this many units of the design.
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

/// Returns how many pixels a unit of the design takes. The design grows with a large window. A small
/// window gets another layout, and keeps its text near the desktop's own size for as long as it can.
fn scale_for(width: f32, height: f32, screen_scale: f32) -> f32 {
    let filling = |across: f32, down: f32| (width / across).min(height / down);
    let when_large =
        filling(DESIGN_WIDTH, DESIGN_HEIGHT).max(filling(UPRIGHT_WIDTH, UPRIGHT_HEIGHT));
    let usual = (height / 640.0).clamp(0.85 * screen_scale, screen_scale);
    let when_small = usual.min(filling(LEAST_ROOM, LEAST_ROOM));
    when_large.max(when_small).max(LEAST_SCALE)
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
        if width < LEAST_WIDTH || height < LEAST_HEIGHT {
            let notice = [Tone::Plain.line(&view.too_small)];
            let font = canvas.font(BODY);
            let window = canvas.window();
            let area =
                window.centred(window.width, canvas.paragraphs_height(&notice, window.width, font));
            canvas.paragraphs(area, &notice, font, Align::Centre);
        } else {
            self.screens.draw(canvas, view, self.screen_scale);
        }
    }

    /// Returns the last drawing's pixels as `0xAARRGGBB`, row by row.
    pub fn pixels(&self) -> &[u32] {
        &self.canvas.picture.pixels
    }

    /// Returns what was drawn at a pixel.
    pub fn target(&self, x: i32, y: i32) -> Target {
        match self.canvas.targets.iter().rfind(|(area, _)| area.contains(x, y)) {
            Some(&(_, target)) => target,
            None => self.screens.board.cell_at(x, y).map_or(Target::Nothing, Target::Cell),
        }
    }

    /// Returns a pixel's place for [`midend::Input::PointerAt`], if a board is on show.
    pub(crate) fn spot(&self, (x, y): Point) -> Option<(i32, i32)> {
        self.screens.board.spot_at(x, y)
    }

    /// Returns how many cards were drawn on a line, if there were any.
    pub(crate) fn card_columns(&self) -> Option<usize> {
        self.screens.card_columns
    }

    #[cfg(test)]
    pub(crate) fn board_area(&self) -> view::layout::Area {
        self.screens.board.area()
    }

    /// Returns the pane in which the board of `view` was drawn.
    #[cfg(test)]
    pub(crate) fn pane_of(&self, view: &View<'_>) -> &crate::board::BoardPane {
        if view.exhibit.is_some() { &self.screens.exhibit } else { &self.screens.board }
    }

    /// Returns the pixel at the foot of the caret.
    pub(crate) fn caret(&self) -> Point {
        (self.canvas.caret.x, self.canvas.caret.bottom())
    }

    pub(crate) fn grip_at(&self, (x, y): Point) -> Option<Grip> {
        self.canvas.grips.iter().find(|(area, _)| area.contains(x, y)).map(|&(_, grip)| grip)
    }

    pub(crate) fn drag(&mut self, grip: Grip, (x, y): Point) {
        let Some(&(area, _)) = self.canvas.grips.iter().find(|&&(_, drawn)| drawn == grip) else {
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

    /// Scrolls the pane under the pointer by some notches, or else the last pane that can scroll.
    pub(crate) fn scroll(&mut self, (across, down): (f32, f32), (x, y): Point) {
        let panes = &self.canvas.panes;
        let under = panes.iter().find(|(area, _)| area.contains(x, y));
        let Some(&(_, pane)) = under.or(panes.last()) else { return };
        let step = self.canvas.px(WHEEL_STEP) as f32;
        let viewport = self.screens.viewport(pane);
        // Most wheels turn only one way, which should serve a board that scrolls only the other.
        let is_sideways_only = viewport.down.thumb(1, 1).is_none();
        let (across, down) = if is_sideways_only { (across + down, 0.0) } else { (across, down) };
        viewport.scroll(((across * step) as i32, (down * step) as i32));
    }

    /// Returns the board that scrolls at a pixel, if one does.
    pub(crate) fn board_pane_at(&self, (x, y): Point) -> Option<Pane> {
        let &(_, pane) = self.canvas.panes.iter().rfind(|(area, _)| area.contains(x, y))?;
        matches!(pane, Pane::Board | Pane::Exhibit).then_some(pane)
    }

    /// Moves what a pane shows by some pixels, as a hand would.
    pub(crate) fn pan(&mut self, pane: Pane, (across, down): (i32, i32)) {
        self.screens.viewport(pane).scroll((-across, -down));
    }

    /// Returns the cell size that Fit gave the last board, if there has been one.
    pub(crate) fn fitted_cell_size(&self) -> Option<u16> {
        let pixels = self.screens.board.fitted()?;
        Some((pixels as f32 / self.screen_scale).round() as u16)
    }

    /// Returns the cell size to ask the `App` for, if a board is on show. The drawing at that size
    /// leaves in place what is at the point `around`.
    pub(crate) fn zoom(&mut self, steps: i32, around: Option<Point>) -> Option<u16> {
        let pixels = self.screens.board.zoom(steps, around)?;
        Some((pixels / self.screen_scale).round() as u16)
    }
}
