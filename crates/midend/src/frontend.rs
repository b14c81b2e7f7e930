//! The contract between the application and whatever shows it.

use std::error::Error;

use crate::App;

/// One way to play. It turns a device's events into [`Input`](crate::Input), and draws each
/// [`View`](crate::view::View).
pub trait Frontend {
    /// What `--frontend` calls it.
    fn name(&self) -> &'static str;

    /// Whether it can run here.
    fn check(&self) -> Result<(), Missing>;

    /// Runs until [`App::is_done`], or until its device goes away.
    fn run(&self, app: &mut App) -> Result<(), Box<dyn Error + Send + Sync>>;
}

/// What a frontend needs, and this machine lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Missing {
    Terminal,
    Display,
}

/// What a frontend can do beyond drawing. Only these are offered to the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Abilities {
    /// It answers [`Request::Zoom`].
    pub zoom: bool,
    /// It answers [`Request::Paste`].
    pub paste: bool,
    /// It answers [`Request::Copy`] with [`Input::Copied`](crate::Input::Copied).
    pub confirms_copy: bool,
}

/// Something that only the frontend can do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// Put this on the clipboard.
    Copy(String),
    /// Send the clipboard as [`Input::Paste`](crate::Input::Paste).
    Paste,
    /// Enlarge the board by this many steps, or shrink it.
    Zoom(i32),
}
