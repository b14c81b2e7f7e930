//! The mouse and keyboard as events. minifb offers only their present state, which misses any
//! click or tap that is over before the next look, so each desktop has a module of its own.
//!
//! The parts that can be tested without their desktop are compiled for the tests on every system.

#[cfg(any(target_os = "macos", test))]
mod macos;
#[cfg(any(windows, test))]
mod windows;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

use std::time::{Duration, Instant};

use engine::Button;
#[cfg(target_os = "macos")]
pub(crate) use macos::MacOs as Native;
use minifb::{ScaleMode, WindowOptions};
use view::{Input, Key};
#[cfg(windows)]
pub(crate) use windows::Windows as Native;
#[cfg(all(unix, not(target_os = "macos")))]
pub(crate) use x11::X11 as Native;

pub(crate) type Failure = Box<dyn std::error::Error + Send + Sync>;

/// A pixel of the window, counted from its top left corner.
pub(crate) type Point = (i32, i32);

pub(crate) const NAME: &str = "lovesweeper";
/// The player cannot make the window smaller than this.
pub(crate) const LEAST_SIZE: (usize, usize) = (400, 320);
/// This point stands for anywhere outside the window.
pub(crate) const OUTSIDE: Point = (-1, -1);

const NOT_OPEN: &str = "the window is not open";

/// What the window needs of a desktop, beyond showing pixels.
pub(crate) trait Desktop: Sized {
    /// Connects to the desktop, or fails if there is none.
    fn connect() -> Result<Self, Failure>;

    /// Returns whether the program was started from its icon, in a console that nobody asked for.
    fn has_stray_console() -> bool {
        false
    }

    /// Returns the screen's size and scale, if the desktop tells them.
    fn screen(&self) -> Option<Screen>;

    /// Opens the window, and starts listening to it.
    fn open(&mut self, size: (usize, usize)) -> Result<minifb::Window, Failure>;

    /// Returns whether the window is maximised or full screen. By default it is neither.
    fn window_state(&self) -> Result<WindowState, Failure> {
        Ok(WindowState::Ordinary)
    }

    /// Asks the desktop to maximise the open window, which then changes its size as usual.
    fn maximise(&mut self) -> Result<(), Failure> {
        Ok(())
    }

    /// Waits up to `timeout` for an event, and returns all that have come, each with its time.
    fn wait(
        &mut self,
        window: &mut minifb::Window,
        timeout: Duration,
    ) -> Result<Vec<(Event, Instant)>, Failure>;

    /// Tells the desktop where text is being typed, if anywhere. An input method may have the keys
    /// only while there is a caret: in a game it would delay them, or keep them for a word.
    fn set_caret(&mut self, caret: Option<Point>);
}

/// Whether the window has a size of its own, or one that the desktop chose for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(any(windows, target_os = "macos"), allow(dead_code, reason = "only X11 tells them all"))]
pub(crate) enum WindowState {
    Ordinary,
    Maximised,
    FullScreen,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Screen {
    /// The width and height, in pixels.
    pub(crate) size: (usize, usize),
    /// How many pixels a unit of the design should take, if there is room.
    pub(crate) scale: f32,
}

/// What the player did, in the same form on every desktop.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    Press(Button, Point),
    /// The left button went down with Ctrl held, which is a Mac's way to click the right one.
    CtrlPress(Point),
    Release(Button, Point),
    Motion(Point),
    /// The wheel turned by this many notches to the right, and down.
    Scroll(f32, f32),
    /// The wheel turned by this many notches towards a closer view of the point.
    Zoom(f32, Point),
    /// A key was pressed or the focus changed, which the `App` can be told as it is.
    Input(Input),
    Paste,
    /// The window's pixels may have been lost.
    #[cfg_attr(target_os = "macos", allow(dead_code, reason = "macOS keeps a window's pixels"))]
    Exposed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Modifiers {
    pub(crate) shift: bool,
    /// Whether Ctrl is held, or on a Mac, Command.
    pub(crate) control: bool,
    /// Whether Alt or the logo key is held. Their shortcuts belong to the desktop.
    pub(crate) desktop: bool,
}

impl Event {
    fn press(button: Button, at: Point, has_ctrl: bool) -> Self {
        if button == Button::Left && has_ctrl {
            Self::CtrlPress(at)
        } else {
            Self::Press(button, at)
        }
    }

    /// Returns the event for a turn of the wheel: Ctrl makes it zoom, and Shift scroll sideways.
    fn wheel((across, down): (f32, f32), at: Point, modifiers: Modifiers) -> Self {
        if modifiers.control {
            Self::Zoom(-down, at)
        } else if modifiers.shift && across == 0.0 {
            Self::Scroll(down, 0.0)
        } else {
            Self::Scroll(across, down)
        }
    }

    fn key(key: Key) -> Self {
        Self::Input(Input::Key(key))
    }

    /// Marks a key's event as a repeat if `is_repeat`. Returns `None` for a repeated shortcut.
    fn repeated_if(self, is_repeat: bool) -> Option<Self> {
        if !is_repeat {
            return Some(self);
        }
        let key = match self {
            Self::Input(Input::Key(key)) => key,
            Self::Input(Input::NonLatinKey { typed, .. }) => Key::Char(typed),
            _ => return None,
        };
        Some(Self::Input(Input::Repeat(key)))
    }
}

impl Modifiers {
    /// Returns what `key` becomes while these modifiers are held.
    fn apply(self, key: Key) -> Key {
        if self.shift { key.shifted() } else { key }
    }
}

/// Returns whether a character is in the blocks from Greek up to Latin Extended Additional, which
/// hold Cyrillic, Hebrew, Arabic and most other alphabets.
fn is_non_latin(symbol: char) -> bool {
    ('\u{370}'..'\u{1e00}').contains(&symbol)
}

fn new_window((width, height): (usize, usize)) -> Result<minifb::Window, Failure> {
    let options =
        WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
    let mut window = minifb::Window::new(NAME, width, height, options).map_err(describe)?;
    window.set_target_fps(0);
    Ok(window)
}

/// Keeps a minifb error's `Debug` text, because its `Display` leaves out the cause.
pub(crate) fn describe(error: minifb::Error) -> Failure {
    format!("{error:?}").into()
}
