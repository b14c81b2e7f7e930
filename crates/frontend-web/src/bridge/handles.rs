//! Numbers that stand for handles in a page.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use view::Handle;

/// This is many screens' worth of handles. Past it, they are all given new numbers.
const MOST_HANDLES: usize = 20_000;

/// Stands for something to click, and is the same from frame to frame.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct HandleId(u32);

/// A number is never used twice, so a click that comes late cannot land on something else.
#[derive(Default)]
pub(super) struct Handles {
    ids: HashMap<Handle, HandleId>,
    /// The handles in the order of their numbers, which start at `first`.
    known: Vec<Handle>,
    first: u32,
}

impl Handles {
    pub(super) fn id(&mut self, handle: Handle) -> HandleId {
        *self.ids.entry(handle).or_insert_with(|| {
            let number = self.first + self.known.len() as u32;
            self.known.push(handle);
            HandleId(number)
        })
    }

    pub(super) fn get(&self, HandleId(number): HandleId) -> Option<Handle> {
        let index = number.checked_sub(self.first)?;
        self.known.get(index as usize).copied()
    }

    /// Call this only between two frames, so that every number in a frame is good.
    pub(super) fn forget_if_crowded(&mut self) {
        if self.known.len() > MOST_HANDLES {
            *self = Self { first: self.first + self.known.len() as u32, ..Self::default() };
        }
    }
}
