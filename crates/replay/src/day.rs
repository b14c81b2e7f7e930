//! A date with no time and no zone, which names a daily board.

use std::{fmt, str::FromStr};

use jiff::{Timestamp, civil::Date, tz::Offset};
use serde::{Deserialize, Serialize};

/// A day of the calendar, in a year from 0 to 9999. It is written as `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Day(Date);

/// Why some text does not name a [`Day`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotADay {
    /// The text does not have the shape of a date.
    #[error("write a date as YEAR-MONTH-DAY, such as 2027-01-31")]
    Shape,
    /// The year has no such month, or the month has no such day.
    #[error("the calendar has no such day: write a date as YEAR-MONTH-DAY, such as 2027-01-31")]
    NoSuchDay,
}

impl Day {
    /// Returns the day that it is at a moment, in a zone that is so far ahead of UTC.
    pub fn at(since_1970_ms: u64, utc_offset_seconds: i32) -> Self {
        let moment = Timestamp::from_millisecond(since_1970_ms as i64).unwrap_or_default();
        let offset = Offset::from_seconds(utc_offset_seconds).unwrap_or(Offset::UTC);
        Self(offset.to_datetime(moment).date())
    }

    /// The year, such as 2027.
    pub fn year(self) -> usize {
        self.0.year() as usize
    }

    /// The month, from 1 to 12.
    pub fn month(self) -> usize {
        self.0.month() as usize
    }

    /// The day of the month, from 1.
    pub fn number(self) -> usize {
        self.0.day() as usize
    }

    /// The day of the week, from 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> usize {
        self.0.weekday().to_monday_zero_offset() as usize
    }

    /// Returns the day after this one, unless the calendar ends here.
    pub fn next(self) -> Option<Self> {
        self.0.tomorrow().ok().map(Self)
    }

    /// Returns the day before this one, unless the calendar begins here.
    pub fn previous(self) -> Option<Self> {
        self.0.yesterday().ok().filter(|date| date.year() >= 0).map(Self)
    }

    /// Returns the first day of this day's month.
    pub fn first_of_month(self) -> Self {
        Self(self.0.first_of_month())
    }

    /// Returns the last day of this day's month.
    pub fn last_of_month(self) -> Self {
        Self(self.0.last_of_month())
    }

    /// Returns this day and each one after it.
    pub fn onwards(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |day| day.next())
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for Day {
    type Err = NotADay;

    fn from_str(text: &str) -> Result<Self, NotADay> {
        let parts = Vec::from_iter(text.split('-'));
        let has_only_digits = parts.concat().bytes().all(|byte| byte.is_ascii_digit());
        // A year of four digits keeps 01-02-03 from being guessed at.
        let ([year, month, day], true) = (&parts[..], has_only_digits && parts[0].len() == 4)
        else {
            return Err(NotADay::Shape);
        };
        let (Ok(year), Ok(month), Ok(day)) = (year.parse(), month.parse(), day.parse()) else {
            return Err(NotADay::Shape);
        };
        Date::new(year, month, day).map(Self).map_err(|_| NotADay::NoSuchDay)
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl TryFrom<String> for Day {
    type Error = NotADay;

    fn try_from(text: String) -> Result<Self, NotADay> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_real_date_with_its_year_first_is_a_day() {
        let read = |text: &str| text.parse::<Day>().map(String::from);
        assert_eq!(read("2028-02-29").unwrap(), "2028-02-29");
        assert_eq!(read("2027-1-4").unwrap(), "2027-01-04");
        for text in ["2027-02-29", "2027-13-01", "2027-01-00"] {
            assert_eq!(read(text), Err(NotADay::NoSuchDay), "{text}");
        }
        for text in ["", "today", "31-01-2027", "20270131", "2027-01", "2027--1", "2027-+1-04"] {
            assert_eq!(read(text), Err(NotADay::Shape), "{text}");
        }
    }

    #[test]
    fn a_day_turns_at_local_midnight() {
        let noon_in_utc = 1_771_070_400_000;
        let day_at = |hours: i32| Day::at(noon_in_utc, 3600 * hours).to_string();
        assert_eq!([-12, 11, 12].map(day_at), ["2026-02-14", "2026-02-14", "2026-02-15"]);
    }
}
