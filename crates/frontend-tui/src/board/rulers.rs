//! The numbers of the columns and rows.

use view::{BoardView, layout::Area};

use super::Placement;
use crate::canvas::{Canvas, width_of};

/// Where the columns' numbers would run together, only the first and every fifth has one.
const SPARSE: i32 = 5;

fn digits(number: usize) -> i32 {
    number.max(1).ilog10() as i32 + 1
}

/// The columns that they take left of the board, and the rows above it.
pub(super) fn thickness(board: &BoardView<'_>) -> (i32, i32) {
    (digits(board.position.topology().height()) + 1, 1)
}

pub(super) fn draw(canvas: &mut Canvas, board: &BoardView<'_>, placement: Placement) {
    let (topology, margin) = (board.position.topology(), board.margin() as i32);
    let (window, (middle_x, middle_y)) = (placement.window, placement.size.middle());
    let followed = board.follow.map(|cell| board.place_of(cell));
    let paints = canvas.paints;
    let style = |is_followed| if is_followed { paints.accent().bold() } else { paints.dim() };

    let all_fit = digits(topology.width()) < placement.size.width;
    for column in placement.columns() {
        let number = column - margin + 1;
        let label = number.to_string();
        let x = placement.spot(column, margin).x + (middle_x - width_of(&label) / 2).max(0);
        let spot = Area::new(x, window.y - 1, width_of(&label), 1);
        if (1..=topology.width() as i32).contains(&number)
            && (all_fit || number == 1 || number % SPARSE == 0)
            && (window.x <= spot.x && spot.right() <= window.right())
        {
            canvas.text(spot, &label, style(followed.is_some_and(|at| at.0 as i32 == column)));
        }
    }
    let (width, _) = thickness(board);
    for row in placement.rows() {
        let number = row - margin + 1;
        let spot = Area::new(window.x - width, placement.spot(0, row).y + middle_y, width - 1, 1);
        if (1..=topology.height() as i32).contains(&number) && window.height > 0 {
            let style = style(followed.is_some_and(|at| at.1 as i32 == row));
            canvas.text_right(spot, &number.to_string(), style);
        }
    }
}
