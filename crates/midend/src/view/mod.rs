//! What a frontend draws. The enums are exhaustive, so a frontend that misses a widget does
//! not compile.

mod board;
mod look;
mod page;

pub use board::{BoardView, Cursor, Face, Mark, Mood, Odds, Timeline};
use engine::Topology;
pub use look::{Look, Palette, Rgb, Shade, Theme};
pub use page::{Control, Page, Row};

use crate::action::Action;

/// One whole screen.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct View<'a> {
    pub title: String,
    pub look: Look,
    pub body: Body<'a>,
    /// Shown beside the body.
    pub panel: Vec<Item>,
    /// Shown under the body, the most important first.
    pub message: Vec<Line>,
    pub buttons: Vec<Button>,
    /// What to say if there is no room for anything else.
    pub too_small: String,
}

#[derive(Clone, Debug)]
pub enum Body<'a> {
    Page(Page),
    Board(Box<BoardView<'a>>),
}

/// Stands for something that can be clicked. A frontend hands it back in a
/// [`Target`](crate::Target).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handle {
    pub(crate) row: Option<usize>,
    pub(crate) action: Action,
}

impl From<Action> for Handle {
    fn from(action: Action) -> Self {
        Self { row: None, action }
    }
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Button {
    pub label: String,
    /// The key that does the same, or nothing.
    pub key: String,
    /// The mode that it switches is on.
    pub on: bool,
    pub hovered: bool,
    pub handle: Handle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Dim,
    Good,
    Bad,
}

/// A paragraph, to be wrapped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    pub text: String,
    pub tone: Tone,
}

impl Tone {
    pub fn line(self, text: impl Into<String>) -> Line {
        Line { text: text.into(), tone: self }
    }
}

/// One part of the side panel.
#[derive(Clone, Debug)]
pub enum Item {
    Heading(Line),
    Note(Line),
    Fact {
        label: String,
        value: String,
    },
    /// A bar filled from 0 to 1.
    Meter {
        label: String,
        value: String,
        filled: f32,
        tone: Tone,
    },
    /// The outline of a board.
    Preview(Topology),
    /// Bars from 0 to 1, oldest first.
    Chart(Vec<f32>),
}
