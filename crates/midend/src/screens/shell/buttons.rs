//! Buttons, and the names of their keys.

use view::{Action, Button, ButtonKind, Handle, Icon, Key, Meaning, Target};

use super::{Caption, ViewContext};
use crate::words::say;

/// Each `label` here is the key of a message.
impl ViewContext<'_> {
    pub(crate) fn button_for(self, handle: Handle, text: String, key: String) -> Button {
        let hovered = self.pointer_target() == Target::Control(handle);
        Button { label: text, key, on: false, hovered, handle, kind: ButtonKind::Usual, icon: None }
    }

    pub(crate) fn button(self, action: Action, label: &str) -> Button {
        let key = self.key_of(action).unwrap_or_default();
        Button {
            icon: action.icon(),
            ..self.button_for(action.into(), say!(self.words(), label), key)
        }
    }

    /// The button of an action, with the action's usual label.
    pub(crate) fn usual_button(self, action: Action) -> Button {
        self.button(action, &format!("button-{}", action.name()))
    }

    pub(crate) fn back_button(self, label: &str) -> Button {
        self.button(Action::Back, label).of_kind(ButtonKind::Back)
    }

    /// The button of a mode.
    pub(crate) fn switch(self, action: Action, on: bool) -> Button {
        Button { on, ..self.usual_button(action) }
    }

    pub(crate) fn tab(self, place: usize, label: &str, on: bool) -> Button {
        let button = self.button_for(
            Handle(Meaning::Choice(place)),
            say!(self.words(), label),
            String::new(),
        );
        Button { on, ..button.of_kind(ButtonKind::Tab) }
    }

    /// The Paste button, or `None` if the frontend cannot read the clipboard.
    pub(crate) fn paste_button(self) -> Option<Button> {
        let button = self.button_for(
            Handle(Meaning::Paste),
            say!(self.words(), "button-paste"),
            "Ctrl+V".into(),
        );
        self.abilities().paste.then(|| button.with_icon(Icon::Copy))
    }

    /// The name of the first key that does `action`, if the player has left it one.
    pub(crate) fn key_of(self, action: Action) -> Option<String> {
        self.settings().keys.keys(action).first().map(|&key| self.words().key_name(key))
    }

    /// What an action does, with all of its keys.
    pub(crate) fn binding(self, action: Action) -> Caption {
        let keys = self.settings().keys.keys(action).into_iter();
        let keys = Vec::from_iter(keys.map(|key| self.words().key_name(key)));
        let keys = if keys.is_empty() { say!(self.words(), "no-key") } else { keys.join(" / ") };
        Caption::new(self.meaning(action)).value(keys)
    }

    pub(crate) fn meaning(self, action: Action) -> String {
        say!(self.words(), &format!("command-{}", action.name()))
    }

    /// Names the keys that move the cursor, such as `Arrows`, or `w s a d`.
    pub(crate) fn movement_keys(self) -> Option<String> {
        let actions = [Action::Up, Action::Down, Action::Left, Action::Right];
        let keys = actions.map(|action| self.settings().keys.keys(action).first().copied());
        if keys == [Key::Up, Key::Down, Key::Left, Key::Right].map(Some) {
            return Some(say!(self.words(), "arrow-keys"));
        }
        let names: Option<Vec<String>> =
            actions.into_iter().map(|action| self.key_of(action)).collect();
        names.map(|names| names.join(" "))
    }
}
