//! Draws the numbers of the columns and rows beside a board.

use view::{BoardView, layout::Area};

use super::BoardPane;
use crate::paint::{Canvas, Font};

fn font(canvas: &Canvas) -> Font {
    canvas.font(11)
}

/// Returns the width of the rows' numbers, and the height of the columns' numbers.
fn thickness(canvas: &Canvas, board: &BoardView<'_>) -> (i32, i32) {
    let last = board.position.topology().height().to_string();
    (canvas.width(&last, font(canvas)) + canvas.px(5), font(canvas).line_height())
}

pub(super) fn make_room(canvas: &Canvas, board: &BoardView<'_>, room: &mut Area) {
    let (width, height) = thickness(canvas, board);
    room.cut_left(width);
    room.cut_top(height);
}

/// Returns which of the numbers from 1 to `count` to show, when they are `pitch` pixels apart and
/// each has a `need` of so many pixels: all of them if they fit, or else only round ones.
fn numbers(count: usize, pitch: i32, need: i32) -> impl Iterator<Item = i32> {
    let step = [1, 2, 5, 10].into_iter().find(|step| step * pitch >= need).unwrap_or(20);
    (step..=count as i32).step_by(step as usize)
}

impl BoardPane {
    pub(super) fn draw_rulers(&self, canvas: &mut Canvas, board: &BoardView<'_>) {
        let Self { area, lattice, .. } = *self;
        let cells = board.position.topology();
        let font = font(canvas);
        let ink = canvas.palette.dim;
        let (width, height) = thickness(canvas, board);
        let first = self.margin as i32;

        let need = canvas.width(&cells.width().to_string(), font) + canvas.px(4);
        for number in numbers(cells.width(), lattice.across, need) {
            let (left, _) = self.corner(board, first + number - 1, first);
            let middle = left + lattice.across / 2;
            if area.contains(middle, area.y) {
                let spot = Area::new(middle - need / 2, area.y - height, need, height);
                canvas.text_centred(spot, &number.to_string(), font, ink);
            }
        }
        for number in numbers(cells.height(), lattice.down(), font.size) {
            let (_, top) = self.corner(board, first, first + number - 1);
            let middle = top + lattice.tile_height() / 2;
            if area.contains(area.x, middle) {
                let mut spot = Area::new(area.x - width, middle - height / 2, width, height);
                spot.cut_right(canvas.px(4));
                canvas.text_right(&mut spot, &number.to_string(), font, ink);
            }
        }
    }
}
