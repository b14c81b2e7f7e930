//! Whether a win broke a record, without reading the whole history for each.

use std::collections::HashMap;

use store::{Bookmark, Entry, Outcome, RulesKey, Store};

/// A record that a win has broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Best {
    FirstWin,
    /// By this many milliseconds.
    Time(u64),
    Speed,
}

#[derive(Default)]
pub(super) struct Bests {
    bookmark: Bookmark,
    standing: HashMap<RulesKey, Standing>,
    /// By the id of the game that broke it.
    broken: HashMap<String, Best>,
}

struct Standing {
    time_ms: u64,
    speed: Option<f64>,
}

impl Bests {
    pub(super) fn broken_by(&mut self, id: &str, store: &Store) -> Option<Best> {
        for entry in store.history_since(&mut self.bookmark) {
            if let Some(best) = self.take_in(&entry) {
                self.broken.insert(entry.id, best);
            }
        }
        self.broken.get(id).copied()
    }

    fn take_in(&mut self, game: &Entry) -> Option<Best> {
        if !game.ranked || game.outcome != Outcome::Won {
            return None;
        }
        let (time_ms, speed) = (game.time_ms, game.speed());
        let Some(standing) = self.standing.get_mut(&game.rules) else {
            self.standing.insert(game.rules, Standing { time_ms, speed });
            return Some(Best::FirstWin);
        };
        let mut best = None;
        if speed > standing.speed {
            standing.speed = speed;
            best = Some(Best::Speed);
        }
        if time_ms < standing.time_ms {
            best = Some(Best::Time(standing.time_ms - time_ms));
            standing.time_ms = time_ms;
        }
        best
    }
}
