//! What fingers do, and what the player hears and feels.

use std::ops::RangeInclusive;

/// Shorter holds could not be told from taps.
pub(crate) const HOLD_TIMES_MS: RangeInclusive<u16> = 100..=1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TouchSettings {
    pub(crate) hold_ms: u16,
    /// A tap flags and a hold opens, so that a slip is harmless.
    pub(crate) tap_flags: bool,
    pub(crate) sound: bool,
    pub(crate) buzz: bool,
}

impl Default for TouchSettings {
    fn default() -> Self {
        Self { hold_ms: 300, tap_flags: false, sound: true, buzz: true }
    }
}

impl TouchSettings {
    /// The file may have given a time between two of these.
    pub(crate) fn step_hold(&mut self, by: isize) {
        const TIMES: [u16; 10] = [100, 125, 150, 175, 200, 250, 300, 400, 500, 750];
        let next = if by > 0 {
            TIMES.into_iter().find(|&time| time > self.hold_ms)
        } else {
            TIMES.into_iter().rfind(|&time| time < self.hold_ms)
        };
        self.hold_ms = next.unwrap_or(self.hold_ms);
    }
}
