//! The events of a window on macOS, as plain data.
//!
//! On macOS, a `Monitor` copies each `NSEvent` of one window into an [`Event`]. The monitor decides
//! nothing, so that the code which gives the events a meaning can be tested on any system:
//!
//! ```
//! use lovesweeper_appkit::{Event, Flags};
//!
//! let command = Flags { command: true, ..Flags::default() };
//! let paste = Event::KeyDown { code: 9, characters: "v".into(), is_repeat: false, flags: command };
//! assert!(matches!(paste, Event::KeyDown { flags, .. } if flags.command));
//! ```

#[cfg(target_os = "macos")]
mod monitor;

#[cfg(target_os = "macos")]
pub use monitor::Monitor;

/// Something that happened to the window.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A mouse button went down, which may be on the title bar.
    MouseDown {
        /// The button's number: 0 is the left button, 1 the right and 2 the middle.
        button: isize,
        /// Where the pointer was.
        at: Location,
        /// The modifiers that were held.
        flags: Flags,
    },
    /// A mouse button came up. AppKit does not send this if the button moved or resized the window.
    MouseUp {
        /// The button's number, as in [`Event::MouseDown`].
        button: isize,
        /// Where the pointer was.
        at: Location,
    },
    /// The pointer moved with no button down.
    MouseMoved(Location),
    /// The pointer moved with a button down.
    MouseDragged(Location),
    /// The pointer left the window, or a part of it.
    MouseExited(Location),
    /// A mouse wheel turned, or fingers slid on a touchpad.
    ScrollWheel {
        /// How far the content should move to the right, and down.
        delta: (f64, f64),
        /// Whether `delta` is in points, as a touchpad's is. A wheel's `delta` is in lines.
        is_precise: bool,
        /// Where the pointer was.
        at: Location,
        /// The modifiers that were held.
        flags: Flags,
    },
    /// A key went down, or is being held.
    KeyDown {
        /// The key's place on the keyboard, which is the same in every layout.
        code: u16,
        /// What the key types. Arrows and function keys type characters for private use.
        characters: String,
        /// Whether the key was down already.
        is_repeat: bool,
        /// The modifiers that were held.
        flags: Flags,
    },
    /// The window gained the keyboard focus (`true`) or lost it (`false`).
    KeyWindow(bool),
}

/// A place in a window, in points from its bottom left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Location {
    /// The distance to the right.
    pub x: f64,
    /// The distance upwards.
    pub y: f64,
    /// The height of the window without its title bar.
    pub content_height: f64,
}

/// The modifier keys that were held during one event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flags {
    /// Either Shift key.
    pub shift: bool,
    /// Either Control key.
    pub control: bool,
    /// Either Command key.
    pub command: bool,
}
