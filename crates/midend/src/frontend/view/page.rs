//! Menus, forms and tables: all of them are a list of rows.

use super::Handle;

/// A list of rows.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Page {
    /// From the top down.
    pub rows: Vec<Row>,
    /// The row to highlight and keep in sight.
    pub focus: usize,
}

/// One line of a [`Page`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Row {
    /// Shown at the left.
    pub label: String,
    /// Shown at the right.
    pub value: String,
    /// What kind of row it is.
    pub control: Control,
    /// Typing goes to the end of the value.
    pub caret: bool,
    /// For a click anywhere on it but its arrows.
    pub handle: Handle,
    /// What may be typed into it.
    pub(crate) typing: Option<Typing>,
}

/// The kinds of [`Row`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// The title of the rows under it. It never has the focus.
    Heading,
    /// Only to be read.
    Text,
    /// It does something, or leads somewhere.
    Link,
    /// On or off.
    Switch(bool),
    /// A value between two arrows.
    Stepper {
        /// For the arrow on the left.
        less: Handle,
        /// For the arrow on the right.
        more: Handle,
    },
    /// A box for text.
    Entry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Typing {
    /// Other keys go on giving their actions.
    Digits,
    /// Such as a code or an address.
    Symbols,
    /// In any script.
    Words,
}
