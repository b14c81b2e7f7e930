//! The line that shows that a long command is at work, and if possible how far it has got.

use std::{
    io::{self, IsTerminal},
    sync::{Mutex, PoisonError},
    thread,
    time::Duration,
};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::context::Context;

/// A run that is over sooner than this shows nothing.
const DELAY: Duration = Duration::from_millis(400);
const TICK: Duration = Duration::from_millis(200);

/// The line that stands for the whole command, until the command has something better to show.
static WAITING: Mutex<Option<Progress>> = Mutex::new(None);

/// The line is drawn on stderr, and only if that is a terminal. It is wiped when it is dropped.
pub(crate) struct Progress(ProgressBar);

impl Progress {
    /// Shows that the command is at work, until it prints something, reads stdin or starts a bar.
    pub(crate) fn begin_waiting(context: &Context) -> Result<()> {
        let waiting = Self::start(context, 1)?;
        *WAITING.lock().unwrap_or_else(PoisonError::into_inner) = Some(waiting);
        Ok(())
    }

    pub(crate) fn end_waiting() {
        WAITING.lock().unwrap_or_else(PoisonError::into_inner).take();
    }

    /// Starts a run of `length` equal steps. A single step has no share to show, so it shows its time.
    pub(crate) fn start(context: &Context, length: u64) -> Result<Self> {
        Self::end_waiting();
        let template = if length > 1 {
            let time_to_go =
                context.say("time-to-go", &[("percent", "{percent}"), ("time", "{eta}")]);
            format!("{{spinner}} {{wide_bar}} {time_to_go}")
        } else {
            format!("{{spinner}} {}", context.say("working", &[("time", "{elapsed}")]))
        };
        let style = ProgressStyle::with_template(&template)?;
        let bar = ProgressBar::with_draw_target(Some(length), ProgressDrawTarget::hidden())
            .with_style(style.progress_chars("#-").tick_chars("|/-\\ "));
        if io::stderr().is_terminal() {
            show_later(bar.clone());
        }
        Ok(Self(bar))
    }

    /// Notes that one more step is done.
    pub(crate) fn step(&self) {
        self.0.inc(1);
    }

    /// Notes how many steps are done in all.
    pub(crate) fn reach(&self, steps: u64) {
        self.0.set_position(steps);
    }

    /// Takes the line away while `print` writes to the terminal.
    pub(crate) fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }
}

fn show_later(bar: ProgressBar) {
    thread::spawn(move || {
        thread::sleep(DELAY);
        if !bar.is_finished() {
            bar.set_draw_target(ProgressDrawTarget::stderr());
            bar.enable_steady_tick(TICK);
        }
    });
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
