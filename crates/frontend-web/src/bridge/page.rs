//! A page of rows in a frame, and the file that an editor shows in their place.

use serde::Serialize;
use ts_rs::TS;
use view::{Arrangement, Fault, Icon, Line, Tone, Typing, layout};

use super::{
    figures::Shape,
    handles::{HandleId, Handles},
};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct Page<'a> {
    arrangement: Arrangement,
    rows: Vec<Row<'a>>,
    focus: usize,
    columns: Vec<Column<'a>>,
    /// The indices of the columns that may be dropped for lack of room, the first to go first.
    drop_order: Vec<usize>,
}

impl<'a> Page<'a> {
    pub(super) fn new(page: &'a view::Page, handles: &mut Handles) -> Self {
        Self {
            arrangement: page.arrangement,
            rows: page.rows.iter().map(|row| Row::new(row, handles)).collect(),
            focus: page.focus,
            columns: page.columns.iter().map(|column| Column::new(column, handles)).collect(),
            drop_order: layout::drop_order(&page.columns),
        }
    }
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Row<'a> {
    control: Control,
    label: &'a str,
    value: &'a str,
    handle: HandleId,
    /// Whether the row is a switch that is on.
    on: bool,
    /// A stepper's arrows: the one for less, and the one for more.
    arrows: Option<[HandleId; 2]>,
    typing: Option<Typing>,
    /// A click on the row is for choosing a file of at most so many bytes.
    picks_file: Option<usize>,
    /// A click on the row leads to a `copy` request.
    copies: bool,
    primary: bool,
    tone: Tone,
    icon: Option<Icon>,
    detail: &'a str,
    shape: Option<Shape>,
    badges: &'a [Line],
    progress: Option<f32>,
    cells: &'a [String],
    /// The index of the cell whose text runs on over the empty cells after it.
    run_on_cell: Option<usize>,
    more: Option<HandleId>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
enum Control {
    Heading,
    Text,
    Link,
    Switch,
    Stepper,
    Entry,
}

impl<'a> Row<'a> {
    fn new(row: &'a view::Row, handles: &mut Handles) -> Self {
        let (control, arrows) = match row.control {
            view::Control::Heading => (Control::Heading, None),
            view::Control::Text => (Control::Text, None),
            view::Control::Link => (Control::Link, None),
            view::Control::Switch(_) => (Control::Switch, None),
            view::Control::Stepper { less, more } => (Control::Stepper, Some([less, more])),
            view::Control::Entry => (Control::Entry, None),
        };
        Self {
            control,
            label: &row.label,
            value: &row.value,
            handle: handles.id(row.handle),
            on: row.control == view::Control::Switch(true),
            arrows: arrows.map(|arrows| arrows.map(|arrow| handles.id(arrow))),
            typing: row.typing,
            picks_file: row.picks_file,
            copies: row.copies,
            primary: row.is_primary,
            tone: row.tone,
            icon: row.icon,
            detail: &row.detail,
            shape: row.shape.as_ref().map(Shape::new),
            badges: &row.badges,
            progress: row.progress,
            cells: &row.cells,
            run_on_cell: layout::run_on_cell(row),
            more: row.more.map(|more| handles.id(more)),
        }
    }
}

#[derive(Serialize, TS)]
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
#[derive(Serialize, TS)]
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
