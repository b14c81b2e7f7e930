//! The time of something that is watched: it can be paused, slowed and hurried.

use std::time::Duration;

const SPEEDS: [f64; 8] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0];
/// The place of real time among the speeds.
const REAL_TIME: usize = 2;

/// How fast a replay or the solver's show runs.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// Whether time stands still.
    pub paused: bool,
    step: usize,
}

impl Default for Pace {
    fn default() -> Self {
        Self { paused: false, step: REAL_TIME }
    }
}

impl Pace {
    /// The speed, where 1 is real time.
    pub fn speed(self) -> f64 {
        SPEEDS[self.step]
    }

    /// Goes this many speeds faster, or slower if `by` is negative.
    pub fn change(&mut self, by: isize) {
        self.step = self.step.saturating_add_signed(by).min(SPEEDS.len() - 1);
    }

    /// Goes on to the next speed, or from the fastest to the slowest.
    pub fn cycle(&mut self) {
        self.step = (self.step + 1) % SPEEDS.len();
    }

    /// How many of the show's milliseconds pass in this much real time.
    pub(crate) fn scale(self, passed: Duration) -> f64 {
        if self.paused { 0.0 } else { passed.as_secs_f64() * 1000.0 * self.speed() }
    }
}
