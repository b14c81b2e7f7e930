//! The daily board, which is the same for everyone, and the player's results on it.

mod diary;
mod recipe;

pub use diary::{DayResult, Diary, Verdict};
pub use recipe::{board, grade, rules};
pub use replay::Day;

use crate::host::Host;

/// The level of a game on a daily board has this name, and then a space and the day.
pub const LEVEL: &str = "Daily";

/// Returns the date where the player is.
pub fn today(host: &dyn Host) -> Day {
    let now_ms = host.date_ms();
    Day::at(now_ms, host.utc_offset_seconds(now_ms))
}

/// Returns the name that the games on a day's board are kept under.
pub fn level_name(day: Day) -> String {
    format!("{LEVEL} {day}")
}

/// Returns the day that [`level_name`] gave this name to, if it did.
pub fn day_named(level: &str) -> Option<Day> {
    level.strip_prefix(LEVEL)?.strip_prefix(' ')?.parse().ok()
}
