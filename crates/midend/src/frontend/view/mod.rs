//! What a frontend draws. The enums are exhaustive, so a frontend that misses a widget does
//! not compile.

mod board;
mod handle;
mod look;
mod page;

pub use board::{BoardView, Cursor, Face, Mark, Mood, Odds, Symbol, Timeline};
use engine::Topology;
pub use handle::Handle;
pub(crate) use handle::{Meaning, RowHandle};
pub use look::{Look, Palette, Rgb, Shade, Theme};
pub(crate) use page::Typing;
pub use page::{Control, Page, Row};

/// One whole screen.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct View<'a> {
    /// One line, for the top.
    pub title: String,
    /// The player's choice of theme.
    pub look: Look,
    /// The main part.
    pub body: Body<'a>,
    /// Shown beside the body.
    pub panel: Vec<Item>,
    /// Shown under the body, the most important first.
    pub message: Vec<Line>,
    /// In the order in which to show them.
    pub buttons: Vec<Button>,
    /// What to say if there is no room for anything else.
    pub too_small: String,
}

impl View<'_> {
    /// Whether the focus is in a box for words, in any script. At any other time an input method
    /// would only get in the way.
    pub fn wants_input_method(&self) -> bool {
        self.typing() == Some(Typing::Words)
    }

    /// What the row with the focus takes.
    pub(crate) fn typing(&self) -> Option<Typing> {
        let Body::Page(page) = &self.body else { return None };
        page.rows.get(page.focus)?.typing
    }
}

/// The main part of a [`View`].
#[derive(Clone, Debug)]
pub enum Body<'a> {
    /// A menu, form or table.
    Page(Page),
    /// A game, being played or watched.
    Board(Box<BoardView<'a>>),
}

/// Something to click, with its key.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Button {
    /// A word or two.
    pub label: String,
    /// The key that does the same, or nothing.
    pub key: String,
    /// The mode that it switches is on.
    pub on: bool,
    /// The pointer is over it.
    pub hovered: bool,
    /// For a click on it.
    pub handle: Handle,
}

/// How some text is meant. [`Palette::tone`] gives its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Ordinary.
    Plain,
    /// Of little importance.
    Dim,
    /// Good news.
    Good,
    /// Bad news, or a warning.
    Bad,
}

/// A paragraph, to be wrapped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// What it says.
    pub text: String,
    /// How it is meant.
    pub tone: Tone,
}

impl Tone {
    /// A paragraph in this tone.
    pub fn line(self, text: impl Into<String>) -> Line {
        Line { text: text.into(), tone: self }
    }
}

/// One part of the side panel.
#[derive(Clone, Debug)]
pub enum Item {
    /// One line, in bold.
    Heading(Line),
    /// A paragraph.
    Note(Line),
    /// A figure, on one line.
    Fact {
        /// Shown at the left.
        label: String,
        /// Shown at the right.
        value: String,
    },
    /// A figure, with a bar under it.
    Meter {
        /// Shown at the left.
        label: String,
        /// Shown at the right.
        value: String,
        /// How much of the bar, from 0 to 1.
        filled: f32,
        /// Of the label.
        tone: Tone,
    },
    /// The outline of a board.
    Preview(Topology),
    /// Bars from 0 to 1, oldest first.
    Chart(Vec<f32>),
}
