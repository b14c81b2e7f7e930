//! The game's stopwatch.

use std::time::Duration;

use web_time::Instant;

/// A stopwatch on monotonic time, so that changes to the wall clock do not move it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clock {
    /// The time that had passed when the clock was last started or stopped.
    banked: Duration,
    running_since: Option<Instant>,
}

impl Clock {
    pub(super) fn stopped_at(time_ms: u64) -> Self {
        Self { banked: Duration::from_millis(time_ms), running_since: None }
    }

    pub(super) fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub(super) fn set_running(&mut self, running: bool, now: Instant) {
        *self = Self { banked: self.elapsed(now), running_since: running.then_some(now) };
    }

    pub(super) fn time_ms(self, now: Instant) -> u64 {
        self.elapsed(now).as_millis().try_into().unwrap_or(u64::MAX)
    }

    fn elapsed(self, now: Instant) -> Duration {
        let since = |start| now.saturating_duration_since(start);
        self.banked.saturating_add(self.running_since.map(since).unwrap_or_default())
    }
}
