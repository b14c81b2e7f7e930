//! The arithmetic behind every figure that is shown, so that no two screens can disagree.
//!
//! A figure that would have no meaning, such as the mean of nothing, is `None`.

/// Returns the value that `percent` of the values lie below, interpolating between two if need be.
pub fn percentile(values: impl IntoIterator<Item = f64>, percent: u8) -> Option<f64> {
    let mut sorted = Vec::from_iter(values);
    sorted.sort_by(f64::total_cmp);

    let last = sorted.len().checked_sub(1)?;
    let place = last as f64 * f64::from(percent.min(100)) / 100.0;
    let below = sorted[place.floor() as usize];
    let above = sorted[place.ceil() as usize];
    Some(below + (above - below) * place.fract())
}

/// Returns the middle value, or the mean of the two middle values.
pub fn median(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    percentile(values, 50)
}

/// Returns the sum of the values, divided by their number.
pub fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let mut sum = 0.0;
    let mut count = 0_usize;
    for value in values {
        sum += value;
        count += 1;
    }
    (count > 0).then(|| sum / count as f64)
}

/// Returns the solved 3BV per second.
pub fn speed(solved: usize, time_ms: u64) -> Option<f64> {
    (time_ms > 0).then(|| solved as f64 * 1000.0 / time_ms as f64)
}

/// Returns the solved 3BV per click, which players call IOE.
pub fn efficiency(solved: usize, clicks: u64) -> Option<f64> {
    (clicks > 0).then(|| solved as f64 / clicks as f64)
}

/// Returns how long all of a board's `bbbv` would take, if `solved` of it has taken `time_ms`.
pub fn estimated_time_ms(solved: usize, bbbv: usize, time_ms: u64) -> Option<u64> {
    time_ms.saturating_mul(bbbv as u64).checked_div(solved as u64)
}

/// Returns the share of the tries that succeeded, from 0 to 1, such as a win rate or an accuracy.
pub fn rate(successes: u64, tries: u64) -> Option<f64> {
    (tries > 0).then(|| successes as f64 / tries as f64)
}

/// Turns a share from 0 to 1 into a percentage, rounded down so that only the whole is 100.
pub fn whole_percent(share: f64) -> u32 {
    // A hundred times 0.29 is a little less than 29 in floating point.
    (100.0 * share + 1e-9) as u32
}

/// Returns the 95% interval of a `rate` that was seen in so many independent `tries`. This is
/// Wilson's interval, which stays sensible near 0 and 1.
pub fn interval_of_rate(rate: f64, tries: u64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let tries = tries as f64;
    let middle = rate * tries + Z * Z / 2.0;
    let spread = Z * (rate * (1.0 - rate) * tries + Z * Z / 4.0).sqrt();
    let low = (middle - spread) / (tries + Z * Z);
    let high = (middle + spread) / (tries + Z * Z);
    // Rounding must not leave the rate outside its own interval.
    [low.clamp(0.0, rate), high.clamp(rate, 1.0)]
}

/// A count of successes in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The run that ends with the latest try, which is 0 if that try failed.
    pub current: usize,
    /// The longest run that there has been.
    pub best: usize,
}

impl Streak {
    /// Counts one more try.
    pub fn add(&mut self, is_success: bool) {
        self.current = if is_success { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}

/// Returns the most wins in any 100 games in a row, or in all of them if they are fewer.
pub fn mastery(are_won: &[bool]) -> usize {
    const GAMES: usize = 100;
    let mut wins = 0;
    let mut most = 0;
    for (index, &is_won) in are_won.iter().enumerate() {
        wins += usize::from(is_won);
        wins -= usize::from(index >= GAMES && are_won[index - GAMES]);
        most = most.max(wins);
    }
    most
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mastery_is_the_most_wins_in_a_hundred_games() {
        assert_eq!(mastery(&[]), 0);
        assert_eq!(mastery(&[true, false, true]), 2);
        let apart = |losses| [vec![true; 10], vec![false; losses], vec![true; 20]].concat();
        assert_eq!([70, 71, 80].map(|losses| mastery(&apart(losses))), [30, 29, 20]);
    }

    #[test]
    fn the_median_of_an_even_number_of_values_is_between_the_middle_two() {
        assert_eq!(median([9300.0, 1300.0, 8300.0, 2300.0, 10300.0, 3300.0]), Some(5800.0));
        assert_eq!(median([9.0, 1.0, 2.0]), Some(2.0));
        assert_eq!(median([]), None);
    }

    #[test]
    fn percentiles_run_from_the_least_value_to_the_greatest() {
        let of = |percent| percentile([40.0, 10.0, 30.0, 20.0], percent).unwrap();
        assert_eq!([0, 25, 75, 100].map(of), [10.0, 17.5, 32.5, 40.0]);
    }

    #[test]
    fn the_mean_is_of_every_value() {
        assert_eq!(mean([40.0, 50.0, 30.0, 20.0, 25.0]), Some(33.0));
        assert_eq!(mean([]), None);
    }

    #[test]
    fn a_game_s_rates_are_of_the_solved_3bv() {
        // In 8 seconds and 16 clicks, 12 of 30 were solved.
        assert_eq!(speed(12, 8000), Some(1.5));
        assert_eq!(efficiency(12, 16), Some(0.75));
        assert_eq!(estimated_time_ms(12, 30, 8000), Some(20_000));

        assert_eq!(speed(1, 0), None);
        assert_eq!(efficiency(1, 0), None);
        assert_eq!(estimated_time_ms(0, 30, 8000), None);
    }

    #[test]
    fn a_rate_and_its_interval_match_the_tables() {
        assert_eq!(rate(40, 100), Some(0.4));
        assert_eq!(rate(0, 0), None);
        assert_eq!(interval_of_rate(0.4, 100).map(|end| (end * 1e4).round()), [3094.0, 4980.0]);
        assert_eq!(interval_of_rate(1.0, 10)[1], 1.0);
    }

    #[test]
    fn a_percentage_of_progress_is_rounded_down() {
        assert_eq!([0.0, 0.29, 0.999, 1.0].map(whole_percent), [0, 29, 99, 100]);
    }

    #[test]
    fn a_failure_ends_the_current_streak_and_leaves_the_best() {
        let mut streak = Streak::default();
        for is_success in [true, true, true, false, true, true] {
            streak.add(is_success);
        }
        assert_eq!(streak, Streak { current: 2, best: 3 });
    }
}
