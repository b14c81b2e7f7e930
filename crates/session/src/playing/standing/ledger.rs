//! The little of the history that a player's standing needs.

use std::collections::HashMap;

use store::Entry;

/// When a level has been played, in milliseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    /// The end of its first game.
    pub first_ms: u64,
    /// The end of its latest game.
    pub last_ms: u64,
}

/// Takes games in any order, and any of them more than once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ledger {
    /// When each level was played, by its name.
    levels: HashMap<String, Played>,
}

impl Ledger {
    pub(crate) fn add(&mut self, game: &Entry) {
        let end_ms = end_ms(game);
        if let Some(played) = self.levels.get_mut(&game.level) {
            played.first_ms = played.first_ms.min(end_ms);
            played.last_ms = played.last_ms.max(end_ms);
        } else {
            self.levels.insert(game.level.clone(), Played { first_ms: end_ms, last_ms: end_ms });
        }
    }

    pub(crate) fn played(&self, level: &str) -> Option<Played> {
        self.levels.get(level).copied()
    }
}

/// Returns when a game ended, unless it was paused, which the history does not know.
fn end_ms(game: &Entry) -> u64 {
    game.dealt_ms.saturating_add(game.time_ms)
}
