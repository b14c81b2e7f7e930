//! The two ways to name a cell: by index for programs, by column and row for people.

use std::{fmt, str::FromStr};

/// A cell's index on one board, counted row by row.
///
/// It means nothing on another board, and methods may panic if it lies outside theirs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u32);

impl Cell {
    /// The index is not checked against any board, and only its low 32 bits are kept.
    #[inline]
    pub const fn new(index: usize) -> Self {
        Self(index as u32)
    }

    /// Its row times the board's width, plus its column: holes take up an index too.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A column and row, counted from 0. As text it is `COLUMN,ROW`, counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Coord {
    /// From the left.
    pub column: usize,
    /// From the top.
    pub row: usize,
}

impl Coord {
    /// Both are counted from 0, and neither is checked against any board.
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

    /// Also takes a space, or the comma that a Chinese keyboard types, between the numbers.
    fn from_str(text: &str) -> Result<Self, CoordError> {
        let (column, row) = (text.split_once([',', '，']))
            .or_else(|| text.trim().split_once(char::is_whitespace))
            .ok_or(CoordError)?;
        let from_one = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
        Ok(Self::new(from_one(column).ok_or(CoordError)?, from_one(row).ok_or(CoordError)?))
    }
}
