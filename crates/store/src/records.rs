//! The bests and the running totals of each level.

use engine::Rules;
use replay::figures::{self, Streak};
use rustc_hash::FxHashMap;

use crate::{Entry, History, Ranking, RulesKey};

/// The ranked games under one set of rules. An abandoned one counts as lost.
#[derive(Clone, Debug)]
pub struct Record {
    /// The latest game, which has the rules and the name that they last went by.
    pub latest: Entry,
    /// How many games were won, lost or abandoned, which is at least 1.
    pub played: usize,
    /// How many of the games were won.
    pub won: usize,
    /// The wins in a row up to the latest game, which is 0 if that game was not won.
    pub streak: usize,
    /// The most wins in a row that there have ever been.
    pub best_streak: usize,
    /// The most wins in any 100 games in a row.
    pub mastery: usize,
    /// The fastest few wins, fastest first.
    pub best_times: Vec<Entry>,
    /// The win with the most 3BV per second.
    pub best_speed: Option<Entry>,
    /// The fastest win that is [known](Entry::no_flags) to have had no flag.
    pub best_no_flags: Option<Entry>,
}

impl Record {
    /// Sums up `games`, of which there must be at least one, in the order in which they ended.
    fn of(games: &[&Entry]) -> Self {
        let mut streak = Streak::default();
        let mut ranking = Ranking::default();
        for game in games {
            streak.add(game.is_won());
            if game.is_won() {
                ranking.add(game);
            }
        }
        let without_flags =
            games.iter().filter(|game| game.is_won() && game.no_flags == Some(true));
        Self {
            latest: games[games.len() - 1].clone(),
            played: games.len(),
            won: games.iter().filter(|game| game.is_won()).count(),
            streak: streak.current,
            best_streak: streak.best,
            mastery: figures::mastery(&Vec::from_iter(games.iter().map(|game| game.is_won()))),
            best_times: ranking.best_times().to_vec(),
            best_speed: ranking.best_speed().cloned(),
            best_no_flags: without_flags.min_by_key(|game| game.time_ms).map(|&game| game.clone()),
        }
    }

    /// Returns the share of the games that were won, from 0 to 1.
    pub fn win_rate(&self) -> f64 {
        figures::rate(self.won as u64, self.played as u64).unwrap_or_default()
    }
}

impl History {
    /// Returns a record for each set of rules that has a ranked game, the latest played first.
    pub fn records(&self) -> Vec<Record> {
        let mut levels: Vec<Vec<&Entry>> = Vec::new();
        let mut index = FxHashMap::default();
        for entry in self.entries.iter().rev().filter(|entry| entry.ranked) {
            let at = *index.entry(entry.rules).or_insert(levels.len());
            levels.resize_with(index.len(), Vec::new);
            levels[at].push(entry);
        }
        levels.iter_mut().for_each(|games| games.reverse());
        levels.iter().map(|games| Record::of(games)).collect()
    }

    /// Returns the [records](Self::records), each with the first of the `levels` that has its rules.
    pub fn records_of<'a, L>(
        &self,
        levels: &'a [L],
        rules: impl Fn(&L) -> &Rules,
    ) -> Vec<(Record, Option<&'a L>)> {
        let keys: Vec<RulesKey> = levels.iter().map(|level| RulesKey::of(rules(level))).collect();
        let with_level = |record: Record| {
            let place = keys.iter().position(|&key| key == record.latest.rules);
            (record, place.map(|place| &levels[place]))
        };
        self.records().into_iter().map(with_level).collect()
    }
}
