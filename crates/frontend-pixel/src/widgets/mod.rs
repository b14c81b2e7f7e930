//! The parts that screens are made of. Each draws itself into an area that it is given.

pub(crate) mod button;
pub(crate) mod card;
pub(crate) mod chart;
pub(crate) mod gauges;
pub(crate) mod headline;
pub(crate) mod panel;
pub(crate) mod qr_code;
pub(crate) mod row;
pub(crate) mod rows;
pub(crate) mod scrolling;
pub(crate) mod section;
mod shape;

use view::layout::Area;

/// The space between two cards, in units of the design.
pub(crate) const GAP: i32 = 12;
/// The space inside the edge of a card, in units of the design.
pub(crate) const PADDING: i32 = 14;

/// Divides `area` into `count` equal columns with a `gap` between each two, and returns the one at
/// `index`.
pub(crate) fn column(area: Area, count: usize, gap: i32, index: usize) -> Area {
    let edge = |index: usize| (area.width + gap) * index as i32 / count.max(1) as i32;
    Area::new(area.x + edge(index), area.y, edge(index + 1) - edge(index) - gap, area.height)
}

/// Returns the place on the screen of a `part` that is measured from the top left of `whole`.
pub(crate) fn placed(part: Area, whole: Area) -> Area {
    Area { x: whole.x + part.x, y: whole.y + part.y, ..part }
}
