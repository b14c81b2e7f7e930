//! The rows of a page, and the kinds that they come in.

use engine::Topology;
use serde::Serialize;

use crate::{Handle, Icon, Line, Tone};

/// One line of a [`Page`](crate::Page), or one card. A row of any kind can be shown as just its
/// label and its value.
#[derive(Clone, Debug)]
pub struct Row {
    /// The text at the left.
    pub label: String,
    /// The text at the right, which may be empty.
    pub value: String,
    /// Smaller text under the label, which may be empty.
    pub detail: String,
    /// The icon to go before the label.
    pub icon: Option<Icon>,
    /// The tone of the label, or of a table's cells.
    pub tone: Tone,
    /// The handle for a click on any part of the row that has no handle of its own.
    pub handle: Handle,
    /// Whether the pointer is over the row.
    pub hovered: bool,
    /// What the row is, with the data that only such rows have.
    pub kind: RowKind,
}

/// What a [`Row`] is.
#[derive(Clone, Debug, PartialEq)]
pub enum RowKind {
    /// The title of the rows under it. A heading never has the focus.
    Heading,
    /// A row that is only to be read.
    Text {
        /// How much of a bar to fill, from 0 to 1, if the row has a bar.
        progress: Option<f32>,
    },
    /// A row that does something, or leads somewhere.
    Link {
        /// What a click will ask of the device.
        access: Option<Access>,
    },
    /// The link that is the page's one obvious thing to do, and should look like it.
    Primary,
    /// The other answer to a question, which looks like a plainer button than the primary one.
    Secondary,
    /// Something to turn on or off.
    Switch {
        /// Whether the switch is on.
        is_on: bool,
    },
    /// A value between two arrows.
    Stepper {
        /// The handle of the arrow on the left.
        less: Handle,
        /// The handle of the arrow on the right.
        more: Handle,
        /// Whether the value is a number that can also be typed.
        takes_digits: bool,
    },
    /// A box for text.
    Entry(Typing),
    /// A link on a page of [cards](crate::Arrangement::Cards).
    Card(Card),
    /// A link in a [table](crate::Arrangement::Table).
    Cells {
        /// One text for each column, to show in place of the label and the value.
        cells: Vec<String>,
        /// Words from the cells that must not be missed, even if their column is dropped.
        badges: Vec<Line>,
    },
}

/// What only a card has.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    /// Whether the card is the page's one obvious thing to do, and has a line to itself.
    pub is_primary: bool,
    /// The board whose outline is the card's picture.
    pub shape: Option<Topology>,
    /// A word or two each that must not be missed, the most important first.
    pub badges: Vec<Line>,
    /// How far the card's unfinished game, or its pack of puzzles, has got.
    pub progress: Option<Progress>,
    /// The handle of a small button that offers what else can be done with the card.
    pub more: Option<Handle>,
}

/// How much of a board has been cleared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    /// How much of a bar to fill, from 0 to 1.
    pub share: f32,
    /// The figure to show. One that was worked out from `share` could differ from the game's own.
    pub percent: u32,
}

/// What a click on a link will ask of the device. A browser allows these only during the click
/// itself, and so cannot wait for the [`Request`](crate::Request) that follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Access {
    /// The click leads to a [`Request::Copy`](crate::Request::Copy).
    Copy,
    /// The click leads to a [`Request::PickFile`](crate::Request::PickFile).
    PickFile {
        /// The size of the largest file that is wanted.
        most_bytes: usize,
    },
}

/// What a [`Row`] takes from the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Typing {
    /// A number. Keys other than digits go on giving their actions.
    Digits,
    /// A code or an address.
    Symbols,
    /// Words in any script.
    Words,
}

impl Row {
    /// Returns whether the row is a [heading](RowKind::Heading).
    pub fn is_heading(&self) -> bool {
        matches!(self.kind, RowKind::Heading)
    }

    /// Returns whether the row is [only to be read](RowKind::Text).
    pub fn is_text(&self) -> bool {
        matches!(self.kind, RowKind::Text { .. })
    }

    /// Returns whether the row is the page's one obvious thing to do, as a link or as a card.
    pub fn is_primary(&self) -> bool {
        matches!(self.kind, RowKind::Primary | RowKind::Card(Card { is_primary: true, .. }))
    }

    /// Returns whether the row is drawn as a button.
    pub fn is_button(&self) -> bool {
        self.is_primary() || self.kind == RowKind::Secondary
    }

    /// Returns what may be typed into the row. While such a row has the focus, its value ends in
    /// a caret.
    pub fn typing(&self) -> Option<Typing> {
        match self.kind {
            RowKind::Stepper { takes_digits: true, .. } => Some(Typing::Digits),
            RowKind::Entry(typing) => Some(typing),
            _ => None,
        }
    }

    /// Returns the row's texts for the columns of a table. Other kinds of row have none.
    pub fn cells(&self) -> &[String] {
        if let RowKind::Cells { cells, .. } = &self.kind { cells } else { &[] }
    }
}
