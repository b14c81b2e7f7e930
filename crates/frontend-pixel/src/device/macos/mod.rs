//! Input on macOS, where the pointer is looked at every millisecond.

mod keyboard;
mod pointer;

use std::{
    thread,
    time::{Duration, Instant},
};

use keyboard::Keyboard;
use minifb::{MouseButton, MouseMode};
use pointer::Sample;

use super::{Desktop, Event, Failure, Point, Screen, new_window};

const BETWEEN_LOOKS: Duration = Duration::from_millis(1);

/// It never reports the focus. minifb's `is_active` is inverted here, and also changes when
/// another window does, so the window is taken to have the focus always.
#[derive(Default)]
pub(crate) struct MacOs {
    keyboard: Keyboard,
    last: Sample,
}

impl Desktop for MacOs {
    fn connect() -> Result<Self, Failure> {
        Ok(Self::default())
    }

    fn screen(&self) -> Option<Screen> {
        None
    }

    fn open(&mut self, size: (usize, usize)) -> Result<minifb::Window, Failure> {
        let mut window = new_window(size)?;
        window.set_input_callback(Box::new(self.keyboard.clone()));
        Ok(window)
    }

    fn wait(
        &mut self,
        window: &mut minifb::Window,
        patience: Duration,
    ) -> Result<Vec<(Event, Instant)>, Failure> {
        let deadline = Instant::now() + patience;
        // Showing a frame takes in events too, so the first look is at what that left.
        let mut events = self.look(window);
        loop {
            window.update();
            events.extend(self.look(window));
            let now = Instant::now();
            if !events.is_empty() || now >= deadline {
                return Ok(events.into_iter().map(|event| (event, now)).collect());
            }
            thread::sleep(BETWEEN_LOOKS);
        }
    }

    /// minifb has no input method here.
    fn set_caret(&mut self, _: Option<Point>) {}
}

impl MacOs {
    fn look(&mut self, window: &minifb::Window) -> Vec<Event> {
        let at = window.get_mouse_pos(MouseMode::Pass);
        let buttons = [MouseButton::Left, MouseButton::Right, MouseButton::Middle];
        let sample = Sample {
            at: at.map_or((-1, -1), |(x, y)| (x as i32, y as i32)),
            down: buttons.map(|button| window.get_mouse_down(button)),
            has_ctrl: self.keyboard.has_ctrl(),
            wheel: window.get_scroll_wheel(),
        };
        let mut events = self.keyboard.take_events();
        events.extend(sample.since(&self.last, self.keyboard.modifiers()));
        self.last = sample;
        events
    }
}
