//! Compares games, to tell which is the better of two, and where a win stands among a level's wins.

use std::cmp::Ordering;

use crate::Entry;

/// How many of a level's fastest wins are kept whole.
const BEST_TIMES: usize = 5;

/// A figure by which one game can be better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Merit {
    /// A shorter time.
    Time,
    /// More 3BV per second.
    Speed,
    /// More 3BV per click.
    Efficiency,
    /// A board of more 3BV.
    Bbbv,
}

impl Merit {
    /// Puts the better game first. A win comes before any other game, because a game that was lost
    /// at once has the shortest time of all.
    pub fn compare(self, one: &Entry, other: &Entry) -> Ordering {
        let by_outcome = other.is_won().cmp(&one.is_won());
        by_outcome.then_with(|| self.of(other).total_cmp(&self.of(one)))
    }

    /// Returns a game's figure, signed so that higher is better. A game that lacks it is the worst.
    fn of(self, game: &Entry) -> f64 {
        let figure = match self {
            Self::Time => Some(-(game.time_ms as f64)),
            Self::Speed => game.speed(),
            Self::Efficiency => game.efficiency(),
            Self::Bbbv => Some(game.bbbv.into()),
        };
        figure.unwrap_or(f64::NEG_INFINITY)
    }
}

/// A record that a win has broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    /// The level had no win before.
    FirstWin,
    /// The win has the best time, by this many milliseconds.
    Time(u64),
    /// The win has the most 3BV per second, but not the best time.
    Speed,
}

/// Where a win stands among those of its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    /// The record that the win broke when it was played.
    pub broke: Option<Best>,
    /// The win's rank by time. The fastest win is 1.
    pub rank: usize,
    /// How many wins the level has.
    pub wins: usize,
    /// How much slower than the fastest win this one is.
    pub behind_ms: u64,
}

/// The ranked wins of one level. Among equal wins, the earlier keeps the better place.
#[derive(Clone, Debug, Default)]
pub struct Ranking {
    /// The wins, in the order in which they were added.
    wins: Vec<Win>,
    best_times: Vec<Entry>,
    best_speed: Option<Entry>,
}

#[derive(Clone, Debug)]
struct Win {
    id: String,
    time_ms: u64,
    broke: Option<Best>,
}

impl Ranking {
    /// Takes in the level's next win, and returns the record that it breaks.
    pub fn add(&mut self, win: &Entry) -> Option<Best> {
        let has_best_speed = win.speed() > self.best_speed.as_ref().and_then(Entry::speed);
        let broke = match self.best_times.first() {
            None => Some(Best::FirstWin),
            Some(best) if win.time_ms < best.time_ms => {
                Some(Best::Time(best.time_ms - win.time_ms))
            }
            Some(_) => has_best_speed.then_some(Best::Speed),
        };

        if has_best_speed {
            self.best_speed = Some(win.clone());
        }
        let place = self.best_times.partition_point(|best| best.time_ms <= win.time_ms);
        if place < BEST_TIMES {
            self.best_times.insert(place, win.clone());
            self.best_times.truncate(BEST_TIMES);
        }
        self.wins.push(Win { id: win.id.clone(), time_ms: win.time_ms, broke });
        broke
    }

    /// Returns the fastest few wins, fastest first.
    pub fn best_times(&self) -> &[Entry] {
        &self.best_times
    }

    /// Returns how many wins there are.
    pub fn count(&self) -> usize {
        self.wins.len()
    }

    /// Returns the win with the most 3BV per second.
    pub fn best_speed(&self) -> Option<&Entry> {
        self.best_speed.as_ref()
    }

    /// Returns where a win stands, or `None` if no win has this id.
    pub fn placing(&self, id: &str) -> Option<Placing> {
        let place = self.wins.iter().rposition(|win| win.id == id)?;
        let win = &self.wins[place];
        let is_ahead = |&(at, other): &(usize, &Win)| (other.time_ms, at) < (win.time_ms, place);
        Some(Placing {
            broke: win.broke,
            rank: 1 + self.wins.iter().enumerate().filter(is_ahead).count(),
            wins: self.wins.len(),
            behind_ms: win.time_ms - self.best_times.first()?.time_ms,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Outcome;

    fn win(id: &str, seconds: u64, bbbv: u32) -> Entry {
        Entry { time_ms: 1000 * seconds, bbbv, solved: bbbv, ..Entry::example(id) }
    }

    #[test]
    fn each_win_is_placed_among_the_others_and_the_earlier_of_equals_is_ahead() {
        let wins = [win("z", 30, 30), win("y", 20, 10), win("x", 25, 50), win("w", 20, 40)];
        let mut ranking = Ranking::default();
        let broken = wins.each_ref().map(|win| ranking.add(win));
        assert_eq!(
            broken,
            [Some(Best::FirstWin), Some(Best::Time(10_000)), Some(Best::Speed), None]
        );

        let placings = wins.each_ref().map(|win| ranking.placing(&win.id).unwrap());
        assert_eq!(placings.map(|placing| placing.rank), [4, 1, 3, 2]);
        assert_eq!(placings.map(|placing| placing.behind_ms), [10_000, 0, 5000, 0]);
        let fastest = String::from_iter(ranking.best_times().iter().map(|win| win.id.as_str()));
        assert_eq!(fastest, "ywxz");
        assert_eq!(ranking.best_speed().unwrap().id, "x");
    }

    #[test]
    fn wins_are_sorted_before_losses_whatever_their_figures() {
        let loss = Entry { outcome: Outcome::Lost, ..win("l", 1, 99) };
        for (merit, expected) in [(Merit::Time, "bal"), (Merit::Speed, "abl")] {
            let mut games = [loss.clone(), win("a", 30, 60), win("b", 20, 20)];
            games.sort_by(|one, other| merit.compare(one, other));
            assert_eq!(String::from_iter(games.map(|game| game.id)), expected);
        }
    }
}
