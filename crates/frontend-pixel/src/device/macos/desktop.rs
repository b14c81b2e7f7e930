//! The window's life on macOS.

use std::{
    env,
    time::{Duration, Instant},
};

use appkit::Monitor;

use super::translator::Translator;
use crate::device::{Desktop, Event, Failure, NOT_OPEN, Point, Screen, new_window};

#[derive(Default)]
pub(crate) struct MacOs {
    /// From when the window opens.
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
        patience: Duration,
    ) -> Result<Vec<(Event, Instant)>, Failure> {
        let monitor = self.monitor.as_ref().ok_or(NOT_OPEN)?;
        monitor.wait(patience);
        // minifb runs AppKit's event loop, which takes each event past the monitor.
        window.update();
        let mut events = Vec::new();
        for (heard, at) in monitor.take_events() {
            events.extend(self.translator.translate(heard).into_iter().map(|event| (event, at)));
        }
        Ok(events)
    }

    /// minifb has no input method here.
    fn set_caret(&mut self, _: Option<Point>) {}
}
