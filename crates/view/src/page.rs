//! Menus, forms and tables: all of them are a list of rows.

use engine::Topology;
use serde::Serialize;
use ts_rs::TS;

use crate::{Handle, Icon, Line, Tone};

/// A list of rows.
#[derive(Clone, Debug)]
pub struct Page {
    /// From the top down.
    pub rows: Vec<Row>,
    /// The row to highlight and keep in sight.
    pub focus: usize,
    /// How the rows are best laid out.
    pub arrangement: Arrangement,
    /// The heads of a [table](Arrangement::Table).
    pub columns: Vec<Column>,
}

/// How a page is laid out. Every arrangement can also be played as a plain list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Arrangement {
    /// One row under another, with the panel beside them.
    List,
    /// Cards in lines, as [`card_lines`](crate::layout::card_lines) gives them. A frontend that
    /// puts several on a line says so with [`Input::CardColumns`](crate::Input::CardColumns).
    Cards,
    /// A few rows on a small card, under the title and the message, over the view that is behind.
    Sheet,
    /// The rows that have `cells` stand under the columns. Those before them choose what the table
    /// shows, and stay in sight.
    Table,
    /// Text to read: each row's detail is a paragraph, and the exhibit is a small picture at the top.
    Article,
    /// The exhibit is the main thing, and the message is about it. The rows choose what it shows.
    Exhibit,
    /// The headline, the chart and the sections are the main things. The first row chooses what
    /// they are about, and the others lead on from them.
    Dashboard,
    /// The view's document fills it. There are no rows.
    Editor,
}

/// The head of one column of a table.
#[derive(Clone, Debug)]
pub struct Column {
    /// A word.
    pub title: String,
    /// Its cells line up on the right.
    pub is_figure: bool,
    /// Where there is no room for all, the highest of these go first. Those with 0 always stay.
    pub rank: u8,
    /// The table is in its order.
    pub is_sorted: bool,
    /// A click on the head sorts by it, if it has this.
    pub handle: Option<Handle>,
}

/// One line of a [`Page`], or one card.
#[derive(Clone, Debug)]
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
    /// The pointer is over it.
    pub hovered: bool,
    /// It is the page's one obvious thing to do, and should look like it.
    pub is_primary: bool,
    /// Of its label, or of its cells.
    pub tone: Tone,
    /// To go before the label.
    pub icon: Option<Icon>,
    /// Smaller words under the label, or none.
    pub detail: String,
    /// The outline of its level's board.
    pub shape: Option<Topology>,
    /// A word or two each, that must not be missed, the most important first.
    pub badges: Vec<Line>,
    /// How far its game has got, from 0 to 1.
    pub progress: Option<f32>,
    /// One for each of a table's columns, in place of the label and the value. Otherwise none.
    pub cells: Vec<String>,
    /// For a small button on a card, which offers what else can be done with it.
    pub more: Option<Handle>,
    /// A click on it is for choosing a file of at most so many bytes. A browser allows that only
    /// in the click itself, and so cannot wait for [`Request::PickFile`](crate::Request::PickFile).
    pub picks_file: Option<usize>,
    /// A click on the row leads to a [`Request::Copy`](crate::Request::Copy). Safari must be asked
    /// for its clipboard in the click itself.
    pub copies: bool,
    /// What may be typed into it.
    pub typing: Option<Typing>,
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

/// What a [`Row`] takes from the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Typing {
    /// Other keys go on giving their actions.
    Digits,
    /// Such as a code or an address.
    Symbols,
    /// In any script.
    Words,
}
