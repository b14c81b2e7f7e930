//! What a screen may look at, and the pieces that views share.

use engine::Rules;

use super::{Caption, Shell};
use crate::{
    context::Context,
    frontend::{
        Abilities, Action, Key, Target,
        view::{Body, Button, Handle, Item, Line, Tone, View},
    },
    profile::Settings,
    session::Session,
    words::{Figures, Words, say},
};

#[derive(Clone, Copy)]
pub(crate) struct ViewContext<'a> {
    pub(crate) context: &'a Context,
    shell: &'a Shell,
}

impl<'a> ViewContext<'a> {
    pub(in crate::screens) fn new(context: &'a Context, shell: &'a Shell) -> Self {
        Self { context, shell }
    }

    pub(crate) fn words(self) -> &'a Words {
        self.context.words()
    }

    pub(crate) fn session(self) -> &'a Session {
        &self.context.session
    }

    pub(crate) fn settings(self) -> &'a Settings {
        self.context.profile.settings()
    }

    pub(crate) fn abilities(self) -> Abilities {
        self.shell.abilities
    }

    /// The keyboard is with another program.
    pub(crate) fn is_away(self) -> bool {
        self.shell.input.is_away
    }

    /// One with only a title and a body.
    pub(crate) fn view(self, title: String, body: Body<'a>) -> View<'a> {
        View {
            title,
            look: self.settings().look,
            body,
            panel: Vec::new(),
            message: Vec::new(),
            buttons: Vec::new(),
            too_small: say!(self.words(), "too-small"),
        }
    }

    /// Each `label` here is the key of a message.
    pub(crate) fn caption(self, label: &str) -> Caption {
        Caption::new(say!(self.words(), label))
    }

    pub(crate) fn line(self, tone: Tone, label: &str) -> Line {
        tone.line(say!(self.words(), label))
    }

    pub(crate) fn fact(self, label: &str, value: impl ToString) -> Item {
        Item::Fact { label: say!(self.words(), label), value: value.to_string() }
    }

    pub(crate) fn button_for(self, handle: Handle, label: &str, key: String) -> Button {
        let hovered = self.shell.input.over == Target::Control(handle);
        Button { label: say!(self.words(), label), key, on: false, hovered, handle }
    }

    pub(crate) fn button(self, action: Action, label: &str) -> Button {
        self.button_for(action.into(), label, self.first_key(action).unwrap_or_default())
    }

    /// The button of a mode.
    pub(crate) fn switch(self, action: Action, label: &str, on: bool) -> Button {
        Button { on, ..self.button(action, label) }
    }

    /// Each with its usual label.
    pub(crate) fn buttons(self, actions: &[Action]) -> Vec<Button> {
        let button = |&action: &Action| self.button(action, &format!("button-{}", action.name()));
        actions.iter().map(button).collect()
    }

    pub(super) fn first_key(self, action: Action) -> Option<String> {
        self.settings().keys.keys(action).first().map(Key::to_string)
    }

    /// The key to name in a sentence.
    pub(crate) fn key_of(self, action: Action) -> String {
        self.first_key(action).unwrap_or_else(|| say!(self.words(), "no-key"))
    }

    /// What an action does, with all of its keys.
    pub(crate) fn binding(self, action: Action) -> Caption {
        let keys: Vec<String> =
            self.settings().keys.keys(action).iter().map(Key::to_string).collect();
        let keys = if keys.is_empty() { self.key_of(action) } else { keys.join("  ") };
        Caption::new(self.meaning(action)).value(keys)
    }

    pub(crate) fn meaning(self, action: Action) -> String {
        say!(self.words(), &format!("command-{}", action.name()))
    }

    /// Such as `Arrows`, or `w s a d`.
    pub(crate) fn movement_keys(self) -> String {
        let actions = [Action::Up, Action::Down, Action::Left, Action::Right];
        let keys = actions.map(|action| self.key_of(action)).join(" ");
        if keys == "Up Down Left Right" { say!(self.words(), "arrow-keys") } else { keys }
    }

    /// A level's outline, figures and rules.
    pub(crate) fn level_panel(self, rules: &Rules) -> Vec<Item> {
        let (words, board) = (self.words(), rules.topology());
        let mut panel = vec![
            Item::Preview(board.clone()),
            self.fact("fact-size", format!("{}x{}", board.width(), board.height())),
            self.fact("fact-mines", rules.mines()),
            self.fact("fact-density", words.density(rules)),
        ];
        for sentence in words.rule_sentences(rules) {
            panel.push(Item::Note(Tone::Plain.line(sentence)));
        }
        panel
    }
}

pub(crate) fn facts(figures: Figures) -> impl Iterator<Item = Item> {
    figures.into_iter().map(|(label, value)| Item::Fact { label, value })
}

/// One paragraph per line, without a file error's caret, which would not survive wrapping.
pub(crate) fn paragraphs(tone: Tone, text: &str) -> impl Iterator<Item = Line> {
    let lines = text.lines().filter(|line| line.trim_matches([' ', '|']) != "^");
    lines.map(move |line| tone.line(line.trim()))
}
