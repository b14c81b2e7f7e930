//! The mouse and keyboard as events. minifb offers only their present state, which misses any
//! click or tap that is over before the next look, so each desktop has a module of its own.
//!
//! What can be tested without its desktop is compiled for the tests everywhere.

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

pub(crate) type Point = (i32, i32);

pub(crate) const NAME: &str = "lovesweeper";
/// The player cannot make the window smaller than this.
pub(crate) const LEAST_SIZE: (usize, usize) = (400, 320);

const NOT_OPEN: &str = "the window is not open";

/// What the window needs of a desktop, beyond showing pixels.
pub(crate) trait Desktop: Sized {
    fn connect() -> Result<Self, Failure>;

    /// Whether the program was started from its icon, in a console that nobody asked for.
    fn has_stray_console() -> bool {
        false
    }

    fn screen(&self) -> Option<Screen>;

    /// Opens the window, and starts listening to it.
    fn open(&mut self, size: (usize, usize)) -> Result<minifb::Window, Failure>;

    /// Where the desktop does not say, every size is taken for an ordinary one.
    fn window_state(&self) -> Result<WindowState, Failure> {
        Ok(WindowState::Ordinary)
    }

    /// Asks the desktop to maximise the open window, which then changes its size as usual.
    fn maximise(&mut self) -> Result<(), Failure> {
        Ok(())
    }

    /// The events so far, after waiting up to `patience` for the first.
    fn wait(
        &mut self,
        window: &mut minifb::Window,
        patience: Duration,
    ) -> Result<Vec<(Event, Instant)>, Failure>;

    /// Says where text is being typed. Only then may an input method have the keys: in a game it
    /// would delay them, or keep them for a word.
    fn set_caret(&mut self, caret: Option<Point>);
}

/// Who has chosen the window's size: the player, or the desktop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(any(windows, target_os = "macos"), allow(dead_code, reason = "only X11 tells them all"))]
pub(crate) enum WindowState {
    Ordinary,
    Maximised,
    FullScreen,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Screen {
    /// In pixels.
    pub(crate) size: (usize, usize),
    /// Pixels to one unit of the design, if there is room.
    pub(crate) scale: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    Press(Button, Point),
    /// The left button went down with Ctrl held, which is a Mac's way to click the right one.
    CtrlPress(Point),
    Release(Button, Point),
    Motion(Point),
    /// Notches to the right, and down.
    Scroll(f32, f32),
    /// Notches inwards.
    Zoom(f32, Point),
    /// A key, or the focus.
    Input(Input),
    Paste,
    /// The window's pixels may have been lost.
    #[cfg_attr(target_os = "macos", allow(dead_code, reason = "macOS keeps them"))]
    Exposed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Modifiers {
    pub(crate) shift: bool,
    /// Ctrl, or on a Mac, Command.
    pub(crate) control: bool,
    /// Alt or the logo key, whose shortcuts belong to the desktop.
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

    /// What the event of a key becomes if that key was down already. A shortcut does not repeat.
    fn repeated_if(self, is_repeat: bool) -> Option<Self> {
        let key = match self {
            _ if !is_repeat => return Some(self),
            Self::Input(Input::Key(key)) => key,
            Self::Input(Input::NonLatinKey { typed, .. }) => Key::Char(typed),
            _ => return None,
        };
        Some(Self::Input(Input::Repeat(key)))
    }
}

impl Modifiers {
    /// What a key is with these held.
    fn apply(self, key: Key) -> Key {
        if self.shift { key.shifted() } else { key }
    }
}

/// Whether a character is of some other alphabet than the Latin one, with its accents.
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

/// minifb's errors give their cause only in this form.
pub(crate) fn describe(error: minifb::Error) -> Failure {
    format!("{error:?}").into()
}
