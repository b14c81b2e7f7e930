//! The libraries' values and errors, put into the player's language.

mod level;
mod problem;

/// Such as `12.345`.
pub(crate) fn seconds(time_ms: u64) -> String {
    format!("{}.{:03}", time_ms / 1000, time_ms % 1000)
}

/// A rate or ratio to two places, or a dash where there is none.
pub(crate) fn ratio(value: Option<f64>) -> String {
    value.map_or("-".into(), |value| format!("{value:.2}"))
}
