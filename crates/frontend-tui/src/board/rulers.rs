//! The rulers number the board's columns and rows.

use view::{BoardView, layout::Area};

use super::Placement;
use crate::canvas::{Canvas, width_of};

/// Where the columns' numbers would run together, only the first and every fifth has one.
const SPARSE_STEP: i32 = 5;

fn digits(number: usize) -> i32 {
    number.max(1).ilog10() as i32 + 1
}

/// Returns the columns that the rulers take left of the board, and the rows that they take above it.
pub(super) fn thickness(board: &BoardView<'_>) -> (i32, i32) {
    (digits(board.position.topology().height()) + 1, 1)
}

pub(super) fn draw(canvas: &mut Canvas, board: &BoardView<'_>, placement: Placement) {
    let topology = board.position.topology();
    let margin = board.margin() as i32;
    let window = placement.window;
    let (middle_x, middle_y) = placement.size.middle();
    let (followed_column, followed_row) = board.follow.map(|cell| board.place_of(cell)).unzip();
    let paints = canvas.paints;
    let style = |is_followed| if is_followed { paints.accent().bold() } else { paints.dim() };

    let all_fit = digits(topology.width()) < placement.size.width;
    for column in placement.columns() {
        let number = column - margin + 1;
        let label = number.to_string();
        let x = placement.spot(column, margin).x + (middle_x - width_of(&label) / 2).max(0);
        let spot = Area::new(x, window.y - 1, width_of(&label), 1);
        if (1..=topology.width() as i32).contains(&number)
            && (all_fit || number == 1 || number % SPARSE_STEP == 0)
            && (window.x <= spot.x && spot.right() <= window.right())
        {
            canvas.text(spot, &label, style(followed_column == Some(column as usize)));
        }
    }
    let (width, _) = thickness(board);
    for row in placement.rows() {
        let number = row - margin + 1;
        let spot = Area::new(window.x - width, placement.spot(0, row).y + middle_y, width - 1, 1);
        if (1..=topology.height() as i32).contains(&number) && window.height > 0 {
            let style = style(followed_row == Some(row as usize));
            canvas.text_right(spot, &number.to_string(), style);
        }
    }
}
