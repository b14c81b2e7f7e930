//! Draws one board of a level as text, for a report.

use engine::{Coord, Grid, Layout};

use super::{Words, say};

/// At two columns to a cell, this much of a board fits a terminal of 80 columns.
const MOST_COLUMNS: usize = 38;
const MOST_ROWS: usize = 20;

impl Words {
    /// Returns a heading and the rows. A puzzle is drawn as it starts, so as not to spoil it.
    pub(super) fn sample_board(&self, layout: &Layout, is_puzzle: bool) -> Vec<String> {
        let board = layout.topology();
        let is_cut = board.width() > MOST_COLUMNS || board.height() > MOST_ROWS;
        let heading = match (is_puzzle, is_cut) {
            (false, false) => "tried-sample",
            (false, true) => "tried-sample-corner",
            (true, false) => "tried-sample-puzzle",
            (true, true) => "tried-sample-puzzle-corner",
        };
        let symbol = |at: Coord| {
            let Some(cell) = board.cell_at(at) else { return ' ' };
            match layout.number(cell) {
                _ if is_puzzle && !layout.starts_open(cell) => '#',
                None => '*',
                Some(0) => '.',
                Some(number) => char::from(b'0' + number),
            }
        };
        let line = |row: usize| {
            let is_shifted = board.grid() == Grid::Hex && row % 2 == 1;
            let mut line = String::from(if is_shifted { "  " } else { " " });
            for column in 0..board.width().min(MOST_COLUMNS) {
                line.extend([' ', symbol(Coord::new(column, row))]);
            }
            line.trim_end().to_owned()
        };
        [say!(self, heading)]
            .into_iter()
            .chain((0..board.height().min(MOST_ROWS)).map(line))
            .collect()
    }
}
