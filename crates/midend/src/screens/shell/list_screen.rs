//! The focus, keys and clicks of a list.

use std::{
    any::TypeId,
    hash::{DefaultHasher, Hash, Hasher},
};

use super::{InputContext, List, Next, Pointer, Role, Screen, ViewContext};
use crate::frontend::{
    Action, Input, Key, narrow,
    view::{Body, Control, Handle, Meaning, Page, Row, RowHandle, Typing, View},
};

const ROWS_PER_PAGE: isize = 10;

pub(crate) struct ListScreen<L> {
    pub(crate) list: L,
    /// The rows change under it, so it may be on a heading or past the end.
    focus: usize,
    /// The last key went into the focused number. The first digit replaces it, and the rest add.
    is_typing: bool,
}

impl Role {
    fn typing(self) -> Option<Typing> {
        match self {
            Self::Number => Some(Typing::Digits),
            Self::Symbols => Some(Typing::Symbols),
            Self::Words => Some(Typing::Words),
            Self::Heading | Self::Text | Self::Link | Self::Switch | Self::Stepper => None,
        }
    }
}

impl<L: List> ListScreen<L> {
    pub(crate) fn new(list: L) -> Self {
        Self { list, focus: 0, is_typing: false }
    }

    pub(crate) fn set_focus(&mut self, index: usize) {
        self.focus = index;
    }

    /// Where the focus lands after moving `by` rows. It skips headings and stops at the ends.
    fn stepped(rows: &[L::Row], from: usize, by: isize) -> usize {
        let aim = from.saturating_add_signed(by).min(rows.len().saturating_sub(1));
        let takes_focus = |&index: &usize| L::role(rows[index]) != Role::Heading;
        let after = (aim..rows.len()).find(takes_focus);
        let before = (0..rows.len().min(aim + 1)).rfind(takes_focus);
        let landing = if by < 0 { before.or(after) } else { after.or(before) };
        landing.unwrap_or(0)
    }

    fn focus_in(&self, rows: &[L::Row]) -> usize {
        Self::stepped(rows, self.focus, 0)
    }

    fn focused(&self, cx: ViewContext<'_>) -> Option<L::Row> {
        let rows = self.list.rows(cx);
        rows.get(self.focus_in(&rows)).copied()
    }

    fn identity(row: L::Row) -> u64 {
        let mut hasher = DefaultHasher::new();
        (TypeId::of::<L>(), row).hash(&mut hasher);
        hasher.finish()
    }

    fn draw_row(&self, row: L::Row, index: usize, has_focus: bool, cx: ViewContext<'_>) -> Row {
        let (role, caption) = (L::role(row), self.list.caption(row, cx));
        let handle =
            |step| Handle(Meaning::Row(RowHandle { index, identity: Self::identity(row), step }));
        Row {
            label: caption.label,
            value: caption.value,
            control: match role {
                Role::Heading => Control::Heading,
                Role::Text => Control::Text,
                Role::Link => Control::Link,
                Role::Switch => Control::Switch(caption.is_on),
                Role::Stepper | Role::Number => {
                    Control::Stepper { less: handle(Some(-1)), more: handle(Some(1)) }
                }
                Role::Symbols | Role::Words => Control::Entry,
            },
            caret: has_focus && role.typing().is_some(),
            handle: handle(None),
            typing: role.typing(),
        }
    }

    /// Returns whether the row's box took the key.
    fn type_key(&mut self, row: L::Row, key: Key) -> bool {
        let Some(text) = self.list.text_box(row) else { return false };
        match key {
            Key::Backspace => text.delete_last(),
            Key::Delete => text.clear(),
            Key::Char(symbol) if L::role(row) != Role::Number => text.add([symbol]),
            Key::Char(symbol) if narrow(symbol).is_ascii_digit() => {
                if !self.is_typing {
                    text.clear();
                }
                text.add([narrow(symbol)]);
            }
            _ => return false,
        }
        true
    }

    fn activate(&mut self, row: L::Row, cx: &mut InputContext<'_>) -> Next {
        if L::role(row) == Role::Stepper {
            self.step(row, 1, cx)
        } else {
            self.list.activate(row, cx)
        }
    }

    fn step(&mut self, row: L::Row, by: isize, cx: &mut InputContext<'_>) -> Next {
        self.list.step(row, by, cx);
        Next::Stay
    }
}

impl<L: List> Screen for ListScreen<L> {
    fn view<'a>(&'a self, cx: ViewContext<'a>) -> View<'a> {
        let rows = self.list.rows(cx);
        let focus = self.focus_in(&rows);
        let drawn = rows
            .iter()
            .enumerate()
            .map(|(index, &row)| self.draw_row(row, index, index == focus, cx));
        let mut view =
            cx.view(self.list.title(cx), Body::Page(Page { rows: drawn.collect(), focus }));
        self.list.decorate(&mut view, rows.get(focus).copied(), cx);
        if view.buttons.iter().all(|button| button.handle != Action::Quit.into()) {
            view.buttons.extend(cx.buttons(&[Action::Back, Action::Quit]));
        }
        view
    }

    fn key(&mut self, key: Key, action: Option<Action>, cx: &mut InputContext<'_>) -> Option<Next> {
        if self.list.awaits_key() {
            self.list.take_key(Some(key), cx);
            return Some(Next::Stay);
        }
        let rows = self.list.rows(cx.viewing());
        let focus = self.focus_in(&rows);
        let &row = rows.get(focus)?;
        self.is_typing = self.type_key(row, key);
        if self.is_typing {
            return Some(Next::Stay);
        }
        let by = match (action, key, L::role(row)) {
            (Some(Action::Up), ..) | (None, Key::BackTab, _) => -1,
            (Some(Action::Down), ..) | (None, Key::Tab, _) => 1,
            (None, Key::PageUp, _) => -ROWS_PER_PAGE,
            (None, Key::PageDown, _) => ROWS_PER_PAGE,
            (None, Key::Home, _) => isize::MIN,
            (None, Key::End, _) => isize::MAX,
            (Some(Action::Left), _, Role::Stepper | Role::Number) => {
                return Some(self.step(row, -1, cx));
            }
            (Some(Action::Right), _, Role::Stepper | Role::Number) => {
                return Some(self.step(row, 1, cx));
            }
            (Some(Action::Open), ..)
            | (None, Key::Enter, _)
            | (Some(Action::Left | Action::Right), _, Role::Switch) => {
                return Some(self.activate(row, cx));
            }
            _ => return None,
        };
        self.focus = Self::stepped(&rows, focus, by);
        Some(Next::Stay)
    }

    fn action(&mut self, action: Action, cx: &mut InputContext<'_>) -> Next {
        let focused = self.focused(cx.viewing());
        self.list.action(action, focused, cx)
    }

    fn pointer(&mut self, pointer: Pointer, cx: &mut InputContext<'_>) {
        match pointer {
            Pointer::Hover(target) => {
                // A nudge of the mouse must not take the keyboard out of a box.
                if let Some(Handle(Meaning::Row(row))) = target.handle()
                    && !self.list.awaits_key()
                    && self.focused(cx.viewing()).is_none_or(|row| L::role(row).typing().is_none())
                {
                    self.focus = row.index;
                }
            }
            Pointer::Press { .. } if self.list.awaits_key() => self.list.take_key(None, cx),
            Pointer::Press { .. } | Pointer::Release { .. } => {}
        }
    }

    fn click_row(&mut self, handle: RowHandle, cx: &mut InputContext<'_>) -> Next {
        let rows = self.list.rows(cx.viewing());
        let Some(&row) =
            rows.get(handle.index).filter(|&&row| Self::identity(row) == handle.identity)
        else {
            return Next::Stay;
        };
        self.focus = handle.index;
        self.is_typing = false;
        match handle.step {
            Some(by) => self.step(row, by, cx),
            // A click in a box is for typing there; only Enter submits it.
            None if L::role(row).typing().is_some() => Next::Stay,
            None => self.activate(row, cx),
        }
    }

    /// Pasted text replaces a box's own, and is never taken for keys.
    fn paste(&mut self, pasted: &str, cx: &mut InputContext<'_>) {
        if let Some(text) = self.focused(cx.viewing()).and_then(|row| self.list.text_box(row)) {
            text.set(pasted.trim());
            self.list.pasted();
        }
    }

    fn poll(&mut self, cx: &mut InputContext<'_>) -> Next {
        self.list.poll(cx)
    }

    fn defers(&self, input: &Input) -> bool {
        self.list.defers(input)
    }

    fn is_busy(&self) -> bool {
        self.list.is_busy()
    }

    fn hide(&mut self) {
        self.list.hide();
    }

    fn close(self: Box<Self>, cx: &mut InputContext<'_>) {
        self.list.close(cx);
    }
}
