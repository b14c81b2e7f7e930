//! The page of a list. None of this depends on which list it is, so it is compiled only once.

use view::{
    Access, Action, Arrangement, Card, Handle, Meaning, Page, Row, RowHandle, RowKind, RowPart,
    Target, Typing, View,
};

use super::{Caption, Extra, Role, ViewContext};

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
    let stepper = |takes_digits| RowKind::Stepper {
        less: handle(RowPart::Previous),
        more: handle(RowPart::Next),
        takes_digits,
    };
    let kind = match (role, caption.extra) {
        (_, Extra::Card(card)) => RowKind::Card(Card {
            is_primary: role == Role::Primary,
            more: caption.has_more.then(|| handle(RowPart::Menu)),
            ..card
        }),
        (_, Extra::Cells { cells, badges }) => RowKind::Cells { cells, badges },
        (Role::Heading, _) => RowKind::Heading,
        (Role::Text | Role::Label, Extra::Bar(share)) => RowKind::Text { progress: Some(share) },
        (Role::Text | Role::Label, _) => RowKind::Text { progress: None },
        (Role::Link, Extra::Copies) => RowKind::Link { access: Some(Access::Copy) },
        (Role::Link, _) => RowKind::Link { access: None },
        (Role::FilePicker(most_bytes), _) => {
            RowKind::Link { access: Some(Access::PickFile { most_bytes }) }
        }
        (Role::Primary, _) => RowKind::Primary,
        (Role::Secondary, _) => RowKind::Secondary,
        (Role::Switch, _) => RowKind::Switch { is_on: caption.is_on },
        (Role::Stepper, _) => stepper(false),
        (Role::Number, _) => stepper(true),
        (Role::Symbols, _) => RowKind::Entry(Typing::Symbols),
        (Role::Words, _) => RowKind::Entry(Typing::Words),
    };
    page.rows.push(Row {
        label: caption.label,
        value: caption.value,
        detail: caption.detail,
        icon: caption.icon,
        tone: caption.tone,
        handle: handle(RowPart::Body),
        hovered: is_hovered,
        kind,
    });
}

/// The place of the row to say more about. That is a card or a control that the pointer is over, so
/// that it can be read about without being changed, or else the row that has the focus.
pub(super) fn chosen(page: &Page) -> usize {
    let is_of_cards = matches!(page.arrangement, Arrangement::Cards(_));
    let is_control =
        |row: &Row| matches!(row.kind, RowKind::Switch { .. } | RowKind::Stepper { .. });
    let hovered = page.rows.iter().position(|row| row.hovered && (is_of_cards || is_control(row)));
    hovered.unwrap_or(page.focus)
}

/// Adds a Back button, unless the view has a way out already.
pub(super) fn add_way_back(view: &mut View<'_>, cx: ViewContext<'_>) {
    let leaves = [Action::Back, Action::Quit].map(Handle::from);
    if view.buttons.iter().all(|button| !leaves.contains(&button.handle)) {
        view.buttons.push(cx.back_button("button-back"));
    }
}
