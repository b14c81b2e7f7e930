//! The program's icon: a heart on a tile.

use view::{Rgb, Theme};

use crate::paint::{Sketch, polyline};

const TILE: Rgb = Rgb(0xFF, 0xE3, 0xEC);
const RIM: Rgb = Rgb(0xD9, 0x66, 0x8B);
const HEART: Rgb = Rgb(0xD8, 0x1B, 0x54);

/// Returns the icon's pixels as `0xAARRGGBB`, row by row, and not premultiplied.
pub(crate) fn pixels(side: u32) -> Vec<u32> {
    let mut sketch = Sketch::new(side as i32, side as i32);
    sketch.frame(side as f32);
    for (colour, top) in [(RIM, 0.28), (TILE, 0.24)] {
        // A thick line round a square rounds its corners.
        let square =
            || polyline(&[(0.24, top), (0.76, top), (0.76, top + 0.48), (0.24, top + 0.48)], true);
        sketch.fill(square(), colour);
        sketch.stroke(square(), 0.36, colour);
    }
    sketch.frame(0.62 * side as f32).mine(Theme::Hearts, HEART);
    sketch.straight_pixels()
}
