//! What a screen of rows is.

use std::hash::Hash;

use view::{Action, Arrangement, Column, Input, Key, View};

use super::{Caption, InputContext, Next, Offers, TextBox, ViewContext};

/// A menu, form or table. [`ListScreen`](super::ListScreen) gives it a focus, keys and clicks.
pub(crate) trait List: Sized + 'static {
    /// Names one row. It has no words, so a key can be routed without building a view.
    type Row: Copy + Eq + Hash;

    const ARRANGEMENT: Arrangement = Arrangement::List;

    /// No screen is under it, so it has no Back.
    const IS_FIRST: bool = false;

    fn title(&self, cx: ViewContext<'_>) -> String;

    fn rows(&self, cx: ViewContext<'_>) -> Vec<Self::Row>;

    fn role(row: Self::Row) -> Role;

    fn caption(&self, row: Self::Row, cx: ViewContext<'_>) -> Caption;

    /// Adds all but the title, the rows and Back. `chosen` has the focus, unless it is a card and
    /// the pointer is over another.
    fn decorate<'a>(&'a self, view: &mut View<'a>, chosen: Option<Self::Row>, cx: ViewContext<'a>);

    /// Only a table has any.
    fn columns(&self, _cx: ViewContext<'_>) -> Vec<Column> {
        Vec::new()
    }

    /// A click on a tab, or on the head of a column.
    fn choose(&mut self, _place: usize, _cx: &mut InputContext<'_>) -> Next {
        Next::Stay
    }

    /// As [`Screen::offers`](super::Screen::offers).
    fn offers(&self, _focused: Option<Self::Row>, _cx: ViewContext<'_>) -> Option<Offers> {
        None
    }

    /// Follows a link, flips a switch, or submits a box.
    fn activate(&mut self, _row: Self::Row, _cx: &mut InputContext<'_>) -> Next {
        Next::Stay
    }

    /// Moves a stepper by -1 or 1.
    fn step(&mut self, _row: Self::Row, _by: isize, _cx: &mut InputContext<'_>) {}

    fn text_box(&mut self, _row: Self::Row) -> Option<&mut TextBox> {
        None
    }

    /// Returns true if the form has filled its own boxes from a paste, wherever the focus was.
    fn fill_from_paste(&mut self, _text: &str) -> bool {
        false
    }

    /// Something has been pasted while no box had the focus.
    fn take_paste(&mut self, _text: &str, _cx: &mut InputContext<'_>) -> Next {
        Next::Stay
    }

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
    /// Only to be read. It takes the focus, so that keys can scroll to it.
    Text,
    /// The same, but the focus passes over it.
    Label,
    Link,
    /// The link that is the obvious thing to do.
    Primary,
    /// A link that picks a file of at most so many bytes.
    FilePicker(usize),
    Switch,
    Stepper,
    /// A stepper that can also be typed into.
    Number,
    /// A box for a code or an address.
    Symbols,
    /// A box for a name.
    Words,
}
