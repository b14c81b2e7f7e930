//! What a screen may look at, and the pieces that views share.

use session::Session;
use view::{Abilities, Action, Body, Item, Line, Target, Tone, View, ViewId};

use super::{Caption, Shell, Tool};
use crate::{
    context::Context,
    profile::Settings,
    words::{Figures, ShownRules, Words, say},
};

#[derive(Clone, Copy)]
pub(crate) struct ViewContext<'a> {
    pub(crate) context: &'a Context,
    shell: &'a Shell,
    is_under_sheet: bool,
}

impl<'a> ViewContext<'a> {
    pub(in crate::screens) fn new(context: &'a Context, shell: &'a Shell) -> Self {
        Self { context, shell, is_under_sheet: false }
    }

    pub(in crate::screens) fn under_sheet(self) -> Self {
        Self { is_under_sheet: true, ..self }
    }

    pub(crate) fn is_under_sheet(self) -> bool {
        self.is_under_sheet
    }

    pub(super) fn pointer_target(self) -> Target {
        if self.is_under_sheet { Target::Nothing } else { self.shell.input.over }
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

    /// Chooses among the wordings of the message `label`, which names keys. A touch screen gets its
    /// twin for fingers, and a player who is using the mouse gets its twin that names no key.
    pub(crate) fn for_device(self, label: &str) -> String {
        let for_mouse = format!("{label}-keyless");
        if self.abilities().touch {
            format!("{label}-touch")
        } else if self.is_using_pointer() && self.words().has_message(&for_mouse) {
            for_mouse
        } else {
            label.into()
        }
    }

    /// Whether the player's last input was a click or a touch.
    pub(crate) fn is_using_pointer(self) -> bool {
        self.shell.input.tool == Some(Tool::Pointer)
    }

    /// Whether to draw a cursor, which a player who uses only fingers has no use for.
    pub(crate) fn needs_cursor(self) -> bool {
        !self.abilities().touch || self.shell.input.tool == Some(Tool::Keys)
    }

    /// Whether the pointer is over a button or a row.
    pub(crate) fn is_over_control(self) -> bool {
        self.pointer_target().handle().is_some()
    }

    /// Whether another program has the keyboard's focus.
    pub(crate) fn is_away(self) -> bool {
        self.shell.input.is_away
    }

    /// Makes a view that has only a title and a body.
    pub(crate) fn view(self, title: String, body: Body<'a>) -> View<'a> {
        View {
            id: ViewId::default(),
            title,
            look: self.settings().look,
            body,
            subtitle: String::new(),
            exhibit: None,
            headline: None,
            qr_code: None,
            document: None,
            chart: None,
            sections: Vec::new(),
            behind: None,
            panel: Vec::new(),
            message: Vec::new(),
            buttons: Vec::new(),
            too_small: say!(self.words(), "too-small"),
        }
    }

    /// In this method and the next two, `label` is the key of a message.
    pub(crate) fn caption(self, label: &str) -> Caption {
        Caption::new(say!(self.words(), label))
    }

    pub(crate) fn line(self, tone: Tone, label: &str) -> Line {
        tone.line(say!(self.words(), label))
    }

    pub(crate) fn fact(self, label: &str, value: impl ToString) -> Item {
        Item::Fact { label: say!(self.words(), label), value: value.to_string() }
    }

    /// Whether `action` can do anything on this machine and in this frontend.
    pub(crate) fn can(self, action: Action) -> bool {
        match action {
            Action::ZoomIn | Action::ZoomOut | Action::ZoomToFit => self.abilities().zoom,
            Action::Save | Action::OpenFile => self.context.host().opens_files(),
            Action::EditLevels => self.abilities().edits_text,
            Action::MoveGames => self.abilities().moves_files,
            Action::Records | Action::Learn => !self.context.is_visiting,
            Action::Quit => self.context.host().can_quit(),
            _ => true,
        }
    }

    /// A level's outline, figures and rules.
    pub(crate) fn level_panel<'r>(self, shown: impl Into<ShownRules<'r>>) -> Vec<Item> {
        let shown = shown.into();
        let rules = shown.rules;
        let words = self.words();
        let board = rules.topology();
        let mut panel = vec![
            Item::Preview(board.clone()),
            self.fact("fact-size", format!("{}x{}", board.width(), board.height())),
            self.fact("fact-mines", rules.mines()),
            self.fact("fact-density", words.density(rules)),
        ];
        for sentence in words.rule_sentences(shown) {
            panel.push(Item::Note(Tone::Plain.line(sentence)));
        }
        panel
    }
}

pub(crate) fn facts(figures: Figures) -> impl Iterator<Item = Item> {
    figures.into_iter().map(|(label, value)| Item::Fact { label, value })
}

/// Makes a paragraph of each line of `text`. The line with a file error's caret is left out,
/// because wrapping would misplace the caret.
pub(crate) fn paragraphs(tone: Tone, text: &str) -> impl Iterator<Item = Line> {
    let lines = text.lines().filter(|line| line.trim_matches([' ', '|']) != "^");
    lines.map(move |line| tone.line(line.trim()))
}
