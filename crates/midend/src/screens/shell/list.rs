//! What a screen of rows is.

use std::hash::Hash;

use super::{InputContext, Next, TextBox, ViewContext};
use crate::frontend::{Action, Input, Key, view::View};

/// A menu, form or table. [`ListScreen`](super::ListScreen) gives it a focus, keys and clicks.
pub(crate) trait List: Sized + 'static {
    /// Names one row. It has no words, so a key can be routed without building a view.
    type Row: Copy + Eq + Hash;

    fn title(&self, cx: ViewContext<'_>) -> String;

    fn rows(&self, cx: ViewContext<'_>) -> Vec<Self::Row>;

    fn role(row: Self::Row) -> Role;

    fn caption(&self, row: Self::Row, cx: ViewContext<'_>) -> Caption;

    /// Adds the panel and the message, and any buttons but Back and Quit.
    fn decorate(&self, view: &mut View<'_>, focused: Option<Self::Row>, cx: ViewContext<'_>);

    /// Follows a link, flips a switch, or submits a box.
    fn activate(&mut self, _row: Self::Row, _cx: &mut InputContext<'_>) -> Next {
        Next::Stay
    }

    /// Moves a stepper by -1 or 1.
    fn step(&mut self, _row: Self::Row, _by: isize, _cx: &mut InputContext<'_>) {}

    fn text_box(&mut self, _row: Self::Row) -> Option<&mut TextBox> {
        None
    }

    /// Something has been pasted into one of its boxes.
    fn pasted(&mut self) {}

    fn action(
        &mut self,
        _action: Action,
        _focused: Option<Self::Row>,
        _cx: &mut InputContext<'_>,
    ) -> Next {
        Next::Stay
    }

    /// Whether it wants the next key for itself, whatever that is.
    fn awaits_key(&self) -> bool {
        false
    }

    /// The key that it awaited, or `None` for a click in its place.
    fn take_key(&mut self, _key: Option<Key>, _cx: &mut InputContext<'_>) {}

    /// The rest are as in [`Screen`](super::Screen).
    fn poll(&mut self, _cx: &mut InputContext<'_>) -> Next {
        Next::Stay
    }

    /// As [`Screen::defers`](super::Screen::defers).
    fn defers(&self, _input: &Input) -> bool {
        false
    }

    fn is_busy(&self) -> bool {
        false
    }

    fn hide(&mut self) {}

    fn close(self, _cx: &mut InputContext<'_>) {}
}

/// What a row does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Heading,
    Text,
    Link,
    Switch,
    Stepper,
    /// A stepper that can also be typed into.
    Number,
    /// A box for a code or an address.
    Symbols,
    /// A box for a name.
    Words,
}

/// What a row says.
pub(crate) struct Caption {
    pub(super) label: String,
    pub(super) value: String,
    pub(super) is_on: bool,
}

impl Caption {
    pub(crate) fn new(label: String) -> Self {
        Self { label, value: String::new(), is_on: false }
    }

    pub(crate) fn value(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }

    /// For a switch.
    pub(crate) fn on(self, is_on: bool) -> Self {
        Self { is_on, ..self }
    }
}
