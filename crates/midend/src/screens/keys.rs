//! The key bindings.

use view::{Action, Item, Key, Tone, View};

use super::{
    settings::say_where_saved,
    shell::{Activity, Caption, InputContext, List, ListEvent, Next, Role, ViewContext},
};
use crate::{profile::Keymap, words::say};

#[derive(Default)]
pub(super) struct Keys {
    /// The action whose new key is awaited.
    rebinding: Option<Action>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Row {
    Binding(Action),
    Reset,
}

impl Keys {
    fn rebind(&mut self, key: Option<Key>, cx: &mut InputContext<'_>) {
        let (Some(action), Some(key)) = (self.rebinding.take(), key) else { return };
        // Esc cancels, and a key that the file could not name is no use.
        if key == Key::Esc || crate::profile::bindable_key(&key.to_string()) != Some(key) {
            return;
        }
        let mut keys = cx.context.profile.settings().keys.clone();
        match keys.rebind(action, key) {
            Ok(()) => cx.context.change_settings(|settings| settings.keys = keys),
            Err(conflict) => {
                let holder = cx.viewing().meaning(conflict.held_by);
                let key = cx.words().key_name(key);
                cx.tell(Tone::Bad, say!(cx.words(), "keys-taken", key = key, command = holder));
            }
        }
    }
}

impl List for Keys {
    type Row = Row;

    fn title(&self, cx: ViewContext<'_>) -> String {
        say!(cx.words(), "keys-title")
    }

    fn rows(&self, cx: ViewContext<'_>) -> Vec<Row> {
        Action::all()
            .filter(|&action| cx.can(action))
            .map(Row::Binding)
            .chain([Row::Reset])
            .collect()
    }

    fn role(_: Row) -> Role {
        Role::Link
    }

    fn caption(&self, row: Row, cx: ViewContext<'_>) -> Caption {
        match row {
            Row::Binding(action) if self.rebinding == Some(action) => {
                cx.binding(action).value(say!(cx.words(), "keys-waiting"))
            }
            Row::Binding(action) => cx.binding(action),
            Row::Reset => cx.caption("keys-reset"),
        }
    }

    fn decorate(&self, view: &mut View<'_>, _: Option<Row>, cx: ViewContext<'_>) {
        view.panel.push(Item::Note(cx.line(Tone::Plain, "keys-explained")));
        say_where_saved(view, cx);
    }

    fn handle(&mut self, event: ListEvent<'_, Row>, cx: &mut InputContext<'_>) -> Next {
        match event {
            ListEvent::Activate(Row::Binding(action)) => self.rebinding = Some(action),
            ListEvent::Activate(Row::Reset) => {
                cx.context.change_settings(|settings| settings.keys = Keymap::default());
            }
            ListEvent::AwaitedKey(key) => self.rebind(key, cx),
            _ => return Next::Unhandled,
        }
        Next::Stay
    }

    fn activity(&self) -> Activity {
        Activity { awaits_key: self.rebinding.is_some(), ..Activity::default() }
    }
}
