//! Turns AppKit's events into the window's own.

use appkit::{Event as NativeEvent, Location};
use engine::Button;
use view::Input;

use super::keyboard::{self, modifiers_of};
use crate::device::{Event, OUTSIDE, Point};

/// A touchpad slides this far to scroll as much as one notch of a wheel does.
const POINTS_PER_NOTCH: f64 = 90.0;

#[derive(Default)]
pub(super) struct Translator {
    /// The buttons that went down on the window's content, and have not been heard to come up.
    held: Vec<Button>,
}

impl Translator {
    pub(super) fn translate(&mut self, native: NativeEvent) -> Vec<Event> {
        match native {
            NativeEvent::MouseDown { button, at, flags } => {
                let is_on_title_bar = at.y > at.content_height;
                if is_on_title_bar {
                    return Vec::new();
                }
                let Some(button) = button_of(button) else { return Vec::new() };
                if !self.held.contains(&button) {
                    self.held.push(button);
                }
                vec![Event::press(button, point_of(at), flags.control)]
            }
            NativeEvent::MouseUp { button, at } => {
                let released = self.held.extract_if(.., |held| Some(*held) == button_of(button));
                released.map(|button| Event::Release(button, point_of(at))).collect()
            }
            NativeEvent::MouseMoved(at) => self.release_all_before(Event::Motion(point_of(at))),
            NativeEvent::MouseDragged(at) | NativeEvent::MouseExited(at) => {
                vec![Event::Motion(point_of(at))]
            }
            NativeEvent::ScrollWheel { delta: (right, down), is_precise, at, flags } => {
                let notches = (notches_of(right, is_precise), notches_of(down, is_precise));
                vec![Event::wheel(notches, point_of(at), modifiers_of(flags))]
            }
            NativeEvent::KeyDown { code, characters, is_repeat, flags } => {
                let events = keyboard::events_of(code, &characters, flags);
                events.into_iter().filter_map(|event| event.repeated_if(is_repeat)).collect()
            }
            NativeEvent::KeyWindow(true) => vec![Event::Input(Input::Focus(true))],
            NativeEvent::KeyWindow(false) => {
                self.release_all_before(Event::Input(Input::Focus(false)))
            }
        }
    }

    /// Releases the held buttons, and then gives `event`. This ends a press whose release AppKit
    /// never sent, such as one that resized the window. The buttons are released outside the
    /// window, so that no cell is opened.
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

/// Converts a scroll to notches. The sign changes, because AppKit says which way the content moves,
/// and a notch says which way the view does.
fn notches_of(delta: f64, is_precise: bool) -> f32 {
    if is_precise || delta == 0.0 {
        return (-delta / POINTS_PER_NOTCH) as f32;
    }
    // macOS accelerates a wheel, so that one notch may be a tenth of a line or many lines.
    -delta.signum() as f32
}
