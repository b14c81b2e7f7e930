//! Which part of a board goes into a frame.

use serde::{Deserialize, Serialize};

/// The most places in one frame. A larger board is sent a region at a time.
const MOST_PLACES: usize = 20_000;
/// The side of the region that a page gets before it has asked for one.
const FIRST_SIDE: usize = 100;

/// A rectangle of places.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Region {
    pub(super) column: usize,
    pub(super) row: usize,
    pub(super) columns: usize,
    pub(super) rows: usize,
}

impl Region {
    /// Returns the whole of a board of this size if that fits in a frame. Otherwise returns as much
    /// of the `wanted` region as lies on the board and fits.
    pub(super) fn to_send(wanted: Option<Self>, columns: usize, rows: usize) -> Self {
        if columns * rows <= MOST_PLACES {
            return Self { column: 0, row: 0, columns, rows };
        }
        let wanted = wanted.unwrap_or(Self {
            column: columns.saturating_sub(FIRST_SIDE) / 2,
            row: rows.saturating_sub(FIRST_SIDE) / 2,
            columns: FIRST_SIDE,
            rows: FIRST_SIDE,
        });
        let column = wanted.column.min(columns - 1);
        let row = wanted.row.min(rows - 1);
        let columns = wanted.columns.clamp(1, columns - column);
        let rows = wanted.rows.min(rows - row).min(MOST_PLACES / columns);
        Self { column, row, columns, rows }
    }
}
