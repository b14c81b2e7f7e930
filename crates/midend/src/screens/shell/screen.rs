//! What a screen is.

use std::{any::Any, time::Duration};

use engine::{Button, Cell};
use replay::Spot;
use view::{Action, Handle, Input, Key, RowHandle, Target, View};

use super::{InputContext, List, ListScreen, Offers, ViewContext};

/// A screen that is only rows is simpler as a [`List`].
pub(crate) trait Screen: Any {
    fn view<'a>(&'a self, cx: ViewContext<'a>) -> View<'a>;

    /// What the screen is showing, if it can show something new without another screen opening.
    fn phase(&self, _cx: ViewContext<'_>) -> Phase {
        Phase::default()
    }

    /// Whether characters go into a box.
    fn is_typing(&self, _cx: ViewContext<'_>) -> bool {
        false
    }

    /// A screen that a brief job is about to replace has input kept for the screen that follows.
    fn defers(&self, _input: &Input) -> bool {
        false
    }

    /// Sees each key first. With `None`, the key's action is performed as usual.
    fn key(
        &mut self,
        _key: Key,
        _action: Option<Action>,
        _cx: &mut InputContext<'_>,
    ) -> Option<Next> {
        None
    }

    /// From a key or a button, unless it is one that works the same on every screen.
    fn action(&mut self, action: Action, cx: &mut InputContext<'_>) -> Next;

    /// What its More button leads to.
    fn offers(&self, _cx: ViewContext<'_>) -> Option<Offers> {
        None
    }

    /// A click on a tab, the head of a column, or another button that no key stands for.
    fn choose(&mut self, _place: usize, _cx: &mut InputContext<'_>) -> Next {
        Next::Stay
    }

    /// It lies over the screen before it, which stays in sight.
    fn is_sheet(&self) -> bool {
        false
    }

    fn back(&mut self, _cx: &mut InputContext<'_>) -> Next {
        Next::Close
    }

    fn pointer(&mut self, _pointer: Pointer, _cx: &mut InputContext<'_>) {}

    fn click_row(&mut self, _row: RowHandle, _cx: &mut InputContext<'_>) -> Next {
        Next::Stay
    }

    /// A click on this step of the timeline.
    fn seek(&mut self, _step: u16) {}

    fn paste(&mut self, _text: &str, _cx: &mut InputContext<'_>) -> Next {
        Next::Stay
    }

    /// The frontend has edited this row's box, or this document.
    fn set_text(&mut self, _handle: Handle, _text: &str, _cx: &mut InputContext<'_>) {}

    /// The frontend has moved its own focus to this row.
    fn focus_row(&mut self, _row: RowHandle, _cx: &mut InputContext<'_>) {}

    /// Time passes only for the screen on top.
    fn advance(&mut self, _passed: Duration, _cx: &mut InputContext<'_>) {}

    /// Takes in what its jobs have done.
    fn poll(&mut self, _cx: &mut InputContext<'_>) -> Next {
        Next::Stay
    }

    fn is_busy(&self) -> bool {
        false
    }

    fn is_animated(&self) -> bool {
        false
    }

    /// It is no longer on top.
    fn hide(&mut self) {}

    fn close(self: Box<Self>, _cx: &mut InputContext<'_>) {}
}

/// Which of its faces a screen is showing. The gate keeps a repeat, or the second half of a double
/// tap, from acting in another phase than the one that the player aimed at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Phase {
    /// If the screen has a board to play on, how many it has shown before this one.
    pub(crate) board: Option<usize>,
    pub(crate) is_covered: bool,
    pub(crate) is_over: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Pointer {
    Hover(Target),
    At(Spot),
    Press { button: Button, cell: Option<Cell> },
    Release { button: Button, cell: Option<Cell> },
    Touch(Touch, Cell),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Touch {
    Tap,
    Hold,
}

/// Where an input leads. A game that starts needs none of these: its screen follows the session.
#[must_use]
pub(crate) enum Next {
    Stay,
    Close,
    ToMenu,
    /// To the menu, with its focus on the level of this name.
    ToLevel(String),
    /// Closes a sheet, and gives the screen under it one of its own offers.
    Pick(Action),
    /// Opens the screen's More.
    More,
    /// Closes every other screen but the menu.
    Only(Box<dyn Screen>),
    /// Or goes back to the screen of its type, if one is open.
    Open(Box<dyn Screen>),
    /// Closes any screen of its type first, and all that is over that one.
    Reopen(Box<dyn Screen>),
    /// Closes any screen of its type first, but no other.
    Replace(Box<dyn Screen>),
}

impl Next {
    pub(crate) fn open_list(list: impl List) -> Self {
        Self::Open(Box::new(ListScreen::new(list)))
    }

    pub(crate) fn replace_list(list: impl List) -> Self {
        Self::Replace(Box::new(ListScreen::new(list)))
    }
}
