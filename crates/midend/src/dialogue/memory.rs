//! What the dialogue remembers from one line to the next.

use std::time::Duration;

use engine::Cell;
use session::{
    RaceStep,
    school::{Exercise, Sitting},
};

#[derive(Default)]
pub(crate) struct Memory {
    /// Whether to ask before ending somebody's round. A person is asked, and a program is not.
    pub(crate) asks_first: bool,
    /// The step in a race that the last answer asked about. Typing its command again confirms it.
    pub(super) asked_about: Option<RaceStep>,
    /// Where the player last moved. Long lists begin with what is near it.
    pub(super) last_move: Option<Cell>,
    /// The numbers that `more` has yet to read, the nearest first.
    pub(super) unheard_numbers: Vec<Cell>,
    /// Every step of why the latest life was lost. The session forgets that at the next move.
    pub(super) why_life_was_lost: Option<String>,
    /// Whether the greeting is to be about lessons and drills.
    pub(crate) starts_at_school: bool,
    /// The lesson or drill in hand. While there is one, its board is the one that is spoken of.
    pub(super) sitting: Option<Sitting>,
}

impl Memory {
    pub(crate) fn exercise(&self) -> Option<&Exercise> {
        self.sitting.as_ref().map(Sitting::exercise)
    }

    /// Lets time pass on the clock of any lesson or drill.
    pub(crate) fn pass(&mut self, time: Duration) {
        if let Some(sitting) = &mut self.sitting {
            sitting.pass(time);
        }
    }

    pub(super) fn forget_board(&mut self) {
        self.last_move = None;
        self.unheard_numbers = Vec::new();
        self.why_life_was_lost = None;
    }
}
