//! The page of a list. None of this depends on which list it is, so it is compiled only once.

use view::{
    Action, Arrangement, Column, Control, Handle, Meaning, Page, Row, RowHandle, RowPart, Target,
    View,
};

use super::{Caption, Role, ViewContext};

/// Makes a page that has no rows yet.
pub(super) fn page(arrangement: Arrangement, columns: Vec<Column>, focus: usize) -> Page {
    Page { rows: Vec::new(), focus, arrangement, columns }
}

/// `identity` tells the row from any other that may take its place.
pub(super) fn add_row(
    page: &mut Page,
    role: Role,
    caption: Caption,
    identity: u64,
    cx: ViewContext<'_>,
) {
    let index = page.rows.len();
    let handle = |part| Handle(Meaning::Row(RowHandle { index, identity, part }));
    let is_hovered = matches!(
        cx.pointer_target(),
        Target::Control(Handle(Meaning::Row(row))) if row.index == index && row.identity == identity
    );
    page.rows.push(Row {
        label: caption.label,
        value: caption.value,
        control: match role {
            Role::Heading => Control::Heading,
            Role::Text | Role::Label => Control::Text,
            Role::Link | Role::Primary | Role::FilePicker(_) => Control::Link,
            Role::Switch => Control::Switch(caption.is_on),
            Role::Stepper | Role::Number => {
                Control::Stepper { less: handle(RowPart::Previous), more: handle(RowPart::Next) }
            }
            Role::Symbols | Role::Words => Control::Entry,
        },
        caret: index == page.focus && role.typing().is_some(),
        handle: handle(RowPart::Body),
        hovered: is_hovered,
        is_primary: role == Role::Primary,
        tone: caption.tone,
        icon: caption.icon,
        detail: caption.detail,
        shape: caption.shape,
        badges: caption.badges,
        progress: caption.progress,
        cells: caption.cells,
        more: caption.has_more.then(|| handle(RowPart::Menu)),
        picks_file: if let Role::FilePicker(most) = role { Some(most) } else { None },
        copies: caption.copies,
        typing: role.typing(),
    });
}

/// The place of the card that the pointer is over, or else of the row that has the focus.
pub(super) fn chosen(page: &Page) -> usize {
    let hovered = page.rows.iter().position(|row| row.hovered);
    hovered.filter(|_| page.arrangement == Arrangement::Cards).unwrap_or(page.focus)
}

/// Adds a Back button, unless the view has a way out already.
pub(super) fn add_way_back(view: &mut View<'_>, cx: ViewContext<'_>) {
    let leaves = [Action::Back, Action::Quit].map(Handle::from);
    if view.buttons.iter().all(|button| !leaves.contains(&button.handle)) {
        view.buttons.push(cx.back_button("button-back"));
    }
}
