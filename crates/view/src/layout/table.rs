//! Which of a table's columns to show when there is no room for all of them.

use std::cmp::Reverse;

use crate::{Column, Row};

/// A text runs on only if at least this many empty cells follow it.
const EMPTY_CELLS_TO_RUN_ON: usize = 2;

/// Returns the indices of the columns that may be dropped, in the order in which they go: the
/// highest rank first, and of equal ranks the rightmost first.
pub fn drop_order(columns: &[Column]) -> Vec<usize> {
    let mut order = Vec::from_iter((0..columns.len()).filter(|&index| columns[index].rank > 0));
    order.sort_by_key(|&index| Reverse((columns[index].rank, index)));
    order
}

/// Returns the indices of the columns to show, from left to right, given the width that each needs
/// and the least `gap` between two. The columns that are never dropped may overflow the `room`.
pub fn columns_that_fit(columns: &[Column], widths: &[i32], gap: i32, room: i32) -> Vec<usize> {
    let mut shown = Vec::from_iter(0..columns.len());
    for dropped in drop_order(columns) {
        let needed = shown.iter().map(|&index| widths[index] + gap).sum::<i32>() - gap;
        if needed <= room {
            break;
        }
        shown.retain(|&index| index != dropped);
    }
    shown
}

/// Returns the index of a row's last text, if that runs on over the empty cells after it.
///
/// Such a text does not widen its column. If its column is dropped, it starts in the next one.
pub fn run_on_cell(row: &Row) -> Option<usize> {
    last_text_before_a_gap(row.cells())
}

/// Returns the texts that a column must be wide enough for.
pub fn texts_in_column(rows: &[Row], column: usize) -> impl Iterator<Item = &str> {
    let bounded = rows.iter().filter(move |row| run_on_cell(row) != Some(column));
    bounded.filter_map(move |row| row.cells().get(column)).map(String::as_str)
}

fn last_text_before_a_gap(cells: &[String]) -> Option<usize> {
    let last = cells.iter().rposition(|cell| !cell.is_empty())?;
    (last + EMPTY_CELLS_TO_RUN_ON < cells.len()).then_some(last)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn columns(ranks: &[u8]) -> Vec<Column> {
        let column = |&rank| Column {
            title: String::new(),
            is_figure: false,
            rank,
            is_sorted: false,
            handle: None,
        };
        ranks.iter().map(column).collect()
    }

    #[test]
    fn the_highest_rank_goes_first_and_the_rightmost_of_equals() {
        assert_eq!(drop_order(&columns(&[0, 2, 1, 2, 0])), [3, 1, 2]);
    }

    #[test]
    fn columns_are_dropped_only_until_the_rest_fit() {
        let shown_in = |room| columns_that_fit(&columns(&[0, 2, 1]), &[10, 20, 5], 2, room);
        assert_eq!(shown_in(39), [0, 1, 2]);
        assert_eq!(shown_in(38), [0, 2]);
        assert_eq!(shown_in(16), [0]);
        assert_eq!(shown_in(0), [0]);
    }

    #[test]
    fn a_text_runs_on_over_two_empty_cells_but_not_over_one() {
        let runs_on = |cells: [&str; 4]| last_text_before_a_gap(&cells.map(String::from));
        assert_eq!(runs_on(["Today", "3 restarts", "", ""]), Some(1));
        assert_eq!(runs_on(["Today", "Won", "9.5", ""]), None);
        assert_eq!(runs_on(["", "", "", ""]), None);
    }
}
