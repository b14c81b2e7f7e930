//! The drawings of the view's icons, as SVG paths.

use std::collections::BTreeMap;

use serde::Serialize;
use view::{Icon, SvgPaths};

/// The `d` attributes of two paths on a grid of 24 by 24. Either may be empty.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Drawing {
    /// The path to stroke.
    line: String,
    /// The path to fill.
    solid: String,
}

/// Returns the drawing of every icon, by its name.
pub(super) fn drawings() -> BTreeMap<&'static str, Drawing> {
    let named_drawing = |icon: &Icon| {
        let SvgPaths { line, solid } = SvgPaths::of(icon.parts());
        (icon.name(), Drawing { line, solid })
    };
    Icon::ALL.iter().map(named_drawing).collect()
}
