//! Pictures in one colour: the view's icons, and a few of the window's own.

use std::f32::consts::{PI, TAU};

use tiny_skia::PathBuilder;
use view::{
    GridPoint, Icon,
    IconPart::{self, Arc, Dot, Line, Loop, Ring, Solid},
};

use super::{Half, Point, Sketch, WHITE, picture::Mask, polyline};

const GRID: f32 = IconPart::GRID;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sign {
    Icon(Icon),
    Tick,
    Heart,
    HalfHeart(Half),
    /// A star with this many points.
    Star(u8),
    /// A scrap of paper, turned by this many eighths of a half turn.
    Confetti(u8),
    /// The ghost's shape filled in, to go behind its icon, which is an outline.
    GhostBody,
}

impl From<Icon> for Sign {
    fn from(icon: Icon) -> Self {
        Self::Icon(icon)
    }
}

fn point((x, y): GridPoint) -> Point {
    (f32::from(x) / GRID, f32::from(y) / GRID)
}

fn around((x, y): Point, radius: f32, angle: f32) -> Point {
    (x + radius * angle.cos(), y + radius * angle.sin())
}

fn draw_parts(sketch: &mut Sketch, parts: &[IconPart]) {
    let through = |steps: &[GridPoint], closed| {
        polyline(&Vec::from_iter(steps.iter().copied().map(point)), closed)
    };
    for part in parts {
        let outline = match *part {
            Line(steps) => through(steps, false),
            Loop(steps) => through(steps, true),
            Solid(steps) => {
                sketch.fill(through(steps, true), WHITE);
                through(steps, true)
            }
            Dot(centre, radius) => {
                sketch.dot(point(centre), radius / GRID, WHITE);
                None
            }
            Ring(centre, radius) => {
                let (x, y) = point(centre);
                PathBuilder::from_circle(x, y, radius / GRID)
            }
            Arc(centre, radius, from, to) => {
                let at =
                    |angle| around(point(centre), radius / GRID, f32::from(angle).to_radians());
                polyline(&Vec::from_iter((from..=to).step_by(5).map(at)), false)
            }
        };
        sketch.stroke(outline, IconPart::THICKNESS / GRID, WHITE);
    }
}

/// Returns the parts with the space inside each line and arc filled in.
fn filled(parts: &[IconPart]) -> Vec<IconPart> {
    let fill = |part: &IconPart| match *part {
        Line(points) | Loop(points) | Solid(points) => Solid(points),
        Dot(centre, radius) | Ring(centre, radius) | Arc(centre, radius, ..) => Dot(centre, radius),
    };
    parts.iter().map(fill).collect()
}

impl Sign {
    pub(super) fn mask(self, side: i32) -> Mask {
        let mut sketch = Sketch::new(side, side);
        let sketch = sketch.frame(side as f32);
        match self {
            Self::Icon(icon) => draw_parts(sketch, icon.parts()),
            Self::GhostBody => draw_parts(sketch, &filled(Icon::Ghost.parts())),
            Self::Tick => sketch.tick(WHITE),
            Self::Heart => sketch.plain_heart(WHITE),
            Self::HalfHeart(half) => sketch.half_heart(half, 0.0, WHITE),
            Self::Star(points) => {
                let corner = |index: u8| {
                    let radius = if index.is_multiple_of(2) { 0.5 } else { 0.24 };
                    let angle = PI * f32::from(index) / f32::from(points) - TAU / 4.0;
                    around((0.5, 0.5), radius, angle)
                };
                sketch.fill(polyline(&Vec::from_iter((0..2 * points).map(corner)), true), WHITE);
            }
            Self::Confetti(eighths) => {
                let turn = PI * f32::from(eighths) / 8.0;
                let corner = |angle: f32| around((0.5, 0.5), 0.42, turn + angle);
                let corners = [-0.45, 0.45, PI - 0.45, PI + 0.45].map(corner);
                sketch.fill(polyline(&corners, true), WHITE);
            }
        }
        sketch.mask()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_icon_has_a_picture_of_its_own() {
        let mut seen = HashSet::new();
        for &icon in Icon::ALL {
            let coverage = Sign::Icon(icon).mask(24).coverage;
            assert!(coverage.contains(&255), "{icon:?} is blank");
            assert!(seen.insert(coverage), "{icon:?} looks like another");
        }
    }
}
