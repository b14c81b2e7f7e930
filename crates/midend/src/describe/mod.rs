//! The libraries' values and errors, put into the player's language.

mod advice;
mod failure;
mod figures;
mod level;
mod problem;
mod report;

pub(crate) use figures::{Figures, unlisted_title};
use jiff::{Timestamp, tz::TimeZone};

/// Such as `12.3`.
pub(crate) fn tenths(time_ms: u64) -> String {
    format!("{}.{}", time_ms / 1000, time_ms % 1000 / 100)
}

/// It rounds to 0% or 100% only if it is.
pub(crate) fn percent(share: f64) -> String {
    let rounded =
        if share.fract() == 0.0 { 100.0 * share } else { (100.0 * share).round().clamp(1.0, 99.0) };
    format!("{rounded}%")
}

/// In the player's time zone.
pub(crate) fn date(since_1970_ms: u64) -> String {
    let moment = Timestamp::from_millisecond(since_1970_ms as i64).unwrap_or_default();
    moment.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}

/// Such as `12.345`.
pub(crate) fn seconds(time_ms: u64) -> String {
    format!("{}.{:03}", time_ms / 1000, time_ms % 1000)
}

/// A rate or ratio to two places, or a dash where there is none.
pub(crate) fn ratio(value: Option<f64>) -> String {
    value.map_or("-".into(), |value| format!("{value:.2}"))
}
