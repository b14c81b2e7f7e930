//! A page of rows in a frame, and the file that an editor shows in their place.

use serde::Serialize;
use view::{Access, Calendar, CardStyle, Fault, Icon, Line, Tone, Typing, layout};

use super::{
    figures::Shape,
    handles::{HandleId, Handles},
};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Page<'a> {
    arrangement: Arrangement<'a>,
    rows: Vec<Row<'a>>,
    focus: usize,
}

impl<'a> Page<'a> {
    pub(super) fn new(page: &'a view::Page, handles: &mut Handles) -> Self {
        Self {
            rows: page.rows.iter().map(|row| Row::new(row, handles)).collect(),
            focus: page.focus,
            arrangement: Arrangement::new(&page.arrangement, handles),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Arrangement<'a> {
    List,
    Cards {
        style: CardStyle,
    },
    Sheet,
    Table {
        choosers: usize,
        columns: Vec<Column<'a>>,
        /// The indices of the columns that may be dropped for lack of room, the first to go first.
        drop_order: Vec<usize>,
    },
    Calendar {
        month: &'a Calendar,
    },
    Article,
    Exhibit,
    Dashboard {
        choosers: usize,
    },
    Placeholder,
    Editor,
}

impl<'a> Arrangement<'a> {
    fn new(arrangement: &'a view::Arrangement, handles: &mut Handles) -> Self {
        match *arrangement {
            view::Arrangement::List => Self::List,
            view::Arrangement::Cards(style) => Self::Cards { style },
            view::Arrangement::Sheet => Self::Sheet,
            view::Arrangement::Table(view::Table { choosers, ref columns }) => Self::Table {
                choosers,
                columns: columns.iter().map(|column| Column::new(column, handles)).collect(),
                drop_order: layout::drop_order(columns),
            },
            view::Arrangement::Calendar(ref month) => Self::Calendar { month },
            view::Arrangement::Article => Self::Article,
            view::Arrangement::Exhibit => Self::Exhibit,
            view::Arrangement::Dashboard { choosers } => Self::Dashboard { choosers },
            view::Arrangement::Placeholder => Self::Placeholder,
            view::Arrangement::Editor => Self::Editor,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Row<'a> {
    label: &'a str,
    value: &'a str,
    detail: &'a str,
    icon: Option<Icon>,
    tone: Tone,
    handle: HandleId,
    typing: Option<Typing>,
    /// Whether the row is a switch that is on.
    on: bool,
    kind: RowKind<'a>,
}

impl<'a> Row<'a> {
    fn new(row: &'a view::Row, handles: &mut Handles) -> Self {
        Self {
            label: &row.label,
            value: &row.value,
            detail: &row.detail,
            icon: row.icon,
            tone: row.tone,
            handle: handles.id(row.handle),
            typing: row.typing(),
            on: row.kind == view::RowKind::Switch { is_on: true },
            kind: RowKind::of(row, handles),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum RowKind<'a> {
    Heading,
    Text {
        progress: Option<f32>,
    },
    Link {
        access: Option<Access>,
    },
    Primary,
    Secondary,
    Switch,
    Stepper {
        less: HandleId,
        more: HandleId,
    },
    Entry,
    Card {
        is_primary: bool,
        shape: Option<Shape>,
        badges: &'a [Line],
        progress: Option<f32>,
        more: Option<HandleId>,
    },
    Cells {
        cells: &'a [String],
        badges: &'a [Line],
        /// The index of the cell whose text runs on over the empty cells after it.
        run_on_cell: Option<usize>,
    },
}

impl<'a> RowKind<'a> {
    fn of(row: &'a view::Row, handles: &mut Handles) -> Self {
        match row.kind {
            view::RowKind::Heading => Self::Heading,
            view::RowKind::Text { progress } => Self::Text { progress },
            view::RowKind::Link { access } => Self::Link { access },
            view::RowKind::Primary => Self::Primary,
            view::RowKind::Secondary => Self::Secondary,
            view::RowKind::Switch { .. } => Self::Switch,
            view::RowKind::Stepper { less, more, .. } => {
                Self::Stepper { less: handles.id(less), more: handles.id(more) }
            }
            view::RowKind::Entry(_) => Self::Entry,
            view::RowKind::Card(ref card) => Self::Card {
                is_primary: card.is_primary,
                shape: card.shape.as_ref().map(Shape::new),
                badges: &card.badges,
                progress: card.progress.map(|progress| progress.share),
                more: card.more.map(|more| handles.id(more)),
            },
            view::RowKind::Cells { ref cells, ref badges } => {
                Self::Cells { cells, badges, run_on_cell: layout::run_on_cell(row) }
            }
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Column<'a> {
    title: &'a str,
    figure: bool,
    sorted: bool,
    handle: Option<HandleId>,
}

impl<'a> Column<'a> {
    fn new(column: &'a view::Column, handles: &mut Handles) -> Self {
        Self {
            title: &column.title,
            figure: column.is_figure,
            sorted: column.is_sorted,
            handle: column.handle.map(|handle| handles.id(handle)),
        }
    }
}

/// The page edits the text itself, and takes `text` only when `edition` changes.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct TextFile<'a> {
    name: &'a str,
    text: &'a str,
    edition: u32,
    /// The most bytes that the text may have.
    longest: usize,
    handle: HandleId,
    fault: Option<&'a Fault>,
}

impl<'a> TextFile<'a> {
    pub(super) fn new(document: &'a view::Document<'_>, handles: &mut Handles) -> Self {
        Self {
            name: &document.name,
            text: document.text,
            edition: document.edition,
            longest: view::Document::LONGEST,
            handle: handles.id(document.handle),
            fault: document.fault.as_ref(),
        }
    }
}
