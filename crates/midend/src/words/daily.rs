//! Days, and how their daily boards went.

use session::{
    DayState,
    daily::{self, Day, DayResult, Verdict},
};
use view::Calendar;

use super::{Words, say, tenths};

impl Words {
    /// Returns the title of the level with this name, if it is a daily board's.
    pub(super) fn daily_title(&self, name: &str) -> Option<String> {
        Some(say!(self, "daily-level", date = daily::day_named(name)?.to_string()))
    }

    /// The heads of a calendar's columns, from Monday.
    pub(crate) fn short_weekdays(&self) -> Vec<String> {
        (0..Calendar::COLUMNS)
            .map(|weekday| say!(self, "weekday-short", weekday = weekday))
            .collect()
    }

    fn weekday(&self, day: Day) -> String {
        say!(self, "weekday", weekday = day.weekday())
    }

    fn month_name(&self, day: Day) -> String {
        say!(self, "month-name", month = day.month())
    }

    /// Names a day's month, such as `January 2027`.
    pub(crate) fn month(&self, day: Day) -> String {
        say!(self, "month-of-year", month = self.month_name(day), year = day.year().to_string())
    }

    /// Names a day, such as `Monday 4 January`.
    pub(crate) fn day(&self, day: Day) -> String {
        let weekday = self.weekday(day);
        let month = self.month_name(day);
        say!(self, "day-of-month", weekday = weekday, number = day.number(), month = month)
    }

    /// Says what kind of board a day has, such as `Monday, Easy`.
    pub(crate) fn daily_kind(&self, day: Day) -> String {
        self.list([self.weekday(day), self.grade(daily::grade(day))])
    }

    /// Says in a few words how a day stands.
    pub(crate) fn day_state(&self, state: DayState<'_>) -> String {
        match state {
            DayState::Untried => say!(self, "daily-untried"),
            DayState::Unfinished => say!(self, "daily-unfinished"),
            DayState::Tried(result) => self.day_result(result),
        }
    }

    fn day_result(&self, result: &DayResult) -> String {
        let key = match result.verdict {
            Verdict::Cleared if result.is_late => "daily-cleared-late",
            Verdict::Cleared => "daily-cleared",
            Verdict::Helped => "daily-helped",
            Verdict::Lost => "daily-lost",
            Verdict::GivenUp => "daily-given-up",
        };
        say!(self, key, time = tenths(result.time_ms))
    }

    /// Names a day and its grade, and says how it stands.
    pub(crate) fn day_summary(&self, day: Day, state: DayState<'_>) -> String {
        let grade = self.grade(daily::grade(day));
        say!(
            self,
            "daily-summary",
            day = self.day(day),
            grade = grade,
            state = self.day_state(state)
        )
    }

    /// Returns the line to send to friends. It has nothing of the board but its date and its grade.
    /// `streak` is the one that ended on that day.
    pub(crate) fn share_line(&self, day: Day, result: &DayResult, streak: usize) -> String {
        let date = day.to_string();
        let grade = self.grade(daily::grade(day));
        let result = self.day_result(result);
        let line = say!(self, "daily-share-line", date = date, grade = grade, result = result);
        let streak = (streak > 1).then(|| say!(self, "daily-share-streak", count = streak));
        self.passage([line].into_iter().chain(streak))
    }
}
