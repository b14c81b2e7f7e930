//! What a page may say.

use serde::Deserialize;

use super::{board::Place, handles::HandleId, region::Region};

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub(super) enum Message {
    /// The page says this first, and again when it changes. The answer is always a frame.
    Device { dark: bool, touch: bool },
    /// A key went down. Keys are named as in `settings.ron`: "f", "Space", "Esc" or "Shift+Up".
    Key {
        key: String,
        #[cfg_attr(feature = "typescript", ts(optional))]
        latin: Option<char>,
        #[cfg_attr(feature = "typescript", ts(optional))]
        repeat: Option<bool>,
    },
    /// A pointer came down here, in CSS pixels. The app needs that to tell a double tap.
    Aim { x: f64, y: f64, finger: bool },
    /// A finger touched a cell briefly.
    Tap { place: Place },
    /// A finger stayed on a cell.
    Hold { place: Place },
    /// The mouse has moved to this point of the board, in sixteenths of a cell.
    At { x: f64, y: f64 },
    /// The mouse is over something else.
    Hover { target: Option<PageTarget> },
    /// A mouse button went down.
    Press { button: MouseButton, target: Option<PageTarget> },
    /// A mouse button came up.
    Release { button: MouseButton, target: Option<PageTarget> },
    /// A control was pressed and released.
    Click { handle: HandleId },
    /// The player chose a point of a replay's timeline, from 0 to 1.
    Seek { along: f32 },
    /// This is all that is now in the box of a row, or in the editor.
    Text { handle: HandleId, text: String },
    /// Tab or a click has put the focus on a row.
    FocusRow { handle: HandleId },
    /// This is one piece of the file that the player chose. The next waits for a `nextPiece` request.
    File { name: String, size: f64, piece: String, first: bool, last: bool },
    /// The player chose a file that is larger than the app asked for.
    FileTooLarge { name: String },
    /// The page has taken a piece of a download, and is ready for the next.
    NextPiece,
    /// The player pasted this text.
    Paste { text: String },
    /// The page says whether a `copy` request worked.
    Copied { done: bool },
    /// The page has gained or lost the focus.
    Focus { focused: bool },
    /// So many cards now stand side by side.
    CardColumns { columns: u8 },
    /// The player has zoomed until a cell is so many CSS pixels wide.
    CellSize { size: f32 },
    /// The board's cells are so many CSS pixels wide when it fills its room.
    FittedCellSize { size: f32 },
    /// The page wants this region of a huge board.
    Look { region: Region },
    /// The page wants a minimap in every frame from now on, or no longer does.
    Minimap { shown: bool },
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum PageTarget {
    Place(Place),
    Handle(HandleId),
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum MouseButton {
    Left,
    Middle,
    Right,
}

impl From<MouseButton> for engine::Button {
    fn from(button: MouseButton) -> Self {
        match button {
            MouseButton::Left => Self::Left,
            MouseButton::Middle => Self::Middle,
            MouseButton::Right => Self::Right,
        }
    }
}
