//! The [`List`] trait, for a screen that is made of rows.

use std::hash::Hash;

use view::{Action, Arrangement, Key, View};

use super::{Activity, Caption, InputContext, Next, TextBox, ViewContext};

/// A menu, form or table. [`ListScreen`](super::ListScreen) gives it a focus, keys and clicks.
pub(crate) trait List: Sized + 'static {
    /// Names one row. A `Row` holds no words, so a key can be routed without building a view.
    type Row: Copy + Eq + Hash;

    /// Whether this is the lowest screen, which has no Back button.
    const IS_FIRST: bool = false;

    fn title(&self, cx: ViewContext<'_>) -> String;

    fn rows(&self, cx: ViewContext<'_>) -> Vec<Self::Row>;

    fn role(row: Self::Row) -> Role;

    fn caption(&self, row: Self::Row, cx: ViewContext<'_>) -> Caption;

    /// Adds all of the view but the title, the rows and Back. `chosen` is the row with the focus,
    /// unless it is a card and the pointer is over another.
    fn decorate<'a>(&'a self, view: &mut View<'a>, chosen: Option<Self::Row>, cx: ViewContext<'a>);

    fn arrangement(&self, _cx: ViewContext<'_>) -> Arrangement {
        Arrangement::List
    }

    /// The text box of a row that can be typed into.
    fn text_box(&mut self, _row: Self::Row) -> Option<&mut TextBox> {
        None
    }

    /// Acts on an event. An event that the list has no use for must give [`Next::Unhandled`].
    fn handle(&mut self, event: ListEvent<'_, Self::Row>, cx: &mut InputContext<'_>) -> Next;

    fn activity(&self) -> Activity {
        Activity::default()
    }
}

/// Something that happens to a list. A variant with no comment means the same as its namesake in
/// [`ScreenEvent`](super::ScreenEvent).
#[derive(Clone, Copy)]
pub(crate) enum ListEvent<'a, Row> {
    /// The player follows a link, flips a switch, or submits a text box.
    Activate(Row),
    /// The player moves a stepper by -1 or 1.
    Step(Row, isize),
    /// An action that the list's own keys do not cover, and the row that has the focus.
    Action(Action, Option<Row>),
    /// The key that [`Activity::awaits_key`] asked for, or `None` for a click in its place.
    AwaitedKey(Option<Key>),
    /// Pasted text. If this is unhandled, the text goes into the box that has the focus.
    Paste(&'a str),
    Choose(usize),
    Poll,
    Hidden,
    Closed,
}

/// What a row does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Heading,
    /// Text to be read, which takes the focus so that keys can scroll to it.
    Text,
    /// Text that the focus passes over.
    Label,
    Link,
    /// The link that is the obvious thing to do.
    Primary,
    /// The other answer to a question.
    Secondary,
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
