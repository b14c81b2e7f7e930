//! A page of rows, as JSON.

use serde_json::{Value, json};
use view::{Arrangement, Column, Control, Document, Icon, Page, Row, Typing};

use super::{figures, handles::Handles};

pub(super) fn page(page: &Page, handles: &mut Handles) -> Value {
    let arrangement = match page.arrangement {
        Arrangement::Cards => "cards",
        Arrangement::Sheet => "sheet",
        Arrangement::Table => "table",
        Arrangement::Article => "article",
        Arrangement::Exhibit => "exhibit",
        Arrangement::Dashboard => "dashboard",
        Arrangement::Editor => "editor",
        _ => "list",
    };
    json!({
        "arrangement": arrangement,
        "rows": Vec::from_iter(page.rows.iter().map(|one| row(one, handles))),
        "focus": page.focus,
        "columns": Vec::from_iter(page.columns.iter().map(|one| column(one, handles))),
    })
}

fn row(row: &Row, handles: &mut Handles) -> Value {
    let (control, arrows) = match row.control {
        Control::Heading => ("heading", None),
        Control::Text => ("text", None),
        Control::Link => ("link", None),
        Control::Switch(_) => ("switch", None),
        Control::Stepper { less, more } => ("stepper", Some([less, more])),
        Control::Entry => ("entry", None),
    };
    let typing = row.typing.map(|typing| match typing {
        Typing::Digits => "digits",
        Typing::Symbols => "symbols",
        _ => "words",
    });
    json!({
        "control": control,
        "label": row.label,
        "value": row.value,
        "handle": handles.number(row.handle),
        "on": row.control == Control::Switch(true),
        "arrows": arrows.map(|arrows| arrows.map(|arrow| handles.number(arrow))),
        "typing": typing,
        "picksFile": row.picks_file,
        "copies": row.copies,
        "primary": row.is_primary,
        "tone": figures::tone(row.tone),
        "icon": row.icon.map(Icon::name),
        "detail": row.detail,
        "shape": row.shape.as_ref().map(figures::shape),
        "badges": figures::lines(&row.badges),
        "progress": row.progress,
        "cells": row.cells,
        "more": row.more.map(|more| handles.number(more)),
    })
}

fn column(column: &Column, handles: &mut Handles) -> Value {
    json!({
        "title": column.title,
        "figure": column.is_figure,
        "rank": column.rank,
        "sorted": column.is_sorted,
        "handle": column.handle.map(|handle| handles.number(handle)),
    })
}

pub(super) fn document(document: &Document<'_>, handles: &mut Handles) -> Value {
    let fault = document
        .fault
        .as_ref()
        .map(|fault| json!({ "text": fault.text, "place": fault.place, "excerpt": fault.excerpt }));
    json!({
        "name": document.name,
        "text": document.text,
        "edition": document.edition,
        "longest": Document::LONGEST,
        "handle": handles.number(document.handle),
        "fault": fault,
    })
}
