//! The [`Screen`] trait, the events that a screen gets, and where they may lead.

use std::{any::Any, time::Duration};

use engine::{Button, Cell};
use replay::Spot;
use view::{Action, Handle, Input, Key, RowHandle, Target, View};

use super::{InputContext, List, ListScreen, ViewContext};

/// One screen of the game. A screen that has only rows is simpler to write as a [`List`].
pub(crate) trait Screen: Any {
    fn view<'a>(&'a self, cx: ViewContext<'a>) -> View<'a>;

    /// Acts on an event. An event that the screen has no use for must give [`Next::Unhandled`].
    fn handle(&mut self, event: ScreenEvent<'_>, cx: &mut InputContext<'_>) -> Next;

    fn activity(&self) -> Activity {
        Activity::default()
    }

    /// What the screen is showing, if it can show something new without another screen opening.
    fn phase(&self, _cx: ViewContext<'_>) -> Phase {
        Phase::default()
    }

    /// Whether typed characters go into a text box.
    fn is_typing(&self, _cx: ViewContext<'_>) -> bool {
        false
    }

    /// Whether this screen lies over the one before it, which stays in sight.
    fn is_sheet(&self, _cx: ViewContext<'_>) -> bool {
        false
    }
}

/// Something that happens to a screen. One that is not on top gets only `Poll` and `Closed`.
#[derive(Clone, Copy)]
pub(crate) enum ScreenEvent<'a> {
    /// A key, and the action that it is bound to. If the key is unhandled, the action follows.
    Key(Key, Option<Action>),
    /// An action from a key or a button, unless it is one that works the same on every screen.
    Action(Action),
    /// The player wants to go back. If this is unhandled, the screen closes.
    Back,
    /// A click on a tab, the head of a column, or another button that no key stands for.
    Choose(usize),
    Pointer(Pointer),
    ClickRow(RowHandle),
    /// The frontend has moved its own focus to this row.
    FocusRow(RowHandle),
    /// A click on this step of the timeline.
    Seek(u16),
    Paste(&'a str),
    /// The frontend has edited this row's text box, or this document.
    SetText(Handle, &'a str),
    TimePassed(Duration),
    /// The screen should take in what its jobs have done. This follows every input.
    Poll,
    /// The screen is about to close, or to be covered by one that is not a sheet.
    Hidden,
    Closed,
}

/// What a screen is in the middle of.
#[derive(Clone, Copy, Default)]
pub(crate) struct Activity {
    /// A job is running, so the screen must be polled again soon.
    pub(crate) is_busy: bool,
    /// The view changes as time passes.
    pub(crate) is_animated: bool,
    /// A list wants the next key as a [`ListEvent::AwaitedKey`](super::ListEvent::AwaitedKey).
    pub(crate) awaits_key: bool,
    pub(crate) deferred: Deferred,
}

impl Activity {
    pub(crate) fn busy_if(is_busy: bool) -> Self {
        Self { is_busy, ..Self::default() }
    }
}

/// The inputs that are kept for the next screen, while a brief job is about to replace this one.
/// Where Esc is let through, it calls the job off.
#[derive(Clone, Copy, Default)]
pub(crate) enum Deferred {
    #[default]
    Nothing,
    KeysButEsc,
    AllButEsc,
    All,
}

impl Deferred {
    pub(crate) fn includes(self, input: &Input) -> bool {
        let is_esc = *input == Input::Key(Key::Esc);
        match self {
            Self::Nothing => false,
            Self::KeysButEsc => matches!(input, Input::Key(_)) && !is_esc,
            Self::AllButEsc => !is_esc,
            Self::All => true,
        }
    }
}

/// The part of a screen's state that changes what an input would do. The gate keeps a repeat, or
/// the second half of a double tap, from acting in another phase than the one that the player aimed
/// at.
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
    /// The screen has no use for the event, which then has its usual effect, if it has one.
    Unhandled,
    Close,
    ToMenu,
    /// Goes to the card of the level with this name, in the menu or in its pack.
    ToLevel(String),
    /// Closes a sheet, and gives the screen under it one of its own offers.
    Pick(Action),
    /// Opens the screen, and closes every other but the menu.
    Only(Box<dyn Screen>),
    /// Opens the screen, or goes back to the one of its type if that is open already.
    Open(Box<dyn Screen>),
    /// Opens the screen, after closing any of its type and all that are over that one.
    Reopen(Box<dyn Screen>),
    /// Opens the screen, after closing any of its type, but no other.
    Replace(Box<dyn Screen>),
}

impl Next {
    /// Gives `usual` in the place of [`Next::Unhandled`].
    pub(crate) fn or(self, usual: Self) -> Self {
        if matches!(self, Self::Unhandled) { usual } else { self }
    }

    pub(crate) fn open_list(list: impl List) -> Self {
        Self::Open(Box::new(ListScreen::new(list)))
    }

    pub(crate) fn replace_list(list: impl List) -> Self {
        Self::Replace(Box::new(ListScreen::new(list)))
    }
}
