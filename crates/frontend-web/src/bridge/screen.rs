//! One whole screen in a frame, and its buttons.

use serde::Serialize;
use view::{Body, ButtonKind, Chart, Headline, Icon, Line, Section, ViewId};

use super::{
    board::Board,
    figures::{Item, QrCode},
    frame::Writer,
    handles::{HandleId, Handles},
    page::{Page, TextFile},
};

/// Exactly one of `page` and `board` is set.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct View<'a> {
    id: ViewId,
    title: &'a str,
    subtitle: &'a str,
    page: Option<Page<'a>>,
    board: Option<Board<'a>>,
    exhibit: Option<Board<'a>>,
    behind: Option<Box<View<'a>>>,
    headline: Option<&'a Headline>,
    qr_code: Option<QrCode<'a>>,
    document: Option<TextFile<'a>>,
    panel: Vec<Item<'a>>,
    chart: Option<&'a Chart>,
    sections: &'a [Section],
    message: &'a [Line],
    buttons: Vec<Button<'a>>,
}

impl<'a> View<'a> {
    pub(super) fn new(view: &'a view::View<'_>, writer: &mut Writer<'_>) -> Self {
        let (page, board) = match &view.body {
            Body::Page(page) => (Some(Page::new(page, writer.handles)), None),
            Body::Board(board) => (None, Some(Board::new(board, writer))),
        };
        Self {
            id: view.id,
            title: &view.title,
            subtitle: &view.subtitle,
            page,
            board,
            exhibit: view.exhibit.as_ref().map(|exhibit| Board::new(exhibit, writer)),
            behind: view.behind.as_ref().map(|behind| Box::new(Self::new(behind, writer))),
            headline: view.headline.as_ref(),
            qr_code: view.qr_code.as_ref().map(QrCode::new),
            document: view.document.as_ref().map(|file| TextFile::new(file, writer.handles)),
            panel: view.panel.iter().map(Item::new).collect(),
            chart: view.chart.as_ref(),
            sections: &view.sections,
            message: &view.message,
            buttons: view.buttons.iter().map(|one| Button::new(one, writer.handles)).collect(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Button<'a> {
    label: &'a str,
    key: &'a str,
    on: bool,
    handle: HandleId,
    /// A click on the button leads to a `copy` request.
    copies: bool,
    kind: ButtonKind,
    icon: Option<Icon>,
}

impl<'a> Button<'a> {
    fn new(button: &'a view::Button, handles: &mut Handles) -> Self {
        Self {
            label: &button.label,
            key: &button.key,
            on: button.on,
            handle: handles.id(button.handle),
            copies: button.handle.copies(),
            kind: button.kind,
            icon: button.icon,
        }
    }
}
