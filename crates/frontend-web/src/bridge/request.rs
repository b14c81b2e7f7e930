//! What a frame may ask the page to do.

use serde::Serialize;
use view::CueKind;

use super::download::DownloadPiece;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(super) enum Request {
    /// Put the text on the clipboard, and answer with `copied`.
    Copy { text: String },
    /// Answer with the clipboard, in a `paste` message.
    Paste,
    /// Enlarge the board by so many steps, or shrink it.
    Zoom { steps: i32 },
    /// Undo a pinch.
    Fit,
    /// Type the key into the editor. The player pressed it before the editor was on the screen.
    Type { key: String },
    /// Let the player hear or feel what a move did.
    Cue { cue: CueKind, sound: bool, buzz: bool },
    /// Have the player choose a file, and answer with `file` or `fileTooLarge`.
    PickFile { most_bytes: usize },
    /// Send the next piece of the chosen file.
    NextPiece,
    /// Take one piece of a file that the player is to keep.
    Download(DownloadPiece),
}
