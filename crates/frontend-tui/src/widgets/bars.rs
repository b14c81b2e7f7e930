//! Meters and scroll bars.

use view::layout::{Area, Axis, Scroll};

use crate::{
    canvas::{Canvas, Hit, Jump},
    paints::Paper,
};

/// Draws a line along the top row of `area`. A `share` of it, from 0 to 1, is heavy.
pub(crate) fn meter(canvas: &mut Canvas, mut area: Area, share: f32, paper: Paper) {
    let paints = canvas.paints;
    let [light, heavy] = [false, true].map(|is_heavy| paints.glyphs.border(is_heavy).across);
    let mut line = area.cut_top(1);
    let done = line.cut_left((share * line.width as f32).round() as i32);
    canvas.fill(done, (heavy, paints.accent_on(paper)));
    canvas.fill(line, (light, paints.faint_on(paper)));
}

/// Draws a scroll bar along `track`, if there is anything to scroll to.
pub(crate) fn scroll_bar(
    canvas: &mut Canvas,
    track: Area,
    axis: Axis,
    scroll: Scroll,
    jump: impl Fn(f32) -> Jump,
) {
    let length = if axis == Axis::Across { track.width } else { track.height };
    let Some(thumb) = scroll.thumb(length, 1).filter(|_| track.width.min(track.height) > 0) else {
        return;
    };
    let paints = canvas.paints;
    for step in 0..length {
        let is_thumb = thumb.contains(&step);
        let border = paints.glyphs.border(is_thumb);
        let (x, y, symbol) = match axis {
            Axis::Across => (track.x + step, track.y, border.across),
            Axis::Down => (track.x, track.y + step, border.down),
        };
        canvas.put(x, y, (symbol, if is_thumb { paints.accent() } else { paints.faint() }));
        let along = step as f32 / (length - 1).max(1) as f32;
        canvas.claim(Area::new(x, y, 1, 1), Hit::Jump(jump(along)));
    }
}
