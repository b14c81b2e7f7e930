//! The games of one day, by the player's own calendar.

use replay::figures::Streak;
use store::{Entry, RulesKey};

use super::ledger::{Ledger, end_ms};
use crate::daily::Day;

/// The games that ended on one day. Any game counts, ranked or not, and one that was given up is a
/// loss. Only a best time must be ranked.
#[derive(Clone, Copy, Debug)]
pub struct GamesOfDay<'a> {
    games: &'a [Entry],
}

impl<'a> GamesOfDay<'a> {
    /// Finds the day that `now_ms` is in. `offset_at` gives the seconds by which the player's clock
    /// was ahead of UTC at any moment.
    pub(super) fn of(ledger: &'a Ledger, now_ms: u64, offset_at: impl Fn(u64) -> i32) -> Self {
        let day_of = |date_ms| Day::at(date_ms, offset_at(date_ms));
        let today = day_of(now_ms);
        let games = ledger.lately();
        let start = games.partition_point(|game| day_of(end_ms(game)) < today);
        let count = games[start..].partition_point(|game| day_of(end_ms(game)) == today);
        Self { games: &games[start..start + count] }
    }

    /// How many games there were.
    pub fn games(self) -> usize {
        self.games.len()
    }

    /// How many of the games were won.
    pub fn wins(self) -> usize {
        self.games.iter().filter(|game| game.is_won()).count()
    }

    /// How many wins in a row the day has ended with so far.
    pub fn streak(self) -> usize {
        let mut streak = Streak::default();
        self.games.iter().for_each(|game| streak.add(game.is_won()));
        streak.current
    }

    /// The time of the day's fastest ranked win under these rules.
    pub fn best_ms(self, rules: RulesKey) -> Option<u64> {
        let counts = |game: &&Entry| game.rules == rules && game.ranked && game.is_won();
        self.games.iter().filter(counts).map(|game| game.time_ms).min()
    }
}
