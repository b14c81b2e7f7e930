//! The two ways to name a cell: by index for programs, by column and row for people.

use std::{fmt, str::FromStr};

/// A cell's index on one board, counted row by row.
///
/// The index means nothing on another board, whose methods may panic if they are given it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u32);

impl Cell {
    /// Makes the cell at `index`, which is not checked against any board. Only its low 32 bits are
    /// kept.
    #[inline]
    pub const fn new(index: usize) -> Self {
        Self(index as u32)
    }

    /// Returns the cell's row times the board's width, plus its column. Holes take up an index too.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A column and row, counted from 0. As text it is `COLUMN,ROW`, counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Coord {
    /// The column, counted from the left.
    pub column: usize,
    /// The row, counted from the top.
    pub row: usize,
}

impl Coord {
    /// Makes a coordinate from a column and a row, which are not checked against any board.
    pub const fn new(column: usize, row: usize) -> Self {
        Self { column, row }
    }
}

impl fmt::Display for Coord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.column + 1, self.row + 1)
    }
}

/// The text is not two whole numbers of 1 or more, as a [`Coord`] needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write a cell as COLUMN,ROW, both counted from 1, such as 4,2")]
pub struct CoordError;

impl FromStr for Coord {
    type Err = CoordError;

    /// Reads `COLUMN,ROW`. A space, or the comma that a Chinese keyboard types, may also separate
    /// the numbers.
    fn from_str(text: &str) -> Result<Self, CoordError> {
        let (column, row) = text
            .split_once([',', '，'])
            .or_else(|| text.trim().split_once(char::is_whitespace))
            .ok_or(CoordError)?;
        Ok(Self::new(parse_index(column)?, parse_index(row)?))
    }
}

/// Reads a number that is counted from 1, and returns it counted from 0.
fn parse_index(text: &str) -> Result<usize, CoordError> {
    let number: usize = text.trim().parse().map_err(|_| CoordError)?;
    number.checked_sub(1).ok_or(CoordError)
}
