//! What a row says.

use view::{Card, Icon, Line, Tone};

/// What one row of a list says. A field with a namesake in [`Row`](view::Row) means the same.
pub(crate) struct Caption {
    pub(crate) label: String,
    pub(crate) value: String,
    /// Whether the row is on, if it is a switch.
    pub(crate) is_on: bool,
    pub(crate) tone: Tone,
    pub(crate) icon: Option<Icon>,
    pub(crate) detail: String,
    /// Whether the row has a button of its own for More, if it is a card.
    pub(crate) has_more: bool,
    pub(crate) extra: Extra,
}

/// What a row shows besides its words. This and the row's role decide its [`view::RowKind`].
pub(crate) enum Extra {
    None,
    /// A row of text has a bar that is filled this far, from 0 to 1.
    Bar(f32),
    /// A link copies something.
    Copies,
    /// A link is drawn as a card.
    Card(Card),
    /// A link is a line of a table.
    Cells {
        cells: Vec<String>,
        badges: Vec<Line>,
    },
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
            has_more: false,
            extra: Extra::None,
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

    pub(crate) fn extra(self, extra: Extra) -> Self {
        Self { extra, ..self }
    }

    pub(crate) fn detail(self, detail: String) -> Self {
        Self { detail, ..self }
    }
}
