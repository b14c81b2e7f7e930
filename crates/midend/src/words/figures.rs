//! Statistics as labels and values, for panels and for the command line alike.

use engine::{Guesses, State};
use levels::{Level, VariantName};
use session::coach::Debrief;
use store::{Entry, Outcome, Record, RulesKey};

use super::{Words, percent, ratio, say, seconds};

/// A label and a value for each figure.
pub(crate) type Figures = Vec<(String, String)>;

impl Words {
    /// Returns the title of one game's level. `listed` is the one of `levels` that has the game's
    /// rules, if one does.
    pub(crate) fn entry_title(
        &self,
        levels: &[Level],
        listed: Option<&Level>,
        game: &Entry,
    ) -> String {
        if let Some(level) = listed {
            return self.title_of(level).into();
        }
        // The level may have changed or gone, so its name alone could mislead.
        let title = self.title_among(levels, &game.level);
        let [width, height, mines] = game.size;
        let size = levels::size_name(width as usize, height as usize, mines as usize);
        if game.rules == RulesKey::DAILY || VariantName::parse(&game.level).base == size {
            title
        } else {
            format!("{title} ({size})")
        }
    }

    /// Says in a word how a game stands.
    pub(crate) fn state(&self, state: State) -> String {
        match state {
            State::Won => self.outcome(Outcome::Won),
            State::Lost => self.outcome(Outcome::Lost),
            State::Ready | State::Playing => say!(self, "outcome-unfinished"),
        }
    }

    pub(crate) fn time(&self, time_ms: u64) -> String {
        say!(self, "seconds", time = seconds(time_ms))
    }

    /// Writes a time that is only an estimate, to the nearest second.
    pub(crate) fn estimate(&self, time_ms: u64) -> String {
        say!(self, "seconds", time = time_ms.saturating_add(500) / 1000)
    }

    /// Writes a board's 3BV, such as `19`, or `1/19` if only a part was solved. The rates beside it
    /// are of the solved part, and even a win leaves some unsolved where the last flag ends the
    /// game.
    pub(crate) fn bbbv(&self, solved: usize, total: usize) -> String {
        if solved == total { total.to_string() } else { format!("{solved}/{total}") }
    }

    pub(crate) fn debrief_figures(&self, debrief: &Debrief) -> Figures {
        let Debrief { rules, lives_lost, score, zini, grade, review, .. } = debrief;
        let guesses = (rules.guesses() == Guesses::Fair).then_some(review.guesses);
        let is_won = score.state == State::Won;
        let estimate = score.estimated_time_ms().filter(|&time_ms| !is_won && time_ms >= 1000);
        let figures = [
            ("fact-time", Some(self.time(score.time_ms))),
            ("fact-bbbv", Some(self.bbbv(score.solved, score.bbbv.total))),
            ("fact-speed", Some(ratio(score.speed()))),
            ("fact-clicks", Some(score.clicks.total().to_string())),
            ("fact-ioe", Some(ratio(score.efficiency()))),
            ("fact-zini", Some(zini.to_string())),
            ("fact-grade", grade.map(|grade| self.grade(grade))),
            ("fact-lives-lost", rules.lives().are_several().then(|| lives_lost.to_string())),
            ("fact-forced-guesses", guesses.map(|guesses| guesses.forced.to_string())),
            ("fact-needless-guesses", guesses.map(|guesses| guesses.needless.to_string())),
            ("fact-estimate", estimate.map(|time_ms| self.estimate(time_ms))),
        ];
        figures.into_iter().filter_map(|(key, value)| Some((say!(self, key), value?))).collect()
    }

    pub(crate) fn record_figures(&self, record: &Record) -> Figures {
        let time_of =
            |game: Option<&Entry>| game.map_or("-".into(), |game| self.time(game.time_ms));
        let won = format!("{}/{} ({})", record.won, record.played, percent(record.win_rate()));
        let figures = [
            ("fact-best-time", time_of(record.best_times.first())),
            ("records-no-flags", time_of(record.best_no_flags.as_ref())),
            ("fact-best-speed", ratio(record.best_speed.as_ref().and_then(Entry::speed))),
            ("fact-won", won),
            ("fact-streak", record.streak.to_string()),
            ("fact-best-streak", record.best_streak.to_string()),
            ("records-mastery", record.mastery.to_string()),
        ];
        figures.into_iter().map(|(key, value)| (say!(self, key), value)).collect()
    }

    pub(crate) fn in_a_line(&self, figures: Figures) -> String {
        self.list(figures.into_iter().map(|(label, value)| format!("{label} {value}")))
    }

    pub(crate) fn outcome(&self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Won => say!(self, "outcome-won"),
            Outcome::Lost => say!(self, "outcome-lost"),
            Outcome::Abandoned => say!(self, "outcome-abandoned"),
        }
    }
}
