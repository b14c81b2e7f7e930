//! Each level's best, where a win stands, and the ledger, without reading the whole history for each.

use std::collections::{HashMap, HashSet};

use store::{Bookmark, Placing, Ranking, RulesKey, Store};

use crate::{daily::Diary, playing::standing::Ledger};

/// A win in the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimedWin {
    /// How long the game took.
    pub time_ms: u64,
    /// The game's id.
    pub id: String,
    /// How many ranked wins there are under its rules.
    pub among: usize,
}

/// What the player has won, under each set of rules.
#[derive(Default, PartialEq, Eq)]
pub(super) struct Wins {
    /// The fastest ranked win.
    pub(super) fastest: HashMap<RulesKey, TimedWin>,
    /// The rules that have any win at all, ranked or not.
    pub(super) won: HashSet<RulesKey>,
    pub(super) ledger: Ledger,
    pub(super) diary: Diary,
}

/// The wins under each set of rules, as far as the history has been read.
#[derive(Default)]
pub(super) struct Bests {
    bookmark: Bookmark,
    rankings: HashMap<RulesKey, Ranking>,
    /// The ids of the wins in the rankings, because the store may give a game twice.
    seen: HashSet<String>,
    won: HashSet<RulesKey>,
    ledger: Ledger,
    diary: Diary,
}

impl Bests {
    pub(super) fn new(now_ms: u64) -> Self {
        Self { ledger: Ledger::new(now_ms), ..Self::default() }
    }

    pub(super) fn wins(&mut self, store: &Store) -> Wins {
        self.catch_up(store);
        let fastest = |(&rules, ranking): (&RulesKey, &Ranking)| {
            let best = ranking.best_times().first()?;
            let among = ranking.count();
            Some((rules, TimedWin { time_ms: best.time_ms, id: best.id.clone(), among }))
        };
        Wins {
            fastest: self.rankings.iter().filter_map(fastest).collect(),
            won: self.won.clone(),
            ledger: self.ledger.clone(),
            diary: self.diary.clone(),
        }
    }

    /// Returns where a win stands, or `None` if the history has no ranked win with this id.
    pub(super) fn placing(&mut self, rules: RulesKey, id: &str, store: &Store) -> Option<Placing> {
        self.catch_up(store);
        self.rankings.get(&rules)?.placing(id)
    }

    /// Takes in the games that the history has gained since the last call.
    fn catch_up(&mut self, store: &Store) {
        let games = store.history_since(&mut self.bookmark);
        self.diary.read(&games);
        for game in games {
            self.ledger.add(&game);
            if !game.is_won() {
                continue;
            }
            self.won.insert(game.rules);
            if game.ranked && self.seen.insert(game.id.clone()) {
                self.rankings.entry(game.rules).or_default().add(&game);
            }
        }
    }
}
