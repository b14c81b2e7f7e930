//! One whole screen, and the parts of it that every frontend must draw.

use std::hash::{DefaultHasher, Hash, Hasher};

use engine::Topology;
use serde::Serialize;

use crate::{
    BoardView, Button, ButtonKind, Chart, Document, Headline, Look, Page, QrCode, Section, Typing,
};

/// One whole screen.
#[derive(Clone, Debug)]
pub struct View<'a> {
    /// Which screen this is.
    pub id: ViewId,
    /// One line for the top of the screen.
    pub title: String,
    /// A few words to go with the title. The text is empty if there are none.
    pub subtitle: String,
    /// The player's choice of theme.
    pub look: Look,
    /// The page or the board.
    pub body: Body<'a>,
    /// A board that the page is about, which takes no clicks.
    pub exhibit: Option<Box<BoardView<'a>>>,
    /// What matters most, which is the largest text on the screen and heads the panel.
    pub headline: Option<Headline>,
    /// A code for phones, to go above the headline.
    pub qr_code: Option<QrCode>,
    /// A file to edit in place of the page's rows. Only a frontend that [edits
    /// text](crate::Abilities::edits_text) is given one.
    pub document: Option<Document<'a>>,
    /// The items to show beside the body.
    pub panel: Vec<Item>,
    /// A chart, which is small beside a board and large on a
    /// [dashboard](crate::Arrangement::Dashboard).
    pub chart: Option<Chart>,
    /// More figures, each group under a title.
    pub sections: Vec<Section>,
    /// The paragraphs to show under the body, the most important first.
    pub message: Vec<Line>,
    /// The buttons, in the order in which to show them.
    pub buttons: Vec<Button>,
    /// The screen that a [sheet](crate::Arrangement::Sheet) lies over, which takes no clicks.
    pub behind: Option<Box<View<'a>>>,
    /// What to say if there is no room for anything else.
    pub too_small: String,
}

impl View<'_> {
    /// Whether the focus is in a box for words, in any script. At any other time an input method
    /// would only get in the way.
    pub fn wants_input_method(&self) -> bool {
        self.typing() == Some(Typing::Words)
    }

    /// The buttons of one kind, in order.
    pub fn buttons_of(&self, kind: ButtonKind) -> impl Iterator<Item = &Button> {
        self.buttons.iter().filter(move |button| button.kind == kind)
    }

    /// The primary and the usual buttons, in order. A board has at most four. Each keeps its place
    /// from the start of a game to its result, so give them slots of one size.
    pub fn controls(&self) -> impl Iterator<Item = &Button> {
        let is_control = |kind| matches!(kind, ButtonKind::Primary | ButtonKind::Usual);
        self.buttons.iter().filter(move |button| is_control(button.kind))
    }

    /// The button that pauses a game, while there is one.
    pub fn pause_button(&self) -> Option<&Button> {
        self.buttons_of(ButtonKind::Pause).next()
    }

    /// What the row with the focus takes.
    pub fn typing(&self) -> Option<Typing> {
        let Body::Page(page) = &self.body else { return None };
        page.rows.get(page.focus)?.typing()
    }
}

/// Tells one screen from another, and one tab of a screen from the next. The id stays the same
/// while the screen's rows, title and language change. When a page has a new id, a frontend forgets
/// how far it had scrolled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ViewId(u32);

impl ViewId {
    /// Returns the id of the screen that `name` stands for.
    pub fn of(name: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        name.hash(&mut hasher);
        // A number in JavaScript cannot hold all 64 bits.
        Self(hasher.finish() as u32)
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

/// How some text is meant. [`Palette::tone`](crate::Palette::tone) gives its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Tone {
    /// Ordinary text.
    Plain,
    /// Text of little importance.
    Dim,
    /// Good news.
    Good,
    /// Bad news, or a warning.
    Bad,
}

/// A paragraph, to be wrapped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Line {
    /// The words of the paragraph.
    pub text: String,
    /// How the words are meant.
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
        /// The name of the figure, shown at the left.
        label: String,
        /// The figure, shown at the right.
        value: String,
    },
    /// A figure, with a bar under it.
    Meter {
        /// The name of the figure, shown at the left.
        label: String,
        /// The figure, shown at the right.
        value: String,
        /// How much of the bar is filled, from 0 to 1.
        filled: f32,
        /// The tone of the label.
        tone: Tone,
    },
    /// The outline of a board.
    Preview(Topology),
}
