//! Menus, forms and tables: all of them are a list of rows.

use serde::Serialize;

use crate::{Handle, Row};

/// A list of rows.
#[derive(Clone, Debug)]
pub struct Page {
    /// The rows, from the top down.
    pub rows: Vec<Row>,
    /// The index of the row to highlight and keep in sight.
    pub focus: usize,
    /// How the rows are best laid out.
    pub arrangement: Arrangement,
}

/// How a page is laid out. Every arrangement can also be played as a plain list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// One row under another, with the panel beside them.
    List,
    /// [Cards](crate::RowKind::Card) and headings in lines, as
    /// [`card_lines`](crate::layout::card_lines) gives them. A frontend that puts several cards on
    /// a line says so with [`Input::CardColumns`](crate::Input::CardColumns).
    Cards(CardStyle),
    /// A few rows on a small card, under the title and the message, over the view that is behind.
    Sheet,
    /// Rows of [cells](crate::RowKind::Cells) under the heads of columns.
    Table(Table),
    /// A month. The first row steps from month to month, and each other row is a day, in order. A day
    /// that has not come yet is a row of text.
    Calendar(Calendar),
    /// Text to read: each row's detail is a paragraph, and the exhibit is a small picture at the top.
    Article,
    /// The exhibit is the main thing, and the message is about it. The rows choose what it shows.
    Exhibit,
    /// The headline, the chart and the sections are the main things, and the rows lead on from them.
    Dashboard {
        /// How many rows at the start choose what the figures are about, and stay in sight.
        choosers: usize,
    },
    /// A dashboard that has no figures yet. The rows and the message stand together in the middle,
    /// and a row of text is their title.
    Placeholder,
    /// The view's document fills the page. There are no rows.
    Editor,
}

/// What a page of cards offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum CardStyle {
    /// The few cards of Home, which look like those of levels. There are at most three to a line,
    /// and each line is filled.
    Home,
    /// Many small cards, each with the outline of a level's board.
    Levels,
    /// A few large cards, each with an icon, that answer one question.
    Choices,
}

impl CardStyle {
    /// The most cards that should share a line. A few choices make a square, not one long line.
    pub fn most_columns(self) -> usize {
        match self {
            Self::Home => 3,
            Self::Levels => 4,
            Self::Choices => 2,
        }
    }
}

/// What a page needs in order to be laid out as a calendar. A day's number is its row's index.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Calendar {
    /// The short names at the heads of the columns.
    pub weekdays: Vec<String>,
    /// How many places of the first week belong to the month before.
    pub leading_gap: usize,
    /// The number of the day that is today, if it is in this month.
    pub today: Option<usize>,
}

impl Calendar {
    /// The days in a week, which is the number of columns.
    pub const COLUMNS: usize = 7;
    /// No month reaches into more weeks than this.
    pub const MOST_WEEKS: usize = 6;

    /// Returns the column and the week of the day with this number, both counted from 0.
    pub fn place(&self, day: usize) -> (usize, usize) {
        let place = self.leading_gap + day - 1;
        (place % Self::COLUMNS, place / Self::COLUMNS)
    }
}

/// What a page needs in order to be laid out as a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// How many rows at the start choose what the table shows, and stay in sight above it.
    pub choosers: usize,
    /// The heads of the columns, from left to right.
    pub columns: Vec<Column>,
}

/// The head of one column of a [`Table`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// The word at the head of the column.
    pub title: String,
    /// Whether the column holds figures, which line up on the right.
    pub is_figure: bool,
    /// If there is no room for all the columns, the highest ranks go first. Rank 0 always stays.
    pub rank: u8,
    /// Whether the table is sorted by this column.
    pub is_sorted: bool,
    /// The handle for a click on the head, if the table can be sorted by this column.
    pub handle: Option<Handle>,
}
