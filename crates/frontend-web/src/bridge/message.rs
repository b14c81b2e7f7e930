//! What a page may say.

use serde::Deserialize;

use super::board::Region;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(super) enum Message {
    Device { dark: bool, touch: bool },
    Key { key: String, latin: Option<char>, repeat: Option<bool> },
    Aim { x: f64, y: f64, finger: bool },
    Tap { place: (usize, usize) },
    Hold { place: (usize, usize) },
    At { x: f64, y: f64 },
    Hover { target: Option<PageTarget> },
    Press { button: MouseButton, target: Option<PageTarget> },
    Release { button: MouseButton, target: Option<PageTarget> },
    Click { handle: u32 },
    Seek { along: f32 },
    Text { handle: u32, text: String },
    FocusRow { handle: u32 },
    File { name: String, size: f64, piece: String, first: bool, last: bool },
    FileTooLarge { name: String },
    NextPiece,
    Paste { text: String },
    Copied { done: bool },
    Focus { focused: bool },
    CardColumns { columns: u8 },
    CellSize { size: f32 },
    Look { region: Region },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum PageTarget {
    Place((usize, usize)),
    Handle(u32),
}

#[derive(Deserialize)]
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
