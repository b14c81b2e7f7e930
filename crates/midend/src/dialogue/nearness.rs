//! Which part of a long list is heard first: the part near where the player is at work.

use engine::{Cell, Topology};

use super::Conversation;

impl Conversation<'_> {
    /// Returns the cell of the last move, or else a cell to start from.
    pub(super) fn focus(&self, board: &Topology) -> Cell {
        let last_move = if self.memory.sitting.is_some() {
            self.memory.last_move
        } else if let Some(replay) = &self.replay {
            replay.moves()[..replay.moves_made()].last().map(|last| last.made.cell())
        } else {
            self.memory.last_move.or(self.play().ok().map(|play| play.cursor().cell))
        };
        last_move.unwrap_or_else(|| board.middle())
    }
}

/// Sorts `cells` by their distance from `focus`. Cells that are equally near keep their order.
pub(super) fn sort_by_nearness(cells: &mut [Cell], focus: Cell, board: &Topology) {
    let centre = board.coord(focus);
    let gap = |from: usize, to: usize, side: usize| {
        let direct = from.abs_diff(to);
        if board.wraps() { direct.min(side - direct) } else { direct }
    };
    cells.sort_by_cached_key(|&cell| {
        let at = board.coord(cell);
        let across = gap(at.column, centre.column, board.width());
        let down = gap(at.row, centre.row, board.height());
        across * across + down * down
    });
}

#[cfg(test)]
mod tests {
    use engine::Grid;

    use super::*;

    #[test]
    fn the_far_edge_is_near_on_a_board_that_wraps() {
        for (wraps, nearest) in [(false, 3), (true, 8)] {
            let board = Topology::new(9, 3).unwrap().with_grid(Grid::Square, wraps).unwrap();
            let mut cells = [5, 8, 3].map(Cell::new);
            sort_by_nearness(&mut cells, Cell::new(0), &board);
            assert_eq!(cells[0], Cell::new(nearest));
        }
    }
}
