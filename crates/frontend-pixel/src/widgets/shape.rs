//! The outline of a level's board, as dots.

use engine::{Grid, Topology};
use view::{
    Rgb,
    layout::{Area, Thumbnail},
};

use crate::paint::Canvas;

/// The least distance from one dot to the next, in units of the design.
const LEAST_PITCH: i32 = 3;
const MOST_PITCH: i32 = 18;

/// Draws a board's outline. If the board wraps, the dots round its edge are in the colour `rim`.
pub(super) fn draw(canvas: &mut Canvas, board: &Topology, area: Area, (ink, rim): (Rgb, Rgb)) {
    let least = canvas.px(LEAST_PITCH).max(LEAST_PITCH);
    let thumbnail = Thumbnail::new(board, area.width / least, area.height / least);
    let (columns, rows) = (thumbnail.width(), thumbnail.height());
    let pitch = (area.width / columns).min(area.height / rows).min(canvas.px(MOST_PITCH));
    let area = area.centred(columns * pitch, rows * pitch);
    let side = pitch - (pitch / 6).max(1);
    let is_hex = board.grid() == Grid::Hex;
    let radius = if is_hex && side > 3 { side } else { side / 5 };
    for y in 0..rows {
        let shift = if is_hex { y % 2 * (pitch + 1) / 2 - pitch / 4 } else { 0 };
        for x in (0..columns).filter(|&x| thumbnail.has(x, y)) {
            let dot = Area::new(area.x + x * pitch + shift, area.y + y * pitch, side, side);
            let is_on_rim = x == 0 || y == 0 || x == columns - 1 || y == rows - 1;
            let colour = if board.wraps() && is_on_rim { rim } else { ink };
            if radius == 0 {
                canvas.picture.fill(dot, colour);
            } else {
                canvas.picture.fill_rounded(dot, radius, colour);
            }
        }
    }
}
