//! Menus, forms and tables: all of them are a list of rows.

use super::Handle;
use crate::action::{Action, Field};

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Page {
    pub rows: Vec<Row>,
    /// The row to highlight and keep in sight.
    pub focus: usize,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Row {
    pub label: String,
    /// Shown at the right.
    pub value: String,
    pub control: Control,
    /// Typing goes to the end of the value.
    pub caret: bool,
    pub handle: Handle,
    pub(crate) field: Option<Field>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Heading,
    /// Only to be read.
    Text,
    Link,
    Switch(bool),
    /// A value between two arrows.
    Stepper {
        less: Handle,
        more: Handle,
    },
    /// A box for text.
    Entry,
}

impl Row {
    fn new(label: String, control: Control, action: Action) -> Self {
        let (value, caret, field) = Default::default();
        Self { label, value, control, caret, handle: action.into(), field }
    }

    pub(crate) fn heading(label: String) -> Self {
        Self::new(label, Control::Heading, Action::Nothing)
    }

    pub(crate) fn text(label: String) -> Self {
        Self::new(label, Control::Text, Action::Nothing)
    }

    pub(crate) fn link(label: String, action: Action) -> Self {
        Self::new(label, Control::Link, action)
    }

    pub(crate) fn switch(label: String, on: bool, action: Action) -> Self {
        Self::new(label, Control::Switch(on), action)
    }

    /// `step` is given -1 or 1.
    pub(crate) fn stepper(label: String, step: impl Fn(isize) -> Action) -> Self {
        Self::new(label, Control::Stepper { less: step(-1).into(), more: step(1).into() }, step(1))
    }

    /// Enter does `submit`.
    pub(crate) fn entry(label: String, field: Field, submit: Action) -> Self {
        Self::new(label, Control::Entry, submit).typed(field, submit)
    }

    pub(crate) fn typed(self, field: Field, submit: Action) -> Self {
        Self { field: Some(field), handle: submit.into(), ..self }
    }

    pub(crate) fn value(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }
}

impl Page {
    /// The focus goes to the first row from `focus` on that can take it.
    pub(crate) fn new(mut rows: Vec<Row>, focus: usize) -> Self {
        for (index, row) in rows.iter_mut().enumerate() {
            row.handle.row = Some(index);
            if let Control::Stepper { less, more } = &mut row.control {
                (less.row, more.row) = (Some(index), Some(index));
            }
        }
        let mut page = Self { rows, focus };
        page.focus = page.stepped(0);
        if let Some(row) = page.rows.get_mut(page.focus) {
            row.caret = row.field.is_some();
        }
        page
    }

    /// Where the focus lands after moving `by` rows. It skips headings and stops at the ends.
    pub(crate) fn stepped(&self, by: isize) -> usize {
        let aim = self.focus.saturating_add_signed(by).min(self.rows.len().saturating_sub(1));
        let takes_focus = |&index: &usize| self.rows[index].control != Control::Heading;
        let after = (aim..self.rows.len()).find(takes_focus);
        let before = (0..self.rows.len().min(aim + 1)).rfind(takes_focus);
        if by < 0 { before.or(after) } else { after.or(before) }.unwrap_or(0)
    }
}
