//! What kind of device a frontend has, and what the application may ask of it.

use crate::{Cue, Key};

/// What a frontend needs, and this machine lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missing {
    /// A terminal on both stdin and stdout.
    Terminal,
    /// A screen to open a window on.
    Display,
}

/// What a frontend can do beyond drawing. Only these are offered to the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Abilities {
    /// The frontend answers [`Request::Zoom`], and heeds the player's [cell
    /// size](crate::Look::cell_size).
    pub zoom: bool,
    /// The frontend answers [`Request::Paste`].
    pub paste: bool,
    /// The frontend answers [`Request::Copy`] with [`Input::Copied`](crate::Input::Copied).
    pub confirms_copy: bool,
    /// The frontend draws each [`Motion`](crate::Motion) frame by frame, and so wants a tick for
    /// each frame.
    pub animates: bool,
    /// The frontend starts each motion once, and lets it run on a clock of its own.
    pub runs_motions: bool,
    /// The frontend answers [`Request::Cue`].
    pub cues: bool,
    /// The player has a touchscreen, and perhaps no keys. The frontend sends
    /// [`Input::Tap`](crate::Input::Tap) and [`Input::Hold`](crate::Input::Hold).
    pub touch: bool,
    /// The frontend has an editor for a [`Document`](crate::Document).
    pub edits_text: bool,
    /// The frontend answers [`Request::PickFile`] and [`Request::Download`].
    pub moves_files: bool,
    /// The frontend sends [`Input::Repeat`](crate::Input::Repeat) for a held key. Otherwise repeats are told by their rhythm.
    pub tells_repeats: bool,
    /// Pasted text may arrive as keys, as it does in some terminals. Typed characters then wait for
    /// a tick, which shows whether a burst of them follows.
    pub pastes_as_keys: bool,
}

/// Something that only the frontend can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Put this on the clipboard.
    Copy(String),
    /// Send the clipboard as [`Input::Paste`](crate::Input::Paste).
    Paste,
    /// Enlarge the board by this many steps, or shrink it. Answering with
    /// [`Input::CellSize`](crate::Input::CellSize) has the new size remembered.
    Zoom(i32),
    /// Type this key into the editor of the [`Document`](crate::Document). The player pressed it
    /// before that editor was on the screen.
    Type(Key),
    /// Undo any zoom that was not answered with a cell size, such as a pinch.
    Fit,
    /// Let the player hear or feel what a move did.
    Cue(Cue),
    /// Have the player choose a file, and send it as [`Input::File`](crate::Input::File).
    PickFile {
        /// The largest size that is wanted. For a larger file, send
        /// [`Input::FileTooLarge`](crate::Input::FileTooLarge).
        most_bytes: usize,
    },
    /// Give the player a file to keep.
    Download {
        /// The name of the file, which never holds text that a player typed.
        name: String,
        /// The contents of the file.
        text: String,
    },
}
