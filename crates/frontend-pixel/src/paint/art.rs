//! Hearts, flags, mines and faces, drawn in a square of side 1 and scaled to any size.

use tiny_skia::PathBuilder;
use view::{Mood, Rgb, Theme};

use super::sketch::{BLACK, Point, Sketch, WHITE, polyline};

/// Where a heart breaks, from its notch to its tip.
const CRACK: [Point; 5] = [(0.5, 0.25), (0.41, 0.43), (0.58, 0.56), (0.45, 0.73), (0.5, 0.94)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Half {
    Left,
    Right,
}

impl Half {
    pub(crate) const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// Returns -1 for the left half, and 1 for the right.
    pub(crate) fn direction(self) -> f32 {
        if self == Self::Left { -1.0 } else { 1.0 }
    }
}

impl Sketch {
    pub(crate) fn plain_heart(&mut self, colour: Rgb) {
        let mut path = PathBuilder::new();
        path.move_to(0.5, 0.94);
        path.cubic_to(0.28, 0.76, 0.02, 0.58, 0.02, 0.34);
        path.cubic_to(0.02, 0.04, 0.39, 0.0, 0.5, 0.25);
        path.cubic_to(0.61, 0.0, 0.98, 0.04, 0.98, 0.34);
        path.cubic_to(0.98, 0.58, 0.72, 0.76, 0.5, 0.94);
        self.fill(path.finish(), colour);
    }

    /// Draws a heart, or in the classic theme a mine.
    pub(crate) fn mine(&mut self, theme: Theme, colour: Rgb) {
        if theme != Theme::Classic {
            self.plain_heart(colour);
            let gleam = [(0.16, 0.35), (0.19, 0.26), (0.27, 0.22)];
            self.line(&gleam, 0.07, colour.mix(WHITE, 0.6));
            return;
        }
        for (x, y) in [(0.5, 0.05), (0.05, 0.5), (0.19, 0.19), (0.19, 0.81)] {
            self.line(&[(x, y), (1.0 - x, 1.0 - y)], 0.1, colour);
        }
        self.dot((0.5, 0.5), 0.33, colour);
        let gleam = if colour.contrast(WHITE) > 2.0 { WHITE } else { Rgb(120, 120, 120) };
        self.dot((0.39, 0.39), 0.08, gleam);
    }

    /// Draws one half of a broken heart, moved away from the middle by `apart`.
    pub(crate) fn half_heart(&mut self, half: Half, apart: f32, colour: Rgb) {
        let middle = 0.5 + apart * half.direction();
        let out = |distance: f32| middle + distance * half.direction();
        let mut path = PathBuilder::new();
        path.move_to(middle, 0.94);
        path.cubic_to(out(0.22), 0.76, out(0.48), 0.58, out(0.48), 0.34);
        path.cubic_to(out(0.48), 0.04, out(0.11), 0.0, middle, 0.25);
        for (x, y) in CRACK {
            path.line_to(x - 0.5 + middle, y);
        }
        self.fill(path.finish(), colour);
    }

    pub(crate) fn flag(&mut self, cloth: Rgb, pole: Rgb) {
        let pennant = || polyline(&[(0.32, 0.08), (0.9, 0.34), (0.32, 0.6)], true);
        self.fill(pennant(), cloth);
        self.stroke(pennant(), 0.08, cloth);
        self.line(&[(0.27, 0.08), (0.27, 0.9)], 0.11, pole);
        self.line(&[(0.12, 0.92), (0.48, 0.92)], 0.11, pole);
    }

    pub(crate) fn cross(&mut self, colour: Rgb) {
        self.line(&[(0.08, 0.08), (0.92, 0.92)], 0.13, colour);
        self.line(&[(0.92, 0.08), (0.08, 0.92)], 0.13, colour);
    }

    /// Draws a small cross with a rim of `paper`, in the corner that a flag leaves free.
    pub(crate) fn corner_cross(&mut self, colour: Rgb, paper: Rgb) {
        for (width, colour) in [(0.26, paper), (0.16, colour)] {
            self.line(&[(0.66, 0.6), (1.08, 1.02)], width, colour);
            self.line(&[(1.08, 0.6), (0.66, 1.02)], width, colour);
        }
    }

    pub(crate) fn tick(&mut self, colour: Rgb) {
        self.line(&[(0.15, 0.53), (0.4, 0.78), (0.86, 0.24)], 0.16, colour);
    }

    /// Draws a face: a round yellow one in the classic theme, and otherwise one on a heart of `colour`.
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
                Mood::Lost => {
                    for dx in [-0.05, 0.05] {
                        self.line(&[(x - dx, 0.35), (x + dx, 0.45)], 0.045, ink);
                    }
                }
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
