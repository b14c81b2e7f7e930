//! Opens the window on macOS, and waits for its events.

use std::{
    env,
    time::{Duration, Instant},
};

use appkit::Monitor;

use super::translator::Translator;
use crate::device::{Desktop, Event, Failure, NOT_OPEN, Point, Screen, new_window};

#[derive(Default)]
pub(crate) struct MacOs {
    /// The monitor is `None` until the window opens.
    monitor: Option<Monitor>,
    translator: Translator,
}

impl Desktop for MacOs {
    fn connect() -> Result<Self, Failure> {
        if env::var_os("SSH_CONNECTION").is_some() {
            return Err("over ssh, this Mac's screen is not the player's".into());
        }
        Ok(Self::default())
    }

    fn screen(&self) -> Option<Screen> {
        None
    }

    fn open(&mut self, size: (usize, usize)) -> Result<minifb::Window, Failure> {
        let window = new_window(size)?;
        let monitor = Monitor::install(window.get_window_handle());
        self.monitor = Some(monitor.ok_or("AppKit does not know the window")?);
        Ok(window)
    }

    fn wait(
        &mut self,
        window: &mut minifb::Window,
        timeout: Duration,
    ) -> Result<Vec<(Event, Instant)>, Failure> {
        let monitor = self.monitor.as_ref().ok_or(NOT_OPEN)?;
        monitor.wait(timeout);
        // minifb runs AppKit's event loop, which takes each event past the monitor.
        window.update();
        let mut events = Vec::new();
        for (native, at) in monitor.take_events() {
            events.extend(self.translator.translate(native).into_iter().map(|event| (event, at)));
        }
        Ok(events)
    }

    /// Does nothing, because minifb has no input method on macOS.
    fn set_caret(&mut self, _: Option<Point>) {}
}
