//! What a click means.

use crate::Action;

/// Stands for something that can be clicked. A frontend hands it back in a
/// [`Target`](crate::Target).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handle(pub Meaning);

impl Handle {
    /// Whether this is a button that copies. A row says so by its [`Access`](crate::Access).
    pub fn copies(self) -> bool {
        self == Action::Copy.into()
    }
}

/// What a [`Handle`] stands for. Only the application needs to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Meaning {
    /// A button, which does what a key does.
    Action(Action),
    /// The button that pastes.
    Paste,
    /// The text that is being edited.
    Document,
    /// This step of a timeline.
    Seek(u16),
    /// A tab, or the head of a column, by its place.
    Choice(usize),
    /// A row of a page, or a part of one.
    Row(RowHandle),
}

/// One row of a page, as it was when it was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RowHandle {
    /// The place of the row, from the top.
    pub index: usize,
    /// Tells the row from any other that comes to stand in its place.
    pub identity: u64,
    /// The part of the row that the handle stands for.
    pub part: RowPart,
}

/// A part of a row that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RowPart {
    /// The row itself.
    Body,
    /// A stepper's arrow to the value before.
    Previous,
    /// A stepper's arrow to the value after.
    Next,
    /// A card's own More button.
    Menu,
}

impl From<Action> for Handle {
    fn from(action: Action) -> Self {
        Self(Meaning::Action(action))
    }
}
