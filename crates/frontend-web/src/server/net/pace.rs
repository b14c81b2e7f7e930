//! A limit on how often something happens. A client that is too quick waits, and so loses nothing.

use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub(super) struct Rate {
    pub(super) per_second: u32,
    /// How many turns may be taken at once, after a rest.
    pub(super) burst: u32,
}

pub(super) struct Pace {
    rate: Rate,
    /// The time at which the turns so far would have been over, had they come at the steady rate.
    busy_until: Instant,
}

impl Pace {
    pub(super) fn new(rate: Rate, now: Instant) -> Self {
        Self { rate, busy_until: now }
    }

    /// Takes so many `turns`, and returns how long to wait before the next.
    pub(super) fn take(&mut self, turns: u32, now: Instant) -> Duration {
        let turn = Duration::from_secs(1) / self.rate.per_second;
        self.busy_until = self.busy_until.max(now) + turn * turns;
        (self.busy_until - now).saturating_sub(turn * self.rate.burst)
    }
}

#[test]
fn a_burst_is_free_and_a_rest_earns_no_more_than_one() {
    let start = Instant::now();
    let mut pace = Pace::new(Rate { per_second: 10, burst: 3 }, start);
    for now in [start, start + Duration::from_secs(60)] {
        let waits = [1, 1, 1, 1, 2].map(|turns| pace.take(turns, now).as_millis());
        assert_eq!(waits, [0, 0, 0, 100, 300]);
    }
}
