//! The shapes that icons are made of, and the same shapes as SVG.

use serde::Serialize;

/// A point on an icon's grid, counted across and down from the top left corner.
pub type GridPoint = (i8, i8);

/// One shape of an icon. Lines have round ends and round corners.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum IconPart {
    /// A line through some points.
    Line(&'static [GridPoint]),
    /// A line through some points, and back to the first.
    Loop(&'static [GridPoint]),
    /// A loop that is also filled.
    Solid(&'static [GridPoint]),
    /// A filled circle without an outline, given by its centre and its radius.
    Dot(GridPoint, f32),
    /// The outline of a circle, given by its centre and its radius.
    Ring(GridPoint, f32),
    /// The part of a ring that runs clockwise between two angles, in degrees from three o'clock.
    Arc(GridPoint, f32, i16, i16),
}

impl IconPart {
    /// The number of steps along each side of the grid.
    pub const GRID: f32 = 24.0;
    /// The thickness of a line, in steps of the grid.
    pub const THICKNESS: f32 = 2.0;
}

/// A drawing as the `d` attributes of two SVG paths. Either may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SvgPaths {
    /// The path to stroke.
    pub line: String,
    /// The path to fill.
    pub solid: String,
}

impl SvgPaths {
    /// Returns the paths that draw these parts.
    pub fn of(parts: &[IconPart]) -> Self {
        let mut paths = Self::default();
        for part in parts {
            match *part {
                IconPart::Line(points) => paths.line += &polyline(points),
                IconPart::Loop(points) => paths.line += &polygon(points),
                IconPart::Solid(points) => {
                    paths.line += &polygon(points);
                    paths.solid += &polygon(points);
                }
                IconPart::Dot(centre, radius) => paths.solid += &circle(centre, radius),
                IconPart::Ring(centre, radius) => paths.line += &circle(centre, radius),
                IconPart::Arc(centre, radius, from, to) => {
                    paths.line += &arc(centre, radius, from, to);
                }
            }
        }
        paths
    }
}

fn polyline(points: &[GridPoint]) -> String {
    let points = Vec::from_iter(points.iter().map(|(x, y)| format!("{x} {y}")));
    format!("M{}", points.join("L"))
}

fn polygon(points: &[GridPoint]) -> String {
    polyline(points) + "z"
}

/// An SVG arc cannot end where it starts, so a circle takes two.
fn circle((x, y): GridPoint, radius: f32) -> String {
    let half = |across: f32| format!("a{radius} {radius} 0 0 1 {across} 0");
    format!("M{x} {y}m{radius} 0{}{}z", half(-2.0 * radius), half(2.0 * radius))
}

fn arc((x, y): GridPoint, radius: f32, from: i16, to: i16) -> String {
    let point_at = |degrees: i16| {
        let (sine, cosine) = f32::from(degrees).to_radians().sin_cos();
        format!("{:.2} {:.2}", f32::from(x) + radius * cosine, f32::from(y) + radius * sine)
    };
    let large_arc_flag = u8::from(to - from > 180);
    format!("M{}A{radius} {radius} 0 {large_arc_flag} 1 {}", point_at(from), point_at(to))
}

#[cfg(test)]
mod tests {
    use super::{IconPart::*, *};

    #[track_caller]
    fn check(part: IconPart, line: &str, solid: &str) {
        assert_eq!(SvgPaths::of(&[part]), SvgPaths { line: line.into(), solid: solid.into() });
    }

    #[test]
    fn straight_parts_are_open_or_closed_or_filled() {
        let corners = &[(1, 2), (3, 4), (5, 2)];
        check(Line(corners), "M1 2L3 4L5 2", "");
        check(Loop(corners), "M1 2L3 4L5 2z", "");
        check(Solid(corners), "M1 2L3 4L5 2z", "M1 2L3 4L5 2z");
    }

    #[test]
    fn a_ring_is_stroked_and_a_dot_is_filled() {
        let circle = "M9 8m2 0a2 2 0 0 1 -4 0a2 2 0 0 1 4 0z";
        check(Ring((9, 8), 2.0), circle, "");
        check(Dot((9, 8), 2.0), "", circle);
    }

    #[test]
    fn an_arc_of_more_than_half_a_turn_takes_the_long_way() {
        check(Arc((9, 8), 2.0, 0, 90), "M11.00 8.00A2 2 0 0 1 9.00 10.00", "");
        check(Arc((9, 8), 2.0, 0, 270), "M11.00 8.00A2 2 0 1 1 9.00 6.00", "");
    }
}
