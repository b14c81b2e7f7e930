//! From AppKit's events to the window's.

use appkit::{Event as Heard, Location};
use engine::Button;
use view::Input;

use super::keyboard::{self, modifiers_of};
use crate::device::{Event, Point};

/// A touchpad slides this far to scroll as much as one notch of a wheel does.
const POINTS_PER_NOTCH: f64 = 90.0;
const OUTSIDE: Point = (-1, -1);

#[derive(Default)]
pub(super) struct Translator {
    /// The buttons that went down on the window's content, and have not been heard to come up.
    held: Vec<Button>,
}

impl Translator {
    pub(super) fn translate(&mut self, heard: Heard) -> Vec<Event> {
        match heard {
            Heard::MouseDown { button, at, flags } => {
                let is_on_title_bar = at.y > at.content_height;
                let Some(button) = button_of(button).filter(|_| !is_on_title_bar) else {
                    return Vec::new();
                };
                if !self.held.contains(&button) {
                    self.held.push(button);
                }
                vec![Event::press(button, point_of(at), flags.control)]
            }
            Heard::MouseUp { button, at } => {
                let released = self.held.extract_if(.., |held| Some(*held) == button_of(button));
                released.map(|button| Event::Release(button, point_of(at))).collect()
            }
            Heard::MouseMoved(at) => self.release_all_before(Event::Motion(point_of(at))),
            Heard::MouseDragged(at) | Heard::MouseExited(at) => vec![Event::Motion(point_of(at))],
            Heard::ScrollWheel { delta: (right, down), is_precise, at, flags } => {
                let notches = (notches_of(right, is_precise), notches_of(down, is_precise));
                vec![Event::wheel(notches, point_of(at), modifiers_of(flags))]
            }
            Heard::KeyDown { code, characters, is_repeat, flags } => {
                let events = keyboard::events_of(code, &characters, flags);
                events.into_iter().filter_map(|event| event.repeated_if(is_repeat)).collect()
            }
            Heard::KeyWindow(true) => vec![Event::Input(Input::Focus(true))],
            Heard::KeyWindow(false) => self.release_all_before(Event::Input(Input::Focus(false))),
        }
    }

    /// Lets go of buttons whose release went elsewhere, such as one that resized the window. They
    /// come up outside the window, where that opens nothing.
    fn release_all_before(&mut self, event: Event) -> Vec<Event> {
        let releases = self.held.drain(..).map(|button| Event::Release(button, OUTSIDE));
        releases.chain([event]).collect()
    }
}

fn button_of(number: isize) -> Option<Button> {
    match number {
        0 => Some(Button::Left),
        1 => Some(Button::Right),
        2 => Some(Button::Middle),
        _ => None,
    }
}

fn point_of(at: Location) -> Point {
    (at.x.floor() as i32, (at.content_height - at.y).floor() as i32)
}

/// AppKit says which way the content moves, and a notch says which way the view does.
fn notches_of(delta: f64, is_precise: bool) -> f32 {
    if is_precise || delta == 0.0 {
        return (-delta / POINTS_PER_NOTCH) as f32;
    }
    // macOS accelerates a wheel, so that one notch may be a tenth of a line or many lines.
    -delta.signum() as f32
}
