//! The bests and the running totals of each level.

use engine::Rules;
use rustc_hash::FxHashMap;

use crate::{Entry, History, Outcome, RulesKey};

const BEST_TIMES: usize = 5;
const RECENT_WINS: usize = 30;

/// The ranked games under one set of rules. An abandoned one counts as lost.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record {
    /// It has the rules, and the name that they last went by.
    pub latest: Entry,
    /// Won, lost and abandoned together. At least 1.
    pub played: usize,
    /// How many of those played were wins.
    pub won: usize,
    /// Wins in a row up to the latest game, so 0 if that was not one.
    pub streak: usize,
    /// The most wins in a row that there have ever been.
    pub best_streak: usize,
    /// The fastest few wins, fastest first.
    pub best_times: Vec<Entry>,
    /// The win with the most 3BV per second.
    pub best_speed: Option<Entry>,
    /// The times of the latest wins, oldest first.
    pub recent_times_ms: Vec<u64>,
}

impl Record {
    /// `games` is not empty.
    fn of(games: &[&Entry]) -> Self {
        let is_win = |game: &&Entry| game.outcome == Outcome::Won;
        let streaks = || games.split(|game| !is_win(game)).map(<[_]>::len);
        let mut wins: Vec<&Entry> = games.iter().copied().filter(is_win).collect();
        let recent = &wins[wins.len().saturating_sub(RECENT_WINS)..];
        let recent_times_ms = recent.iter().map(|win| win.time_ms).collect();
        // Among equals the earliest holds the record.
        let speeds = wins.iter().rev().filter_map(|&win| Some((win.speed()?, win)));
        let best_speed = speeds.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, win)| win.clone());
        tiny_sort::stable::sort_by_key(&mut wins, |win| win.time_ms);
        Self {
            latest: games[games.len() - 1].clone(),
            played: games.len(),
            won: wins.len(),
            streak: streaks().next_back().unwrap_or(0),
            best_streak: streaks().max().unwrap_or(0),
            best_times: wins.into_iter().take(BEST_TIMES).cloned().collect(),
            best_speed,
            recent_times_ms,
        }
    }

    /// From 0 to 1.
    pub fn win_rate(&self) -> f64 {
        self.won as f64 / self.played as f64
    }
}

impl History {
    /// One for each set of rules that has a ranked game, the latest played first.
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

    /// The same, each with the first of the `levels` that has its rules, if one still does.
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
