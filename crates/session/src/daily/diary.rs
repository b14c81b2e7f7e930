//! The player's result for each day, and their streak. All of it comes from the history.

use std::collections::{BTreeMap, HashSet};

use replay::{Day, figures::Streak};
use store::{Entry, FirstTry, Outcome};

/// How a first try went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The board was cleared without help.
    Cleared,
    /// The board was cleared with a hint or the odds.
    Helped,
    /// A mine was opened.
    Lost,
    /// The player started the board again before it was decided.
    GivenUp,
}

/// The one try at a day's board that counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DayResult {
    /// The game's id in the history.
    pub id: String,
    /// How the game went.
    pub verdict: Verdict,
    /// The time on the game's clock.
    pub time_ms: u64,
    /// The day had passed when the game began.
    pub is_late: bool,
}

impl DayResult {
    fn of(game: &Entry, first_try: FirstTry) -> Self {
        let verdict = match game.outcome {
            Outcome::Won if first_try.helped => Verdict::Helped,
            Outcome::Won => Verdict::Cleared,
            Outcome::Lost => Verdict::Lost,
            Outcome::Abandoned => Verdict::GivenUp,
        };
        Self { id: game.id.clone(), verdict, time_ms: game.time_ms, is_late: first_try.late }
    }

    /// Whether the day adds to a streak. A late one does not, or a streak would say nothing about
    /// coming back each day.
    pub fn keeps_streak(&self) -> bool {
        self.verdict == Verdict::Cleared && !self.is_late
    }
}

/// The result of each day that has been tried.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diary(BTreeMap<Day, DayResult>);

impl Diary {
    /// Takes in more of the history, in its order. Two devices may each have had a first try at one
    /// day, and the earlier then counts.
    pub fn read(&mut self, games: &[Entry]) {
        let tries = Vec::from_iter(games.iter().filter_map(|game| Some((game, game.daily?))));
        // After an import the whole history comes again, perhaps with an earlier try before a known one.
        let ids: HashSet<&String> = tries.iter().map(|(game, _)| &game.id).collect();
        self.0.retain(|_, result| !ids.contains(&result.id));
        for (game, first_try) in tries {
            self.0.entry(first_try.day).or_insert_with(|| DayResult::of(game, first_try));
        }
    }

    /// Returns how a day went, if its first try is over.
    pub fn result(&self, day: Day) -> Option<&DayResult> {
        self.0.get(&day)
    }

    /// Returns how many days' boards were cleared without help, late or not.
    pub fn cleared(&self) -> usize {
        self.0.values().filter(|result| result.verdict == Verdict::Cleared).count()
    }

    /// Returns the days in a row that were cleared up to `today`, and the most that there have been.
    /// While today is still to be played, yesterday's streak stands.
    pub fn streak(&self, today: Day) -> Streak {
        let mut streak = Streak::default();
        let mut expected = None;
        for (&day, result) in self.0.range(..=today) {
            if expected != Some(day) {
                streak.add(false);
            }
            streak.add(result.keeps_streak());
            expected = day.next();
        }
        if expected.is_some_and(|missed| missed < today) {
            streak.add(false);
        }
        streak
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each letter is a day, and the last is today: `c` cleared, `l` cleared late, `h` cleared with
    /// help, `x` lost, and `.` not tried.
    #[track_caller]
    fn check(days: &str, current_and_best: (usize, usize)) {
        let mut diary = Diary::default();
        let mut today: Day = "2026-12-29".parse().unwrap();
        for (letter, day) in days.chars().zip(today.onwards()) {
            today = day;
            let verdict = match letter {
                'c' | 'l' => Verdict::Cleared,
                'h' => Verdict::Helped,
                'x' => Verdict::Lost,
                _ => continue,
            };
            let is_late = letter == 'l';
            diary.0.insert(day, DayResult { id: String::new(), verdict, time_ms: 0, is_late });
        }
        let streak = diary.streak(today);
        assert_eq!((streak.current, streak.best), current_and_best);
    }

    #[test]
    fn a_streak_stands_until_a_whole_day_is_missed() {
        check(".", (0, 0));
        check("ccccc", (5, 5));
        check("ccc.", (3, 3));
        check("ccc..", (0, 3));
        check("ccc.c", (1, 3));
    }

    #[test]
    fn a_loss_help_or_a_late_day_ends_a_streak() {
        check("ccx", (0, 2));
        check("cch.", (0, 2));
        check("cclc", (1, 2));
    }
}
