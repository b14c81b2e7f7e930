//! Draws a small picture from smooth paths. That is slow, so callers cache what they draw.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};
use view::{Rgb, layout::Area};

use super::picture::{Mask, Picture};

pub(crate) const WHITE: Rgb = Rgb(255, 255, 255);
pub(crate) const BLACK: Rgb = Rgb(0, 0, 0);

pub(crate) type Point = (f32, f32);

pub(crate) struct Sketch {
    pixmap: Pixmap,
    /// Maps the unit square to pixels.
    transform: Transform,
}

pub(crate) fn polyline(points: &[Point], closed: bool) -> Option<Path> {
    let mut path = PathBuilder::new();
    let (&(x, y), rest) = points.split_first()?;
    path.move_to(x, y);
    for &(x, y) in rest {
        path.line_to(x, y);
    }
    if closed {
        path.close();
    }
    path.finish()
}

fn paint(Rgb(red, green, blue): Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

impl Sketch {
    /// Makes a clear sketch, whose coordinates are pixels until [`Self::frame`] is called.
    pub(crate) fn new(width: i32, height: i32) -> Self {
        let pixmap = Pixmap::new(width.max(1) as u32, height.max(1) as u32);
        Self { pixmap: pixmap.expect("the sides are not zero"), transform: Transform::identity() }
    }

    /// Puts the unit square in the middle, `side` pixels wide.
    pub(crate) fn frame(&mut self, side: f32) -> &mut Self {
        let margin = |length: u32| (length as f32 - side) / 2.0;
        let (x, y) = (margin(self.pixmap.width()), margin(self.pixmap.height()));
        self.transform = Transform::from_row(side, 0.0, 0.0, side, x, y);
        self
    }

    pub(crate) fn finish(&self) -> Picture {
        Picture::from_pixmap(&self.pixmap)
    }

    /// Returns only the sketch's shape, to be stamped in any colour with its middle on a point.
    pub(crate) fn mask(&self) -> Mask {
        let (width, height) = (self.pixmap.width() as i32, self.pixmap.height() as i32);
        Mask {
            area: Area::new(-width / 2, -height / 2, width, height),
            coverage: self.pixmap.pixels().iter().map(|pixel| pixel.alpha()).collect(),
        }
    }

    /// Returns the pixels as `0xAARRGGBB`, not premultiplied, as desktops want their icons.
    #[cfg(not(target_os = "macos"))]
    pub(crate) fn straight_pixels(&self) -> Vec<u32> {
        let pixels = self.pixmap.pixels().iter().map(|pixel| pixel.demultiply());
        pixels.map(|p| u32::from_be_bytes([p.alpha(), p.red(), p.green(), p.blue()])).collect()
    }

    pub(crate) fn clear(&mut self, Rgb(red, green, blue): Rgb) {
        self.pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, 255));
    }

    pub(crate) fn fill(&mut self, path: Option<Path>, colour: Rgb) {
        if let Some(path) = path {
            self.pixmap.fill_path(&path, &paint(colour), FillRule::Winding, self.transform, None);
        }
    }

    pub(crate) fn stroke(&mut self, path: Option<Path>, width: f32, colour: Rgb) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path {
            self.pixmap.stroke_path(&path, &paint(colour), &stroke, self.transform, None);
        }
    }

    pub(crate) fn line(&mut self, points: &[Point], width: f32, colour: Rgb) {
        self.stroke(polyline(points, false), width, colour);
    }

    pub(crate) fn dot(&mut self, (x, y): Point, radius: f32, colour: Rgb) {
        self.fill(PathBuilder::from_circle(x, y, radius), colour);
    }
}
