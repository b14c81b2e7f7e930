//! Figures as charts: the pace of a game, and the times of a level's wins.

use replay::figures;
use session::coach::{PaceCurve, form::Form};
use view::{Chart, Series, Stroke};

use crate::words::{TimeZone, Words, say};

/// The most points in a series. More would only blur together.
const MOST_POINTS: usize = 200;

/// How much of the board was solved as time went by, beside a `rival` game with its name.
pub(super) fn pace(own: &PaceCurve, rival: Option<(String, &PaceCurve)>, words: &Words) -> Chart {
    let longest_ms =
        rival.iter().fold(own.length_ms.max(1), |longest, (_, other)| longest.max(other.length_ms));
    let series = |name, stroke, curve: &PaceCurve| {
        let point = |&(time_ms, solved): &(u64, usize)| {
            (time_ms as f32 / longest_ms as f32, solved as f32 / curve.bbbv.max(1) as f32)
        };
        let stride = curve.steps.len().div_ceil(MOST_POINTS).max(1);
        let end = (curve.length_ms, curve.solved_by(curve.length_ms));
        let steps = [&(0, 0)].into_iter().chain(curve.steps.iter().step_by(stride)).chain([&end]);
        Series { name, stroke, points: steps.map(point).collect() }
    };
    let rival = rival.map(|(name, curve)| series(name, Stroke::Dashes, curve));
    let own = series(say!(words, "chart-this-game"), Stroke::Line, own);
    Chart {
        title: say!(words, "chart-pace"),
        across: vec![(0.0, "0".into()), (1.0, in_seconds(longest_ms / 100 * 100, words))],
        up: vec![(0.0, "0".into()), (1.0, say!(words, "fact-bbbv"))],
        series: rival.into_iter().chain([own]).collect(),
    }
}

/// Charts the latest wins from left to right, with the slower ones higher. Returns `None` if there
/// are fewer than two.
pub(super) fn times(form: &Form, words: &Words, zone: TimeZone<'_>) -> Option<Chart> {
    let wins = &form.wins[form.wins.len().saturating_sub(MOST_POINTS)..];
    let [first, .., last] = wins else { return None };
    let times = || wins.iter().map(|win| win.time_ms);
    let median_ms = figures::median(times().map(|time_ms| time_ms as f64))?;
    // A game that was left running over lunch must not flatten all the others.
    let slowest_ms = times().max()?.min((4.0 * median_ms) as u64);
    let ticks = ticks(times().min()?, slowest_ms);
    let (bottom, top) = (ticks[0] as f64, ticks[ticks.len() - 1] as f64);
    let height = |time_ms: f64| ((time_ms - bottom) / (top - bottom)).clamp(0.0, 1.0) as f32;

    let placed = || {
        wins.iter().enumerate().map(|(index, win)| (index as f32 / (wins.len() - 1) as f32, win))
    };
    let each = placed().map(|(along, win)| (along, height(win.time_ms as f64)));
    let averages = placed().map(|(along, win)| (along, height(win.average_ms)));
    let bests = placed()
        .filter(|(_, win)| win.was_best)
        .map(|(along, win)| (along, height(win.time_ms as f64)));
    let average = say!(words, "chart-average", count = form.averaged);
    Some(Chart {
        title: say!(words, "chart-times", count = wins.len()),
        across: vec![(0.0, zone.day(first.dealt_ms)), (1.0, zone.day(last.dealt_ms))],
        up: ticks.iter().map(|&tick| (height(tick as f64), in_seconds(tick, words))).collect(),
        series: vec![
            Series { name: say!(words, "chart-win"), stroke: Stroke::Dots, points: each.collect() },
            Series { name: average, stroke: Stroke::Line, points: averages.collect() },
            Series {
                name: say!(words, "chart-best"),
                stroke: Stroke::Stars,
                points: bests.collect(),
            },
        ],
    })
}

fn in_seconds(time_ms: u64, words: &Words) -> String {
    say!(words, "seconds", time = (time_ms as f64 / 1000.0).to_string())
}

/// Two to five round times at even steps, from no more than `least_ms` to more than `most_ms`.
fn ticks(least_ms: u64, most_ms: u64) -> Vec<u64> {
    let steps = (2..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    let count = |step: u64| most_ms / step + 1 - least_ms / step;
    let step = steps.into_iter().find(|&step| count(step) <= 4).unwrap_or(u64::MAX / 2);
    (0..=count(step)).map(|index| (least_ms / step + index).saturating_mul(step)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_and_take_in_every_time() {
        assert_eq!(ticks(45_120, 98_000), [40_000, 60_000, 80_000, 100_000]);
        assert_eq!(ticks(0, 0), [0, 100]);
        assert_eq!(ticks(3_050, 3_420), [3_000, 3_200, 3_400, 3_600]);
    }
}
