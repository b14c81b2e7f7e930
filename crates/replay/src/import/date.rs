//! Reads when a game was played, in milliseconds since 1970. A time with no zone is taken as UTC.

use std::ops::Range;

/// The years from 1980 to 2200. A count falls in this range in at most one unit of time.
const BELIEVABLE_MS: Range<u64> = 315_532_800_000..7_258_118_400_000;

/// Reads a count of seconds, milliseconds or microseconds, or a date. A date has its year first,
/// or last if it has dots. `1/2/2020` is two different days in two countries, and so is not read.
pub(super) fn of_text(text: &[u8]) -> Option<u64> {
    let text = str::from_utf8(text).ok()?;
    let numbers = text.split(|symbol: char| !symbol.is_ascii_digit());
    let numbers = Vec::from_iter(numbers.filter_map(|number| number.parse::<u64>().ok()).take(6));
    match numbers[..] {
        [count] => [count.saturating_mul(1000), count, count / 1000]
            .into_iter()
            .find(|ms| BELIEVABLE_MS.contains(ms)),
        [year @ 1000..=9999, month, day, hour, minute, second] => {
            of_calendar([year, month, day], [hour, minute, second])
        }
        [day, month, year, hour, minute, second] if text.matches('.').count() >= 2 => {
            of_calendar([year, month, day], [hour, minute, second])
        }
        _ => None,
    }
}

pub(super) fn of_calendar(date: [u64; 3], time: [u64; 3]) -> Option<u64> {
    let [year @ 1980..2200, month @ 1..=12, day @ 1..=31] = date else { return None };
    let [hour @ 0..24, minute @ 0..60, second @ 0..=60] = time else { return None };
    let is_leap = |year: u64| year.is_multiple_of(4) && year != 2100;
    let months = [31, 28 + u64::from(is_leap(year)), 31, 30, 31, 30, 31, 31, 30, 31, 30];
    let in_years: u64 = (1970..year).map(|year| 365 + u64::from(is_leap(year))).sum();
    let in_months: u64 = months[..month as usize - 1].iter().sum();
    let days = in_years + in_months + day - 1;
    Some((((days * 24 + hour) * 60 + minute) * 60 + second) * 1000)
}

#[test]
fn each_notation_gives_the_same_moment() {
    for text in ["1622891439", "1622891439000000", "2021-06-05 11:10:39", "5.6.2021.11:10:39:6659"]
    {
        assert_eq!(of_text(text.as_bytes()), Some(1_622_891_439_000), "{text}");
    }
    for text in ["", "7", "5/6/2021 11:10:39", "2021-13-05 11:10:39"] {
        assert_eq!(of_text(text.as_bytes()), None, "{text}");
    }
}
