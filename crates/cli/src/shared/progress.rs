//! The bar that shows how far a long command has got.

use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::context::Context;

/// A run that is over sooner than this shows no bar.
const DELAY: Duration = Duration::from_millis(400);

/// The bar is drawn on stderr, and only if that is a terminal. It is wiped when it is dropped.
pub(crate) struct Progress(ProgressBar);

impl Progress {
    /// Starts a run of `length` equal steps.
    pub(crate) fn start(context: &Context, length: u64) -> Result<Self> {
        let time_to_go = context.say("time-to-go", &[("time", "{eta}")]);
        let template = format!("{{wide_bar}} {{percent}}%, {time_to_go}");
        let style = ProgressStyle::with_template(&template)?.progress_chars("#-");
        let bar = ProgressBar::with_draw_target(Some(length), ProgressDrawTarget::hidden());
        Ok(Self(bar.with_style(style)))
    }

    /// Notes that one more step is done.
    pub(crate) fn step(&self) {
        self.show_if_due();
        self.0.inc(1);
    }

    /// Notes how many steps are done in all.
    pub(crate) fn reach(&self, steps: u64) {
        self.show_if_due();
        self.0.set_position(steps);
    }

    /// Takes the bar away while `print` writes to the terminal.
    pub(crate) fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }

    fn show_if_due(&self) {
        if self.0.is_hidden() && self.0.elapsed() > DELAY {
            self.0.set_draw_target(ProgressDrawTarget::stderr());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
