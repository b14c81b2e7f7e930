//! Each level's best, and where a win stands, without reading the whole history for each.

use std::collections::{BTreeSet, HashMap};

use store::{Bookmark, Entry, Outcome, RulesKey, Store};

/// A record that a win has broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Best {
    FirstWin,
    /// By this many milliseconds.
    Time(u64),
    Speed,
}

/// A ranked win, among those of its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placing {
    pub(crate) broke: Option<Best>,
    /// The fastest is 1.
    pub(crate) rank: usize,
    pub(crate) wins: usize,
    /// How much slower than the fastest it is.
    pub(crate) behind_ms: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TimedWin {
    pub(crate) time_ms: u64,
    pub(crate) id: String,
}

#[derive(Default)]
pub(super) struct Bests {
    bookmark: Bookmark,
    standing: HashMap<RulesKey, Standing>,
    /// By the id of the game that broke it.
    broken: HashMap<String, Best>,
}

#[derive(Default)]
struct Standing {
    wins: BTreeSet<TimedWin>,
    speed: Option<f64>,
}

impl Bests {
    pub(super) fn fastest(&mut self, store: &Store) -> HashMap<RulesKey, TimedWin> {
        self.catch_up(store);
        let fastest = |(&rules, standing): (&RulesKey, &Standing)| {
            Some((rules, standing.wins.first()?.clone()))
        };
        self.standing.iter().filter_map(fastest).collect()
    }

    /// `None` if the win is not in the history.
    pub(super) fn placing(
        &mut self,
        rules: RulesKey,
        win: &TimedWin,
        store: &Store,
    ) -> Option<Placing> {
        self.catch_up(store);
        let wins = self
            .standing
            .get(&rules)
            .map(|standing| &standing.wins)
            .filter(|wins| wins.contains(win))?;
        let broke = self.broken.get(&win.id).copied();
        // Among equals, the earlier game keeps its place.
        let as_fast = wins.iter().take_while(|other| other.time_ms <= win.time_ms).count();
        Some(Placing {
            broke,
            rank: as_fast,
            wins: wins.len(),
            behind_ms: win.time_ms - wins.first()?.time_ms,
        })
    }

    fn catch_up(&mut self, store: &Store) {
        for entry in store.history_since(&mut self.bookmark) {
            if let Some(best) = self.take_in(&entry) {
                self.broken.insert(entry.id, best);
            }
        }
    }

    fn take_in(&mut self, game: &Entry) -> Option<Best> {
        if !game.ranked || game.outcome != Outcome::Won {
            return None;
        }
        let standing = self.standing.entry(game.rules).or_default();
        let best = match standing.wins.first() {
            None => Some(Best::FirstWin),
            Some(fastest) if game.time_ms < fastest.time_ms => {
                Some(Best::Time(fastest.time_ms - game.time_ms))
            }
            Some(_) => (game.speed() > standing.speed).then_some(Best::Speed),
        };
        standing.wins.insert(TimedWin { time_ms: game.time_ms, id: game.id.clone() });
        if game.speed() > standing.speed {
            standing.speed = game.speed();
        }
        best
    }
}
