//! Opens the window on Windows, and waits for its events.

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use super::{messages::Translator, system};
use crate::device::{Desktop, Event, Failure, NOT_OPEN, Point, Screen, WindowState, new_window};

#[derive(Default)]
pub(crate) struct Windows {
    /// The hook is `None` until the window opens.
    hook: Option<system::Hook>,
    translator: Translator,
    caret: Option<Point>,
}

impl Desktop for Windows {
    fn connect() -> Result<Self, Failure> {
        system::use_real_pixels();
        Ok(Self::default())
    }

    fn has_stray_console() -> bool {
        io::stdin().is_terminal() && system::is_alone_in_console()
    }

    fn screen(&self) -> Option<Screen> {
        system::screen()
    }

    fn open(&mut self, size: (usize, usize)) -> Result<minifb::Window, Failure> {
        let mut window = new_window(size)?;
        let hook = system::Hook::install(&window)?;
        hook.set_caret(None);
        self.hook = Some(hook);
        // Windows would put each new window a little lower, until its buttons were off the screen.
        if let Some(Screen { size: room, .. }) = self.screen() {
            let margin = |room: usize, side: usize| room.saturating_sub(side) as isize;
            window.set_position(margin(room.0, size.0) / 2, margin(room.1, size.1) / 3);
        }
        if Self::has_stray_console() {
            log::info!("closing the console that Windows opened for us");
            system::close_console();
        }
        Ok(window)
    }

    fn window_state(&self) -> Result<WindowState, Failure> {
        let is_maximised = self.hook.as_ref().ok_or(NOT_OPEN)?.is_maximised();
        Ok(if is_maximised { WindowState::Maximised } else { WindowState::Ordinary })
    }

    fn maximise(&mut self) -> Result<(), Failure> {
        self.hook.as_ref().ok_or(NOT_OPEN)?.maximise();
        Ok(())
    }

    fn wait(
        &mut self,
        window: &mut minifb::Window,
        timeout: Duration,
    ) -> Result<Vec<(Event, Instant)>, Failure> {
        let hook = self.hook.as_ref().ok_or(NOT_OPEN)?;
        hook.wait(timeout);
        window.update();
        let mut events = Vec::new();
        for (message, at) in hook.take_messages() {
            events.extend(self.translator.translate(message).map(|event| (event, at)));
        }
        Ok(events)
    }

    fn set_caret(&mut self, caret: Option<Point>) {
        if let Some(hook) = &self.hook
            && std::mem::replace(&mut self.caret, caret) != caret
        {
            hook.set_caret(caret);
        }
    }
}
