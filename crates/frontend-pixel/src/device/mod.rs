//! The mouse and keyboard as events. minifb offers only their present state, which misses any
//! click or tap that is over before the next look.

mod keyboard;
#[cfg_attr(all(unix, not(target_os = "macos")), path = "x11.rs")]
#[cfg_attr(not(all(unix, not(target_os = "macos"))), path = "polled.rs")]
mod pointer;

use engine::Button;
pub(crate) use keyboard::{Keyboard, Stroke};
pub(crate) use pointer::Pointer;

pub(crate) type Failure = Box<dyn std::error::Error + Send + Sync>;

pub(crate) type Point = (i32, i32);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Event {
    Press(Button, Point),
    Release(Button, Point),
    Motion(Point),
    /// Notches to the right, and down.
    Wheel(Point, (f32, f32)),
    Focus(bool),
    /// A key went down at this point among the other events.
    Key,
    /// The window's pixels may have been lost.
    Exposed,
}
