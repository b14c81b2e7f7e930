//! The settings for touch, sound and vibration.

use std::{ops::RangeInclusive, time::Duration};

use super::{
    SettingsError,
    value::{Control, Given, Value, range_text},
};
use crate::words::{Words, say};

/// Shorter holds could not be told from taps.
const HOLD_TIMES_MS: RangeInclusive<u16> = 100..=1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TouchSettings {
    pub(crate) hold_ms: HoldTime,
    /// A tap flags and a hold opens, so that a slip is harmless.
    pub(crate) tap_flags: bool,
    pub(crate) sound: bool,
    pub(crate) buzz: bool,
}

impl Default for TouchSettings {
    fn default() -> Self {
        Self { hold_ms: HoldTime(300), tap_flags: false, sound: true, buzz: true }
    }
}

/// How many milliseconds a finger must stay down to make a hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HoldTime(u16);

impl HoldTime {
    pub(crate) fn duration(self) -> Duration {
        Duration::from_millis(self.0.into())
    }
}

impl Value for HoldTime {
    fn read(&mut self, given: Given<'_>) -> Result<(), SettingsError> {
        self.0 = match u16::try_from(given.number()?) {
            Ok(time) if HOLD_TIMES_MS.contains(&time) => time,
            _ => return Err(given.not_one_of(range_text(HOLD_TIMES_MS))),
        };
        Ok(())
    }

    fn to_ron(&self) -> String {
        self.0.to_string()
    }

    fn control(&self, words: &Words) -> Option<Control> {
        Some(Control::Stepper { text: say!(words, "milliseconds", time = self.0) })
    }

    /// Moves to the nearest step in that direction, since the file may give a time between two.
    fn step(&mut self, by: isize) {
        const STEPS: [u16; 10] = [100, 125, 150, 175, 200, 250, 300, 400, 500, 750];
        let next = if by > 0 {
            STEPS.into_iter().find(|&time| time > self.0)
        } else {
            STEPS.into_iter().rfind(|&time| time < self.0)
        };
        self.0 = next.unwrap_or(self.0);
    }
}
