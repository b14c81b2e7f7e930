//! The daily board by ear: playing it, the streak, and a month's results.

use session::{DayState, Play, daily::Day};
use view::narrow;

use super::{Answer, Conversation, narration::Narrator, objection::Reply};
use crate::words::say;

impl Conversation<'_> {
    /// Plays the board of the day that `date` names, or else of today.
    pub(super) fn daily(&mut self, date: &str) -> Reply {
        let today = self.context.session.today();
        let day = if date.is_empty() { Some(today) } else { day_in(date) };
        let day = day.ok_or_else(|| say!(self.words(), "talk-daily-bad-date"))?;
        if day > today {
            return Err(say!(self.words(), "talk-daily-future").into());
        }
        self.context.play_daily_now(day)?;
        self.introduce_game(Vec::new())
    }

    /// Reads the streak, and then the days that were tried in a `month` such as `2027-01`, or else in
    /// this one. Today is read even if it was not tried.
    pub(super) fn calendar(&mut self, month: &str) -> Reply {
        self.context.session.wait_for_wins();
        let words = self.words();
        let session = &self.context.session;
        let today = session.today();
        let first = match month {
            "" => today.first_of_month(),
            _ => {
                day_in(&format!("{month}-01")).ok_or_else(|| say!(words, "talk-daily-bad-month"))?
            }
        };
        if first > today {
            return Err(say!(words, "talk-daily-future").into());
        }

        let last = first.last_of_month().min(today);
        let (missed, worth_reading): (Vec<Day>, Vec<Day>) = (first.onwards().take(last.number()))
            .partition(|&day| day != today && session.day_state(day) == DayState::Untried);
        let mut sentences = vec![self.narrator().daily_streak()];
        sentences.push(say!(words, "talk-daily-month", month = words.month(first)));
        let summary = |&day| words.day_summary(day, session.day_state(day));
        sentences.extend(worth_reading.iter().map(summary));
        if let Some(latest) = missed.last() {
            let date = latest.to_string();
            sentences.push(say!(words, "talk-daily-missed", count = missed.len(), date = date));
        }
        Ok(Answer::information(sentences))
    }
}

impl Narrator<'_> {
    /// Gives the streak, once the first try at a daily board is over.
    pub(super) fn after_daily(&self, play: &Play) -> Option<String> {
        let sentences = || [self.daily_streak(), say!(self.words, "talk-daily-after")];
        play.is_first_try().then(|| self.words.passage(sentences()))
    }

    fn daily_streak(&self) -> String {
        let session = &self.context.session;
        let streak = session.autosave().diary().streak(session.today());
        say!(self.words, "talk-daily-streak", count = streak.current, best = streak.best)
    }
}

/// Reads a date, which an input method may have typed in wide characters.
fn day_in(text: &str) -> Option<Day> {
    String::from_iter(text.chars().map(narrow)).parse().ok()
}
