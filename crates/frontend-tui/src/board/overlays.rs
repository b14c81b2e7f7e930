//! This module draws what lies over the cells: a replay's trail, a countdown, or the word for a pause.

use view::{BoardView, layout::Area};

use super::Placement;
use crate::{
    canvas::{Canvas, points_between, width_of},
    widgets::{digits::Digits, plate},
};

/// Draws dots wherever the pointer has just passed, but never in place of a symbol.
pub(super) fn trail(canvas: &mut Canvas, board: &BoardView<'_>, placement: Placement) {
    let dot = (canvas.paints.glyphs.either('•', '.'), canvas.paints.plain());
    for ends in board.trail.windows(2) {
        let (from, to) = (placement.locate(ends[0]), placement.locate(ends[1]));
        let mut points = points_between(from, to);
        // The end of a segment is the start of the next one, or else the pointer itself.
        points.next_back();
        for (x, y) in points {
            if placement.window.contains(x, y) {
                canvas.put_if_blank(x, y, dot);
            }
        }
    }
}

/// Draws the countdown in large digits if they fit, or else the words that cover the board.
pub(super) fn cover(canvas: &mut Canvas, board: &BoardView<'_>, window: Area) {
    let Some(words) = &board.cover else { return };
    let paints = canvas.paints;
    let room = window.centred(window.width - 6, window.height * 2 / 3);
    if let Some(seconds) = board.countdown
        && let Some(digits) = Digits::largest(&seconds.to_string(), room, paints.glyphs)
    {
        let spot = window.centred(digits.width(), digits.height());
        plate(canvas, spot.inset(-digits.height(), -1).overlap(window), paints.plain());
        return digits.draw(canvas, spot, paints.accent());
    }
    // A small board is narrower than its label, which then reaches out on both sides.
    let width = width_of(words) + 6;
    let x = (window.x + (window.width - width) / 2).max(0);
    let spot = Area { x, width, ..window.centred(0, 3) }.overlap(canvas.area());
    let style = paints.plain().bold();
    plate(canvas, spot, style);
    canvas.text_centred(spot.centred(spot.width, 1), words, style);
}
