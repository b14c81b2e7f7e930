//! Numbers that stand for handles in a page.

use std::collections::HashMap;

use view::Handle;

/// Many screens' worth. Past it, they are all given new numbers.
const MOST: usize = 20_000;

/// A number is never used twice, so a click that comes late cannot land on something else.
#[derive(Default)]
pub(super) struct Handles {
    numbers: HashMap<Handle, u32>,
    /// In the order of their numbers, from `first`.
    known: Vec<Handle>,
    first: u32,
}

impl Handles {
    pub(super) fn number(&mut self, handle: Handle) -> u32 {
        *self.numbers.entry(handle).or_insert_with(|| {
            self.known.push(handle);
            self.first + self.known.len() as u32 - 1
        })
    }

    pub(super) fn get(&self, number: u32) -> Option<Handle> {
        self.known.get(number.checked_sub(self.first)? as usize).copied()
    }

    /// Between two frames, so that every number in a frame is good.
    pub(super) fn forget_if_crowded(&mut self) {
        if self.known.len() > MOST {
            *self = Self { first: self.first + self.known.len() as u32, ..Self::default() };
        }
    }
}
