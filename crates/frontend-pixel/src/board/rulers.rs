//! The numbers of columns and rows.

use view::{BoardView, layout::Area};

use super::BoardPane;
use crate::paint::{Canvas, Font};

fn font(canvas: &Canvas) -> Font {
    canvas.font(11)
}

/// The width of the rows' numbers, and the height of the columns'.
fn thickness(canvas: &Canvas, board: &BoardView<'_>) -> (i32, i32) {
    let last = board.position.topology().height().to_string();
    (canvas.width(&last, font(canvas)) + canvas.px(5), font(canvas).line_height())
}

pub(super) fn make_room(canvas: &Canvas, board: &BoardView<'_>, room: &mut Area) {
    let (width, height) = thickness(canvas, board);
    room.cut_left(width);
    room.cut_top(height);
}

/// Of so many numbers, each `pitch` from the next: all, or the round ones if they `need` more room.
fn numbers(count: usize, pitch: i32, need: i32) -> impl Iterator<Item = i32> {
    let step = [1, 2, 5, 10].into_iter().find(|step| step * pitch >= need).unwrap_or(20);
    (step..=count as i32).step_by(step as usize)
}

impl BoardPane {
    pub(super) fn draw_rulers(&self, canvas: &mut Canvas, board: &BoardView<'_>) {
        let (area, lattice, cells) = (self.area, self.lattice, board.position.topology());
        let (font, ink, (width, height)) =
            (font(canvas), canvas.palette.dim, thickness(canvas, board));
        let first = self.margin as i32;

        let need = canvas.width(&cells.width().to_string(), font) + canvas.px(4);
        for number in numbers(cells.width(), lattice.across, need) {
            let middle = self.corner(board, first + number - 1, first).0 + lattice.across / 2;
            if area.contains(middle, area.y) {
                let spot = Area::new(middle - need / 2, area.y - height, need, height);
                canvas.text_centred(spot, &number.to_string(), font, ink);
            }
        }
        for number in numbers(cells.height(), lattice.down(), font.size) {
            let middle =
                self.corner(board, first, first + number - 1).1 + lattice.tile_height() / 2;
            if area.contains(area.x, middle) {
                let mut spot = Area::new(area.x - width, middle - height / 2, width, height);
                spot.cut_right(canvas.px(4));
                canvas.text_right(&mut spot, &number.to_string(), font, ink);
            }
        }
    }
}
