//! What one line leaves for the next.

use std::time::Duration;

use engine::Cell;

use crate::school::{Exercise, Sitting};

#[derive(Default)]
pub(crate) struct Memory {
    pub(crate) closing: Closing,
    /// Where the player last moved. Long lists begin with what is near it.
    pub(super) last_move: Option<Cell>,
    /// The numbers that `more` has yet to read, the nearest first.
    pub(super) unheard_numbers: Vec<Cell>,
    /// The greeting is to be about lessons and drills.
    pub(crate) starts_at_school: bool,
    /// The lesson or drill in hand. While there is one, its board is the one that is spoken of.
    pub(super) sitting: Option<Sitting>,
}

/// What `quit` does for a host who has guests.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Closing {
    /// A program means what it says.
    #[default]
    AtOnce,
    AskFirst,
    /// The last line was `quit`, and another closes the room.
    Asked,
}

impl Memory {
    pub(crate) fn exercise(&self) -> Option<&Exercise> {
        self.sitting.as_ref().map(Sitting::exercise)
    }

    pub(crate) fn pass(&mut self, time: Duration) {
        if let Some(sitting) = &mut self.sitting {
            sitting.pass(time);
        }
    }

    pub(super) fn forget_board(&mut self) {
        self.last_move = None;
        self.unheard_numbers = Vec::new();
    }
}
