//! The little of the history that a player's standing needs.

use std::collections::{HashMap, HashSet};

use store::Entry;

/// Today began less than this long ago, whatever has happened to the time zone.
const LATELY_MS: u64 = 3 * 24 * 3600 * 1000;

/// When a level has been played, in milliseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    /// The end of its first game.
    pub first_ms: u64,
    /// The end of its latest game.
    pub last_ms: u64,
}

/// A ledger takes games in any order, and any of them more than once. Its size does not grow with
/// the age of the history.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ledger {
    /// When each level was played, by its name.
    levels: HashMap<String, Played>,
    /// Games that ended before this are not kept.
    since_ms: u64,
    /// The games that are kept, in the order of their ends.
    lately: Vec<Entry>,
    ids: HashSet<String>,
}

impl Ledger {
    /// Makes a ledger that can tell of the day of `now_ms`, and of any later one.
    pub(crate) fn new(now_ms: u64) -> Self {
        Self { since_ms: now_ms.saturating_sub(LATELY_MS), ..Self::default() }
    }

    pub(crate) fn add(&mut self, game: &Entry) {
        let end = end_ms(game);
        if let Some(played) = self.levels.get_mut(&game.level) {
            played.first_ms = played.first_ms.min(end);
            played.last_ms = played.last_ms.max(end);
        } else {
            self.levels.insert(game.level.clone(), Played { first_ms: end, last_ms: end });
        }
        if end >= self.since_ms && self.ids.insert(game.id.clone()) {
            let place = self.lately.partition_point(|earlier| end_ms(earlier) <= end);
            self.lately.insert(place, game.clone());
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.levels.is_empty()
    }

    pub(crate) fn played(&self, level: &str) -> Option<Played> {
        self.levels.get(level).copied()
    }

    /// The games of the last few days, in the order of their ends.
    pub(crate) fn lately(&self) -> &[Entry] {
        &self.lately
    }
}

/// Returns when a game ended, unless it was paused, which the history does not know.
pub(super) fn end_ms(game: &Entry) -> u64 {
    game.dealt_ms.saturating_add(game.time_ms)
}
