//! Hearts, flags, mines and faces, drawn in a square of side 1 and scaled to any size.

use midend::view::{Mood, Rgb, Theme};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use crate::picture::Picture;

pub(crate) const WHITE: Rgb = Rgb(255, 255, 255);
pub(crate) const BLACK: Rgb = Rgb(0, 0, 0);

pub(crate) type Point = (f32, f32);

pub(crate) struct Sketch {
    pixmap: Pixmap,
    /// From the unit square to pixels.
    transform: Transform,
}

pub(crate) fn polyline(points: &[Point], closed: bool) -> Option<Path> {
    let mut path = PathBuilder::new();
    let (&(x, y), rest) = points.split_first()?;
    path.move_to(x, y);
    rest.iter().for_each(|&(x, y)| path.line_to(x, y));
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
    /// The unit square starts out as one pixel.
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

    /// `0xAARRGGBB`, not premultiplied, as desktops want their icons.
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

    fn dot(&mut self, (x, y): Point, radius: f32, colour: Rgb) {
        self.fill(PathBuilder::from_circle(x, y, radius), colour);
    }

    fn plain_heart(&mut self, colour: Rgb) {
        let mut path = PathBuilder::new();
        path.move_to(0.5, 0.94);
        path.cubic_to(0.28, 0.76, 0.02, 0.58, 0.02, 0.34);
        path.cubic_to(0.02, 0.04, 0.39, 0.0, 0.5, 0.25);
        path.cubic_to(0.61, 0.0, 0.98, 0.04, 0.98, 0.34);
        path.cubic_to(0.98, 0.58, 0.72, 0.76, 0.5, 0.94);
        self.fill(path.finish(), colour);
    }

    /// A heart, or in the classic theme a mine.
    pub(crate) fn mine(&mut self, theme: Theme, colour: Rgb) {
        if theme != Theme::Classic {
            self.plain_heart(colour);
            return self.line(
                &[(0.16, 0.35), (0.19, 0.26), (0.27, 0.22)],
                0.07,
                colour.mix(WHITE, 0.6),
            );
        }
        for (x, y) in [(0.5, 0.05), (0.05, 0.5), (0.19, 0.19), (0.19, 0.81)] {
            self.line(&[(x, y), (1.0 - x, 1.0 - y)], 0.1, colour);
        }
        self.dot((0.5, 0.5), 0.33, colour);
        self.dot(
            (0.39, 0.39),
            0.08,
            if colour.contrast(WHITE) > 2.0 { WHITE } else { Rgb(120, 120, 120) },
        );
    }

    pub(crate) fn crack(&mut self, colour: Rgb) {
        self.line(
            &[(0.5, 0.22), (0.41, 0.43), (0.58, 0.56), (0.45, 0.73), (0.5, 0.95)],
            0.08,
            colour,
        );
    }

    pub(crate) fn flag(&mut self, colour: Rgb) {
        let cloth = || polyline(&[(0.3, 0.1), (0.86, 0.33), (0.3, 0.56)], true);
        self.fill(cloth(), colour);
        self.stroke(cloth(), 0.08, colour);
        self.line(&[(0.27, 0.1), (0.27, 0.9)], 0.12, colour);
    }

    pub(crate) fn cross(&mut self, colour: Rgb) {
        self.line(&[(0.08, 0.08), (0.92, 0.92)], 0.13, colour);
        self.line(&[(0.92, 0.08), (0.08, 0.92)], 0.13, colour);
    }

    pub(crate) fn tick(&mut self, colour: Rgb) {
        self.line(&[(0.15, 0.53), (0.4, 0.78), (0.86, 0.24)], 0.16, colour);
    }

    /// Points right for a `direction` of 1, and left for -1.
    pub(crate) fn chevron(&mut self, direction: f32, colour: Rgb) {
        let (back, tip) = (0.5 - 0.17 * direction, 0.5 + 0.17 * direction);
        self.line(&[(back, 0.15), (tip, 0.5), (back, 0.85)], 0.15, colour);
    }

    pub(crate) fn clock(&mut self, colour: Rgb) {
        self.stroke(PathBuilder::from_circle(0.5, 0.5, 0.42), 0.11, colour);
        self.line(&[(0.5, 0.27), (0.5, 0.52), (0.67, 0.62)], 0.1, colour);
    }

    /// A face: yellow and round in the classic theme, and else on a heart of `colour`.
    pub(crate) fn face(&mut self, theme: Theme, mood: Mood, colour: Rgb, paper: Rgb) {
        let ink = if theme == Theme::Classic { BLACK } else { paper };
        if theme == Theme::Classic {
            self.dot((0.5, 0.5), 0.47, BLACK);
            self.dot((0.5, 0.5), 0.44, Rgb(255, 221, 51));
        } else {
            self.plain_heart(colour);
        }
        for x in [0.34, 0.66] {
            match mood {
                Mood::Calm | Mood::Tense => self.dot((x, 0.4), 0.05, ink),
                Mood::Won => self.line(&[(x - 0.07, 0.43), (x, 0.35), (x + 0.07, 0.43)], 0.05, ink),
                Mood::Lost => [-0.05, 0.05]
                    .into_iter()
                    .for_each(|dx| self.line(&[(x - dx, 0.35), (x + dx, 0.45)], 0.045, ink)),
            }
        }
        let (corners, middle) = match mood {
            Mood::Tense => {
                return self.stroke(PathBuilder::from_circle(0.5, 0.62, 0.06), 0.045, ink);
            }
            Mood::Calm => (0.58, 0.7),
            Mood::Won => (0.56, 0.8),
            Mood::Lost => (0.67, 0.53),
        };
        let mut mouth = PathBuilder::new();
        mouth.move_to(0.38, corners);
        mouth.quad_to(0.5, middle, 0.62, corners);
        self.stroke(mouth.finish(), 0.05, ink);
    }
}
