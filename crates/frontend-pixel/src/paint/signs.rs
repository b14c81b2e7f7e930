//! Pictures in one colour: the view's icons, and a few of the window's own.

use std::f32::consts::{PI, TAU};

use tiny_skia::PathBuilder;

use super::{Half, Point, Sketch, WHITE, picture::Mask, polyline};

/// Icons are drawn on a grid with this many steps to a side, in lines two steps thick.
const GRID: f32 = 24.0;
const THICKNESS: f32 = 2.0 / GRID;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sign {
    Icon(Icon),
    /// A chevron to the right.
    Forward,
    /// It marks the column that a table is sorted by.
    Sorted,
    Tick,
    Clock,
    Heart,
    HalfHeart(Half),
    /// With so many points.
    Star(u8),
    /// A scrap of paper, turned by so many eighths of a half turn.
    Confetti(u8),
    /// The whole of the ghost, whose icon is an outline.
    GhostBody,
}

impl From<Icon> for Sign {
    fn from(icon: Icon) -> Self {
        Self::Icon(icon)
    }
}

type Step = (i8, i8);

enum Part {
    Line(&'static [Step]),
    Loop(&'static [Step]),
    Solid(&'static [Step]),
    /// Its centre and radius.
    Dot(Step, f32),
    Ring(Step, f32),
    /// Clockwise between two angles, in degrees from three o'clock.
    Arc(Step, f32, i16, i16),
}

use Part::{Arc, Dot, Line, Loop, Ring, Solid};
use view::Icon;

const GHOST_SKIRT: &[Step] = &[(4, 11), (4, 21), (8, 18), (12, 21), (16, 18), (20, 21), (20, 11)];

#[rustfmt::skip]
fn parts_of(icon: Icon) -> &'static [Part] {
    match icon {
        Icon::Back => &[Line(&[(15, 5), (8, 12), (15, 19)])],
        Icon::More => &[Dot((5, 12), 2.0), Dot((12, 12), 2.0), Dot((19, 12), 2.0)],
        Icon::Home => &[Loop(&[(4, 11), (12, 3), (20, 11), (20, 20), (15, 20), (15, 14), (9, 14),
            (9, 20), (4, 20)])],
        Icon::New => &[Line(&[(12, 5), (12, 19)]), Line(&[(5, 12), (19, 12)])],
        Icon::Retry => &[Arc((12, 12), 8.0, 25, 330), Line(&[(20, 3), (20, 9), (14, 9)])],
        Icon::Undo => &[Line(&[(8, 4), (4, 8), (8, 12)]), Line(&[(4, 8), (14, 8)]),
            Arc((14, 14), 6.0, -90, 90), Line(&[(14, 20), (8, 20)])],
        Icon::Flag => &[Line(&[(6, 3), (6, 21)]), Solid(&[(6, 4), (19, 9), (6, 14)])],
        Icon::Hint => &[Arc((12, 9), 6.5, 130, 410), Line(&[(8, 14), (9, 17), (15, 17), (16, 14)]),
            Line(&[(10, 21), (14, 21)])],
        Icon::Odds => &[Line(&[(19, 5), (5, 19)]), Ring((7, 7), 2.6), Ring((17, 17), 2.6)],
        Icon::Play => &[Solid(&[(8, 5), (19, 12), (8, 19)])],
        Icon::Pause => &[Solid(&[(7, 5), (9, 5), (9, 19), (7, 19)]),
            Solid(&[(15, 5), (17, 5), (17, 19), (15, 19)])],
        Icon::Step => &[Solid(&[(5, 6), (14, 12), (5, 18)]), Line(&[(19, 5), (19, 19)])],
        Icon::Speed => &[Solid(&[(3, 7), (10, 12), (3, 17)]),
            Solid(&[(14, 7), (21, 12), (14, 17)])],
        Icon::Review => &[Ring((10, 10), 6.5), Line(&[(15, 15), (21, 21)])],
        Icon::Mistake => &[Ring((12, 12), 9.5), Line(&[(12, 7), (12, 13)]), Dot((12, 17), 1.3)],
        Icon::Copy => &[Loop(&[(9, 9), (20, 9), (20, 21), (9, 21)]),
            Line(&[(5, 15), (4, 15), (4, 3), (15, 3), (15, 5)])],
        Icon::Save => &[Line(&[(12, 3), (12, 15)]), Line(&[(7, 10), (12, 15), (17, 10)]),
            Line(&[(4, 16), (4, 20), (20, 20), (20, 16)])],
        Icon::Folder => &[Loop(&[(3, 5), (9, 5), (12, 8), (21, 8), (21, 19), (3, 19)])],
        Icon::Ghost => &[Arc((12, 11), 8.0, 180, 360), Line(GHOST_SKIRT), Dot((9, 11), 1.5),
            Dot((15, 11), 1.5)],
        Icon::Records => &[Solid(&[(8, 4), (16, 4), (16, 10), (14, 13), (10, 13), (8, 10)]),
            Arc((6, 8), 3.0, 80, 280), Arc((18, 8), 3.0, -100, 100), Line(&[(12, 13), (12, 20)]),
            Line(&[(8, 20), (16, 20)])],
        Icon::List => &[Line(&[(4, 6), (20, 6)]), Line(&[(4, 12), (20, 12)]),
            Line(&[(4, 18), (20, 18)])],
        Icon::Race => &[Ring((12, 14), 7.5), Line(&[(12, 14), (15, 11)]), Line(&[(9, 2), (15, 2)]),
            Line(&[(12, 2), (12, 6)])],
        Icon::Host => &[Dot((12, 10), 2.0), Line(&[(12, 10), (12, 21)]),
            Arc((12, 10), 5.5, -40, 40), Arc((12, 10), 5.5, 140, 220),
            Arc((12, 10), 10.0, -40, 40), Arc((12, 10), 10.0, 140, 220)],
        Icon::Join => &[Line(&[(14, 4), (20, 4), (20, 20), (14, 20)]), Line(&[(3, 12), (14, 12)]),
            Line(&[(10, 8), (14, 12), (10, 16)])],
        Icon::Code => &[Line(&[(10, 4), (8, 20)]), Line(&[(16, 4), (14, 20)]),
            Line(&[(5, 9), (20, 9)]), Line(&[(4, 15), (19, 15)])],
        Icon::Edit => &[Loop(&[(4, 20), (5, 15), (16, 4), (20, 8), (9, 19)]),
            Line(&[(13, 7), (17, 11)])],
        Icon::Solver => &[Loop(&[(4, 8), (20, 8), (20, 20), (4, 20)]), Line(&[(12, 8), (12, 4)]),
            Dot((12, 3), 1.8), Dot((9, 14), 1.6), Dot((15, 14), 1.6)],
        Icon::Settings => &[Line(&[(3, 7), (12, 7)]), Ring((15, 7), 3.0), Line(&[(18, 7), (21, 7)]),
            Line(&[(3, 17), (6, 17)]), Ring((9, 17), 3.0), Line(&[(12, 17), (21, 17)])],
        Icon::Help => &[Arc((12, 8), 4.5, 190, 425), Line(&[(14, 12), (12, 13), (12, 15)]),
            Dot((12, 20), 1.5)],
        Icon::Quit => &[Line(&[(6, 6), (18, 18)]), Line(&[(18, 6), (6, 18)])],
    }
}

fn point((x, y): Step) -> Point {
    (f32::from(x) / GRID, f32::from(y) / GRID)
}

fn around((x, y): Point, radius: f32, angle: f32) -> Point {
    (x + radius * angle.cos(), y + radius * angle.sin())
}

fn draw_parts(sketch: &mut Sketch, parts: &[Part]) {
    let through = |steps: &[Step], closed| {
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
                PathBuilder::from_circle(point(centre).0, point(centre).1, radius / GRID)
            }
            Arc(centre, radius, from, to) => {
                let at =
                    |angle| around(point(centre), radius / GRID, f32::from(angle).to_radians());
                polyline(&Vec::from_iter((from..=to).step_by(5).map(at)), false)
            }
        };
        sketch.stroke(outline, THICKNESS, WHITE);
    }
}

impl Sign {
    pub(super) fn mask(self, side: i32) -> Mask {
        let mut sketch = Sketch::new(side, side);
        let sketch = sketch.frame(side as f32);
        match self {
            Self::Icon(icon) => draw_parts(sketch, parts_of(icon)),
            Self::Forward => draw_parts(sketch, &[Line(&[(9, 5), (16, 12), (9, 19)])]),
            Self::Sorted => draw_parts(sketch, &[Solid(&[(6, 9), (18, 9), (12, 16)])]),
            Self::Clock => {
                draw_parts(sketch, &[Ring((12, 12), 9.5), Line(&[(12, 7), (12, 12), (16, 14)])]);
            }
            Self::GhostBody => draw_parts(sketch, &[Dot((12, 11), 8.0), Solid(GHOST_SKIRT)]),
            Self::Tick => sketch.tick(WHITE),
            Self::Heart => sketch.plain_heart(WHITE),
            Self::HalfHeart(half) => sketch.half_heart(half, 0.0, WHITE),
            Self::Star(points) => {
                let corner = |index: u8| {
                    let radius = if index.is_multiple_of(2) { 0.5 } else { 0.24 };
                    around(
                        (0.5, 0.5),
                        radius,
                        PI * f32::from(index) / f32::from(points) - TAU / 4.0,
                    )
                };
                sketch.fill(polyline(&Vec::from_iter((0..2 * points).map(corner)), true), WHITE);
            }
            Self::Confetti(eighths) => {
                let turn = PI * f32::from(eighths) / 8.0;
                let corner = |angle: f32| around((0.5, 0.5), 0.42, turn + angle);
                sketch
                    .fill(polyline(&[-0.45, 0.45, PI - 0.45, PI + 0.45].map(corner), true), WHITE);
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
