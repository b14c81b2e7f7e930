//! Buttons.

use serde::Serialize;

use crate::{Handle, Icon};

/// Something to click, with its key.
#[derive(Clone, Debug)]
pub struct Button {
    /// A word or two.
    pub label: String,
    /// The name of the key that does the same. The text is empty if no key does.
    pub key: String,
    /// Whether the button's mode is on, or its tab is the one on show.
    pub on: bool,
    /// Whether the pointer is over the button.
    pub hovered: bool,
    /// The handle for a click on the button.
    pub handle: Handle,
    /// How much the button matters, and so where it goes.
    pub kind: ButtonKind,
    /// The icon to go with the label.
    pub icon: Option<Icon>,
}

impl Button {
    /// Returns the same button as one of another kind.
    pub fn of_kind(self, kind: ButtonKind) -> Self {
        Self { kind, ..self }
    }

    /// Returns the same button with an icon.
    pub fn with_icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }
}

/// How much a button matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum ButtonKind {
    /// The one obvious thing to do next.
    Primary,
    /// One of the screen's few controls.
    Usual,
    /// A button whose action can also be reached in another way, so it may be small, or left out
    /// for lack of room.
    Quiet,
    /// The button that leaves the screen, which goes with the title. A view has at most one.
    Back,
    /// The button that pauses a game, which goes with the clock. A view has at most one.
    Pause,
    /// A button that chooses which part of the screen is on show, and goes above that part.
    Tab,
}
