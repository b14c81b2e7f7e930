//! What one line leaves for the next.

use std::time::Duration;

use engine::Cell;
use session::{
    RaceStep,
    school::{Exercise, Sitting},
};

#[derive(Default)]
pub(crate) struct Memory {
    /// A person is asked before they end somebody's round. A program means what it says.
    pub(crate) asks_first: bool,
    /// The step that the last line was asked about. Typing it again takes it.
    pub(super) asked_about: Option<RaceStep>,
    /// Where the player last moved. Long lists begin with what is near it.
    pub(super) last_move: Option<Cell>,
    /// The numbers that `more` has yet to read, the nearest first.
    pub(super) unheard_numbers: Vec<Cell>,
    /// The greeting is to be about lessons and drills.
    pub(crate) starts_at_school: bool,
    /// The lesson or drill in hand. While there is one, its board is the one that is spoken of.
    pub(super) sitting: Option<Sitting>,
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
