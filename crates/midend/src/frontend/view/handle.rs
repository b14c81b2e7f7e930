//! What a click means.

use crate::frontend::Action;

/// Stands for something that can be clicked. A frontend hands it back in a
/// [`Target`](crate::Target).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handle(pub(crate) Meaning);

impl Handle {
    /// Whether this is a button that copies. A [row](super::Row::copies) says so itself.
    pub fn copies(self) -> bool {
        self == Action::Copy.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Meaning {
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
    Row(RowHandle),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RowHandle {
    pub(crate) index: usize,
    /// Tells the row from any other that comes to stand in its place.
    pub(crate) identity: u64,
    /// -1 or 1 for one of a stepper's arrows, and 0 for a card's own button.
    pub(crate) step: Option<isize>,
}

impl From<Action> for Handle {
    fn from(action: Action) -> Self {
        Self(Meaning::Action(action))
    }
}
