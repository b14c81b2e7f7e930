//! A cursor over big-endian data. It never reads past the end, and never allocates as much as a
//! file asks for.

use engine::{Coord, Layout};

use super::{ImportError, Result};
use crate::boards::layout_of;

#[derive(Clone, Copy)]
pub(super) struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    pub(super) fn take(&mut self, length: usize) -> Result<&'a [u8]> {
        self.0.split_off(..length).ok_or(ImportError::Truncated)
    }

    pub(super) fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        Ok(self.take(N)?.try_into().expect("N bytes were taken"))
    }

    /// Reads an unsigned number of up to four bytes.
    pub(super) fn number(&mut self, length: usize) -> Result<usize> {
        Ok(self.take(length)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    pub(super) fn signed(&mut self) -> Result<i64> {
        Ok(i16::from_be_bytes(self.array()?).into())
    }

    /// Reads a length, and then that many bytes.
    pub(super) fn counted(&mut self, length_bytes: usize) -> Result<&'a [u8]> {
        let length = self.number(length_bytes)?;
        self.take(length)
    }

    /// Reads up to a zero byte, and returns what came before it.
    pub(super) fn terminated(&mut self) -> Result<&'a [u8]> {
        let length = self.0.iter().position(|&byte| byte == 0).ok_or(ImportError::Truncated)?;
        Ok(&self.take(length + 1)?[..length])
    }

    /// Reads a width, a height, and the number of mines.
    pub(super) fn board(&mut self) -> Result<[usize; 3]> {
        Ok([self.number(1)?, self.number(1)?, self.number(2)?])
    }

    /// Reads two bytes for each mine, which `place` turns into a column and a row.
    pub(super) fn layout(
        &mut self,
        [width, height, mines]: [usize; 3],
        place: impl Fn(u8, u8) -> (u8, u8),
    ) -> Result<Layout> {
        let places = self.take(2 * mines)?.chunks(2).map(|pair| place(pair[0], pair[1]));
        let coords = places.map(|(column, row)| Coord::new(column.into(), row.into()));
        Ok(layout_of(width, height, coords)?)
    }
}

pub(super) fn find(haystack: &[u8], needle: &[u8]) -> Option<usize> {
    haystack.windows(needle.len()).position(|window| window == needle)
}
