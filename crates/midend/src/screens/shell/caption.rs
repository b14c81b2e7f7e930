//! What a row says.

use engine::Topology;
use view::{Icon, Line, Tone};

/// What one row of a list says. Each field means the same as its namesake in [`Row`](view::Row).
pub(crate) struct Caption {
    pub(crate) label: String,
    pub(crate) value: String,
    /// Whether the row is on, if it is a switch.
    pub(crate) is_on: bool,
    pub(crate) tone: Tone,
    pub(crate) icon: Option<Icon>,
    pub(crate) detail: String,
    pub(crate) shape: Option<Topology>,
    pub(crate) badges: Vec<Line>,
    pub(crate) progress: Option<f32>,
    pub(crate) cells: Vec<String>,
    /// The card has a button of its own for More.
    pub(crate) has_more: bool,
    pub(crate) copies: bool,
}

impl Caption {
    pub(crate) fn new(label: String) -> Self {
        Self {
            label,
            value: String::new(),
            is_on: false,
            tone: Tone::Plain,
            icon: None,
            detail: String::new(),
            shape: None,
            badges: Vec::new(),
            progress: None,
            cells: Vec::new(),
            has_more: false,
            copies: false,
        }
    }

    pub(crate) fn value(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }

    pub(crate) fn on(self, is_on: bool) -> Self {
        Self { is_on, ..self }
    }

    pub(crate) fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(crate) fn detail(self, detail: String) -> Self {
        Self { detail, ..self }
    }
}
