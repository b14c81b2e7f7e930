//! Each screen: what it shows, and what its rows and buttons do.

mod custom;
mod dealing;
mod game_input;
mod game_view;
mod help;
mod menu;
mod settings;

pub(crate) use custom::{CustomAction, CustomForm};
pub(crate) use settings::SettingsAction;

use crate::{
    App, Target,
    action::Action,
    keymap::Command,
    view::{Body, Button, Item, Line, Page, Row, Tone, View},
    words::say,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Screen {
    Menu,
    Game,
    Help,
    Custom,
    Settings,
    Keys,
}

impl Screen {
    pub(crate) fn shows_board(self) -> bool {
        self == Self::Game
    }
}

impl App {
    /// The screen as of the latest input or tick.
    pub fn view(&self) -> View<'_> {
        let mut view = match (self.screen(), &self.play) {
            (Screen::Game, Some(play)) => self.game_view(play),
            (Screen::Menu | Screen::Game, _) => self.menu_view(),
            (Screen::Help, _) => self.help_view(),
            (Screen::Custom, _) => self.custom_view(),
            (Screen::Settings, _) => self.settings_view(),
            (Screen::Keys, _) => self.keys_view(),
        };
        if let Some(notice) = &self.notice {
            view.message.retain(|line| line.tone != Tone::Dim);
            view.message.splice(0..0, paragraphs(notice.tone, &notice.text));
        }
        view
    }

    fn view_of<'a>(&self, title: String, body: Body<'a>) -> View<'a> {
        let (panel, message, buttons) = Default::default();
        let (look, too_small) = (self.profile.settings.look, say!(self.words(), "too-small"));
        View { title, look, body, panel, message, buttons, too_small }
    }

    /// A page with the usual buttons.
    fn page_view(&self, title: String, rows: Vec<Row>) -> View<'static> {
        let mut view = self.view_of(title, Body::Page(Page::new(rows, self.place().focus)));
        view.buttons = self.buttons(&[Command::Back, Command::Quit]);
        view
    }

    fn button(&self, label: String, key: String, action: Action) -> Button {
        let handle = action.into();
        Button {
            label,
            key,
            on: false,
            hovered: self.hands.over == Target::Control(handle),
            handle,
        }
    }

    /// The button that gives `command`, with the message `label` on it.
    fn labelled(&self, command: Command, label: &str) -> Button {
        self.button(say!(self.words(), label), self.key_of(command), Action::Command(command))
    }

    fn buttons(&self, commands: &[Command]) -> Vec<Button> {
        let button =
            |&command: &Command| self.labelled(command, &format!("button-{}", command.name()));
        commands.iter().map(button).collect()
    }

    fn fact(&self, label: &str, value: impl ToString) -> Item {
        Item::Fact { label: say!(self.words(), label), value: value.to_string() }
    }

    pub(crate) fn key_of(&self, command: Command) -> String {
        self.profile.settings.keys.main_key(command)
    }

    /// Such as `Arrows`, or `w s a d`.
    fn movement_keys(&self) -> String {
        let keys = [Command::Up, Command::Down, Command::Left, Command::Right];
        match keys.map(|command| self.key_of(command)).join(" ") {
            keys if keys == "Up Down Left Right" => say!(self.words(), "arrow-keys"),
            keys => keys,
        }
    }
}

impl View<'_> {
    /// The row that has the focus, or 0 on a board.
    fn focus(&self) -> usize {
        if let Body::Page(page) = &self.body { page.focus } else { 0 }
    }
}

/// One paragraph per line, without a file error's caret, which would not survive wrapping.
fn paragraphs(tone: Tone, text: &str) -> impl Iterator<Item = Line> {
    let lines = text.lines().filter(|line| line.trim_matches([' ', '|']) != "^");
    lines.map(move |line| tone.line(line.trim()))
}
