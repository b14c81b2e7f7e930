//! How the player stands: what they have played lately, how today is going, and what to aim for.
//!
//! All of this is derived from the history. A job keeps the [`Ledger`] up to date, so that no frame
//! waits for it.

mod day;
mod goal;
mod ledger;
#[cfg(test)]
mod tests;

pub use day::GamesOfDay;
pub use goal::Goal;
use goal::LevelForm;
pub(super) use ledger::Ledger;
pub use ledger::Played;
use levels::{Level, LevelList};
use store::RulesKey;

use super::Session;

impl Session {
    /// The games of the player's own calendar day, as far as the history has been read.
    pub fn todays_games(&self) -> GamesOfDay<'_> {
        let offset_at = |date_ms| self.host.utc_offset_seconds(date_ms);
        GamesOfDay::of(self.autosave.ledger(), self.host.date_ms(), offset_at)
    }

    /// Returns the one thing to aim for next, for a player of the level at `place` in the list. A
    /// player who has yet to finish a game has no goal.
    pub fn goal(&self, list: &LevelList, place: usize, mistakes_due: usize) -> Option<Goal> {
        if self.autosave.ledger().is_empty() {
            return None;
        }
        let form_of = |level: &Level| {
            let rules = RulesKey::of(level.rules());
            let best = self.autosave.fastest(rules);
            LevelForm {
                is_tried: self.autosave.played(level.name()).is_some(),
                is_won: self.autosave.has_won(rules),
                ranked_wins: best.map_or(0, |best| best.among),
                best_ms: best.map(|best| best.time_ms),
            }
        };
        // A player who is winning is left to enjoy it.
        let mistakes_due = if self.todays_games().streak() > 0 { 0 } else { mistakes_due };
        Goal::next(list, place, mistakes_due, form_of)
    }
}
