//! Input on Windows and macOS: the pointer is looked at every millisecond.

use std::{
    thread,
    time::{Duration, Instant},
};

use engine::Button;
use minifb::{MouseButton, MouseMode};

use super::{Event, Failure, Point};

const BUTTONS: [(MouseButton, Button); 3] = [
    (MouseButton::Left, Button::Left),
    (MouseButton::Right, Button::Right),
    (MouseButton::Middle, Button::Middle),
];

#[derive(Default)]
pub(crate) struct Pointer {
    at: Point,
    down: [bool; 3],
    focused: bool,
    keys_down: usize,
}

impl Pointer {
    pub(crate) fn connect() -> Result<Self, Failure> {
        Ok(Self::default())
    }

    pub(crate) fn screen_size(&self) -> Option<(usize, usize)> {
        None
    }

    pub(crate) fn listen(&mut self, window: &minifb::Window) -> Result<(), Failure> {
        self.at = position(window);
        Ok(())
    }

    /// The events so far, after waiting up to `patience` for the first.
    pub(crate) fn wait(
        &mut self,
        window: &mut minifb::Window,
        patience: Duration,
    ) -> Vec<(Event, Instant)> {
        // A held key repeats without any change to be seen here, so the wait is kept short.
        let deadline = Instant::now() + patience.min(Duration::from_millis(15));
        loop {
            window.update();
            let (events, now) = (self.changes(window), Instant::now());
            if !events.is_empty() || now >= deadline {
                return events.into_iter().map(|event| (event, now)).collect();
            }
            thread::sleep(Duration::from_millis(if self.focused { 1 } else { 15 }));
        }
    }

    fn changes(&mut self, window: &mut minifb::Window) -> Vec<Event> {
        let (at, focused, keys_down) =
            (position(window), window.is_active(), window.get_keys().len());
        let mut events = Vec::new();
        if std::mem::replace(&mut self.focused, focused) != focused {
            events.extend([Event::Focus(focused), Event::Exposed]);
        }
        if std::mem::replace(&mut self.at, at) != at {
            events.push(Event::Motion(at));
        }
        for ((physical, button), was_down) in BUTTONS.into_iter().zip(&mut self.down) {
            let down = focused && window.get_mouse_down(physical);
            if std::mem::replace(was_down, down) != down {
                events.push(if down {
                    Event::Press(button, at)
                } else {
                    Event::Release(button, at)
                });
            }
        }
        if std::mem::replace(&mut self.keys_down, keys_down) < keys_down {
            events.push(Event::Key);
        }
        let notches = |turn: f32| -turn.clamp(-1.0, 1.0);
        events.extend(
            window.get_scroll_wheel().map(|(x, y)| Event::Wheel(at, (notches(x), notches(y)))),
        );
        events
    }
}

fn position(window: &minifb::Window) -> Point {
    window.get_mouse_pos(MouseMode::Pass).map_or((-1, -1), |(x, y)| (x as i32, y as i32))
}
