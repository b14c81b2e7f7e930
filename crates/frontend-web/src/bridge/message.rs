//! What a page may say.

use serde::{
    Deserialize,
    de::{DeserializeOwned, Error as _},
};
use serde_json::{Error, Value};

use super::board::Region;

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

impl Message {
    /// Serde's own code for a tagged enum would be a fiftieth of the offline app.
    pub(super) fn read(json: &str) -> Result<Self, Error> {
        let it = &mut serde_json::from_str::<Value>(json)?;
        Ok(match take::<String>(it, "type")?.as_str() {
            "device" => Self::Device { dark: take(it, "dark")?, touch: take(it, "touch")? },
            "key" => Self::Key {
                key: take(it, "key")?,
                latin: take(it, "latin")?,
                repeat: take(it, "repeat")?,
            },
            "aim" => {
                Self::Aim { x: take(it, "x")?, y: take(it, "y")?, finger: take(it, "finger")? }
            }
            "tap" => Self::Tap { place: take(it, "place")? },
            "hold" => Self::Hold { place: take(it, "place")? },
            "at" => Self::At { x: take(it, "x")?, y: take(it, "y")? },
            "hover" => Self::Hover { target: take(it, "target")? },
            "press" => Self::Press { button: take(it, "button")?, target: take(it, "target")? },
            "release" => Self::Release { button: take(it, "button")?, target: take(it, "target")? },
            "click" => Self::Click { handle: take(it, "handle")? },
            "seek" => Self::Seek { along: take(it, "along")? },
            "text" => Self::Text { handle: take(it, "handle")?, text: take(it, "text")? },
            "focusRow" => Self::FocusRow { handle: take(it, "handle")? },
            "file" => Self::File {
                name: take(it, "name")?,
                size: take(it, "size")?,
                piece: take(it, "piece")?,
                first: take(it, "first")?,
                last: take(it, "last")?,
            },
            "fileTooLarge" => Self::FileTooLarge { name: take(it, "name")? },
            "nextPiece" => Self::NextPiece,
            "paste" => Self::Paste { text: take(it, "text")? },
            "copied" => Self::Copied { done: take(it, "done")? },
            "focus" => Self::Focus { focused: take(it, "focused")? },
            "cardColumns" => Self::CardColumns { columns: take(it, "columns")? },
            "cellSize" => Self::CellSize { size: take(it, "size")? },
            "look" => Self::Look { region: take(it, "region")? },
            _ => return Err(Error::custom("no message has this `type`")),
        })
    }
}

/// A field that is missing reads as `null`.
fn take<T: DeserializeOwned>(message: &mut Value, field: &str) -> Result<T, Error> {
    T::deserialize(message.get_mut(field).map(Value::take).unwrap_or_default())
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
