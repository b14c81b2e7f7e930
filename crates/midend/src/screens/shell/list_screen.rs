//! The focus, keys and clicks of a list.

use std::{
    any::TypeId,
    hash::{DefaultHasher, Hash, Hasher},
    time::Duration,
};

use view::{
    Action, Arrangement, Body, Handle, Key, Meaning, Page, Request, RowHandle, RowPart, Typing,
    View, narrow,
};

use super::{
    Activity, InputContext, List, ListEvent, Next, Pointer, Role, Screen, ScreenEvent, ViewContext,
    focus::{self, Response},
    list_view,
};

/// A card that the pointer rests on for this long is chosen. One that it only crosses is not.
const DWELL: Duration = Duration::from_millis(400);

pub(crate) struct ListScreen<L> {
    pub(crate) list: L,
    /// The place of the focused row. Rows come and go, so this may be a heading or past the end.
    focus: usize,
    /// The last key went into the focused number. The first digit replaces it, and the rest add.
    has_typed: bool,
    /// The card that the pointer has come to, and how long ago.
    resting: Option<(usize, Duration)>,
}

impl Role {
    pub(super) fn typing(self) -> Option<Typing> {
        match self {
            Self::Number => Some(Typing::Digits),
            Self::Symbols => Some(Typing::Symbols),
            Self::Words => Some(Typing::Words),
            Self::Heading | Self::Text | Self::Label => None,
            Self::FilePicker(_)
            | Self::Link
            | Self::Primary
            | Self::Secondary
            | Self::Switch
            | Self::Stepper => None,
        }
    }
}

impl<L: List> ListScreen<L> {
    pub(crate) fn new(list: L) -> Self {
        Self { list, focus: 0, has_typed: false, resting: None }
    }

    /// Makes a screen whose focus starts on the row at `index`.
    pub(crate) fn at(list: L, index: usize) -> Self {
        Self { focus: index, ..Self::new(list) }
    }

    pub(crate) fn set_focus(&mut self, index: usize) {
        self.focus = index;
        self.resting = None;
    }

    fn roles(rows: &[L::Row]) -> Vec<Role> {
        rows.iter().map(|&row| L::role(row)).collect()
    }

    fn focus_in(&self, rows: &[L::Row]) -> usize {
        focus::stepped(&Self::roles(rows), self.focus, 0)
    }

    pub(crate) fn focused(&self, cx: ViewContext<'_>) -> Option<L::Row> {
        let rows = self.list.rows(cx);
        rows.get(self.focus_in(&rows)).copied()
    }

    fn identity(row: L::Row) -> u64 {
        let mut hasher = DefaultHasher::new();
        (TypeId::of::<L>(), row).hash(&mut hasher);
        hasher.finish()
    }

    /// Finds the row of `handle` and its place, which may have changed since the row was drawn.
    fn row_of(&self, handle: RowHandle, cx: ViewContext<'_>) -> Option<(usize, L::Row)> {
        let rows = self.list.rows(cx).into_iter().enumerate();
        rows.filter(|&(_, row)| Self::identity(row) == handle.identity)
            .min_by_key(|(place, _)| place.abs_diff(handle.index))
    }

    /// Returns whether the row's box took the key.
    fn type_key(&mut self, row: L::Row, key: Key, action: Option<Action>) -> bool {
        let Some(text) = self.list.text_box(row) else { return false };
        match key {
            Key::Backspace => text.delete_last(),
            Key::Delete => text.clear(),
            Key::Char(symbol) if L::role(row) != Role::Number => text.add([symbol]),
            Key::Char(symbol) if moves_on(symbol, action) => return false,
            // A stray letter must neither run its command nor wipe out the number.
            Key::Char(symbol) if !self.has_typed && is_stray(symbol) => return true,
            // All else stays in sight, to be refused. Dropping the point would make 12.5 into 125.
            Key::Char(symbol) => {
                if !self.has_typed {
                    text.clear();
                }
                text.add([narrow(symbol)]);
            }
            _ => return false,
        }
        self.has_typed = true;
        true
    }

    fn activate(&mut self, row: L::Row, cx: &mut InputContext<'_>) -> Next {
        match L::role(row) {
            Role::Stepper => self.list.handle(ListEvent::Step(row, 1), cx),
            Role::FilePicker(most_bytes) => {
                cx.request(Request::PickFile { most_bytes });
                Next::Stay
            }
            _ => self.list.handle(ListEvent::Activate(row), cx),
        }
    }

    fn press_key(&mut self, key: Key, action: Option<Action>, cx: &mut InputContext<'_>) -> Next {
        // A key acts on the card that is lit, without waiting.
        if let Some((index, _)) = self.resting.take() {
            self.focus = index;
        }
        if self.list.activity().awaits_key {
            return self.list.handle(ListEvent::AwaitedKey(Some(key)), cx);
        }
        let rows = self.list.rows(cx.viewing());
        let focus = self.focus_in(&rows);
        let Some(&row) = rows.get(focus) else { return Next::Unhandled };
        if self.type_key(row, key, action) {
            return Next::Stay;
        }
        self.has_typed = false;
        let roles = Self::roles(&rows);
        let response = match self.list.arrangement(cx.viewing()) {
            Arrangement::Calendar(_) => focus::response_in_calendar(&roles, focus, key, action),
            Arrangement::Cards(_) => {
                focus::response(&roles, focus, Some(cx.card_columns()), key, action)
            }
            _ => focus::response(&roles, focus, None, key, action),
        };
        match response {
            Some(Response::Focus(place)) => {
                self.focus = place;
                Next::Stay
            }
            Some(Response::Step(by)) => {
                self.list.handle(ListEvent::Step(row, by), cx).or(Next::Stay)
            }
            Some(Response::Activate) => self.activate(row, cx).or(Next::Stay),
            None => Next::Unhandled,
        }
    }

    /// Follows the pointer, which has come to `row`, or to something that is no row.
    fn hover(&mut self, row: Option<RowHandle>, cx: ViewContext<'_>) {
        let arrangement = self.list.arrangement(cx);
        if matches!(arrangement, Arrangement::Cards(_)) {
            self.resting = row.map(|row| (row.index, Duration::ZERO));
        }
        // Elsewhere the focus chooses what is on show, which the pointer must not disturb.
        let focus_follows = matches!(arrangement, Arrangement::List | Arrangement::Sheet);
        // A nudge of the mouse must not take the keyboard out of a box.
        if let Some(row) = row
            && focus_follows
            && !self.list.activity().awaits_key
            && !self.is_typing(cx)
        {
            self.focus = row.index;
        }
    }

    /// Moves the focus to the row of `handle`, and returns that row unless it has gone.
    fn focus_row(&mut self, handle: RowHandle, cx: ViewContext<'_>) -> Option<L::Row> {
        let (place, row) = self.row_of(handle, cx)?;
        self.focus = place;
        self.has_typed = false;
        Some(row)
    }

    fn click_row(&mut self, handle: RowHandle, cx: &mut InputContext<'_>) -> Next {
        let Some(row) = self.focus_row(handle, cx.viewing()) else { return Next::Stay };
        match handle.part {
            RowPart::Menu => self.list.handle(ListEvent::Action(Action::More, Some(row)), cx),
            RowPart::Previous => self.list.handle(ListEvent::Step(row, -1), cx),
            RowPart::Next => self.list.handle(ListEvent::Step(row, 1), cx),
            // A click in a box is for typing there; only Enter submits it.
            RowPart::Body if L::role(row).typing().is_some() => Next::Stay,
            RowPart::Body => self.activate(row, cx),
        }
    }

    fn set_text(&mut self, handle: RowHandle, text: &str, cx: ViewContext<'_>) {
        let Some((place, row)) = self.row_of(handle, cx) else { return };
        let Some(text_box) = self.list.text_box(row) else { return };
        self.focus = place;
        text_box.set(text);
    }

    /// Pasted text replaces what a box holds, and is never taken for keys.
    fn paste(&mut self, text: &str, cx: &mut InputContext<'_>) -> Next {
        let next = self.list.handle(ListEvent::Paste(text), cx);
        if matches!(next, Next::Unhandled)
            && let Some(row) = self.focused(cx.viewing())
            && let Some(text_box) = self.list.text_box(row)
        {
            text_box.paste(text);
        }
        next.or(Next::Stay)
    }

    fn advance(&mut self, passed: Duration, cx: &mut InputContext<'_>) {
        if let Some((_, rested)) = &mut self.resting {
            *rested += passed;
        }
        if let Some((index, _)) = self.resting.take_if(|(_, rested)| *rested >= DWELL) {
            self.focus = index;
            cx.redraw();
        }
    }
}

/// Whether a character that is typed at a number moves the focus or steps it, as `j` and `l` do.
fn moves_on(symbol: char, action: Option<Action>) -> bool {
    !narrow(symbol).is_ascii_digit() && action.and_then(Action::stride).is_some()
}

/// Whether no way of writing a number begins with this character.
fn is_stray(symbol: char) -> bool {
    !matches!(narrow(symbol), '0'..='9' | '.' | ',' | '-')
}

impl<L: List> Screen for ListScreen<L> {
    fn view<'a>(&'a self, cx: ViewContext<'a>) -> View<'a> {
        let rows = self.list.rows(cx);
        let focus = self.focus_in(&rows);
        let mut page = Page { rows: Vec::new(), focus, arrangement: self.list.arrangement(cx) };
        for &row in &rows {
            let caption = self.list.caption(row, cx);
            list_view::add_row(&mut page, L::role(row), caption, Self::identity(row), cx);
        }
        let chosen = rows.get(list_view::chosen(&page)).copied();
        let mut view = cx.view(self.list.title(cx), Body::Page(page));
        self.list.decorate(&mut view, chosen, cx);
        if !L::IS_FIRST {
            list_view::add_way_back(&mut view, cx);
        }
        view
    }

    fn handle(&mut self, event: ScreenEvent<'_>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ScreenEvent::Key(key, action) => return self.press_key(key, action, cx),
            ScreenEvent::Action(action) => {
                let focused = self.focused(cx.viewing());
                return self.list.handle(ListEvent::Action(action, focused), cx);
            }
            ScreenEvent::Choose(place) => return self.list.handle(ListEvent::Choose(place), cx),
            ScreenEvent::Pointer(Pointer::Hover(target)) => {
                let row = match target.handle() {
                    Some(Handle(Meaning::Row(row))) => Some(row),
                    _ => None,
                };
                self.hover(row, cx.viewing());
            }
            ScreenEvent::Pointer(Pointer::Press { .. }) if self.list.activity().awaits_key => {
                return self.list.handle(ListEvent::AwaitedKey(None), cx);
            }
            ScreenEvent::ClickRow(row) => return self.click_row(row, cx),
            ScreenEvent::FocusRow(row) => _ = self.focus_row(row, cx.viewing()),
            ScreenEvent::Paste(text) => return self.paste(text, cx),
            ScreenEvent::SetText(Handle(Meaning::Row(row)), text) => {
                self.set_text(row, text, cx.viewing())
            }
            ScreenEvent::TimePassed(passed) => self.advance(passed, cx),
            ScreenEvent::Poll => return self.list.handle(ListEvent::Poll, cx),
            ScreenEvent::Hidden => {
                self.resting = None;
                return self.list.handle(ListEvent::Hidden, cx);
            }
            ScreenEvent::Closed => return self.list.handle(ListEvent::Closed, cx),
            _ => return Next::Unhandled,
        }
        Next::Stay
    }

    fn activity(&self) -> Activity {
        self.list.activity()
    }

    fn is_typing(&self, cx: ViewContext<'_>) -> bool {
        self.focused(cx).is_some_and(|row| L::role(row).typing().is_some())
    }

    fn is_sheet(&self, cx: ViewContext<'_>) -> bool {
        self.list.arrangement(cx) == Arrangement::Sheet
    }
}
