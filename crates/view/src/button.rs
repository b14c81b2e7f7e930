//! Buttons.

use crate::{Handle, Icon};

/// Something to click, with its key.
#[derive(Clone, Debug)]
pub struct Button {
    /// A word or two.
    pub label: String,
    /// The key that does the same, or nothing.
    pub key: String,
    /// The mode that it switches is on, or the tab is the one on show.
    pub on: bool,
    /// The pointer is over it.
    pub hovered: bool,
    /// For a click on it.
    pub handle: Handle,
    /// How much it matters, and so where it goes.
    pub kind: ButtonKind,
    /// To go with the label.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ButtonKind {
    /// The one obvious thing to do next.
    Primary,
    /// One of the screen's few controls.
    Usual,
    /// It can be reached in another way too, so it may be small, or left out for lack of room.
    Quiet,
    /// It leaves the screen, and goes with the title. There is at most one.
    Back,
    /// It chooses which part of the screen is on show, and goes above that.
    Tab,
}
