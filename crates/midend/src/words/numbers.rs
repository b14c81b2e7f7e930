//! Numbers, as every language writes them.

/// Writes a time in seconds to one decimal place, such as `12.3`.
pub(crate) fn tenths(time_ms: u64) -> String {
    format!("{}.{}", time_ms / 1000, time_ms % 1000 / 100)
}

/// Writes a time in seconds to three decimal places, such as `12.345`.
pub(crate) fn seconds(time_ms: u64) -> String {
    format!("{}.{:03}", time_ms / 1000, time_ms % 1000)
}

/// Writes a share as a percentage, such as `12%`. Only an exact 0 or 1 is written as 0% or 100%.
pub(crate) fn percent(share: f64) -> String {
    let rounded =
        if share.fract() == 0.0 { 100.0 * share } else { (100.0 * share).round().clamp(1.0, 99.0) };
    format!("{rounded}%")
}

/// Writes a rate or a ratio to two decimal places, or a dash where there is none.
pub(crate) fn ratio(value: Option<f64>) -> String {
    value.map_or("-".into(), |value| format!("{value:.2}"))
}
