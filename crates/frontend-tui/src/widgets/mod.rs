//! The pieces that screens are made of. Each draws itself into an area that it is given.

pub(crate) mod bars;
pub(crate) mod buttons;
pub(crate) mod card;
pub(crate) mod chart;
pub(crate) mod digits;
mod dots;
pub(crate) mod header;
pub(crate) mod headline;
pub(crate) mod panel;
pub(crate) mod qr_code;
pub(crate) mod row;
pub(crate) mod rows;
pub(crate) mod scroller;
pub(crate) mod section;
mod shape;

use ratatui_core::style::Style;
use view::layout::Area;

use crate::canvas::{Canvas, width_of};

/// Draws an empty box over whatever was there.
pub(crate) fn plate(canvas: &mut Canvas, area: Area, style: Style) {
    canvas.clear(area, style);
    if area.height >= 3 {
        canvas.outline(area, false, canvas.paints.accent());
    }
}

/// Draws a title, with a line from its end to the right edge.
pub(crate) fn heading(canvas: &mut Canvas, mut area: Area, title: &str) {
    let paints = canvas.paints;
    canvas.text(area.cut_left(width_of(title) + 1), title, paints.accent().bold());
    canvas.fill(area.cut_top(1), (paints.glyphs.border(false).across, paints.faint()));
}
