//! Each screen: what it shows, and what its rows and buttons do.

mod archive;
mod custom;
mod dealing;
mod demo;
mod game_input;
mod game_view;
mod help;
mod lobby;
mod menu;
mod race_form;
mod replay;
mod result;
mod review;
mod rivals;
mod settings;

pub(crate) use archive::{Archive, ArchiveAction};
pub(crate) use custom::{CustomAction, CustomForm};
pub(crate) use race_form::{RaceAction, RaceForm};
pub(crate) use settings::SettingsAction;

use crate::{
    App, Key, Target,
    action::{Action, Field},
    describe::{Figures, percent},
    keymap::Command,
    view::{BoardView, Body, Button, Item, Line, Page, Row, Tone, View},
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
    Demo,
    Records,
    History,
    Review,
    Replay,
    Race,
    Lobby,
}

impl Screen {
    pub(crate) fn shows_board(self) -> bool {
        matches!(self, Self::Game | Self::Demo | Self::Replay)
    }
}

impl App {
    /// The screen as of the latest input or tick.
    pub fn view(&self) -> View<'_> {
        let view = match self.screen() {
            Screen::Menu => None,
            Screen::Game => self.play.as_ref().map(|play| self.game_view(play)),
            Screen::Demo => self.demo.as_ref().map(|demo| self.demo_view(demo)),
            Screen::Review => self.viewer.as_ref().map(|viewer| self.review_view(viewer)),
            Screen::Replay => self.viewer.as_ref().map(|viewer| self.replay_view(viewer)),
            Screen::Lobby => self.race.as_ref().map(|race| self.lobby_view(race)),
            Screen::Help => Some(self.help_view()),
            Screen::Custom => Some(self.custom_view()),
            Screen::Settings => Some(self.settings_view()),
            Screen::Keys => Some(self.keys_view()),
            Screen::Records => Some(self.records_view()),
            Screen::History => Some(self.history_view()),
            Screen::Race => Some(self.race_form_view()),
        };
        let mut view = view.unwrap_or_else(|| self.menu_view());
        if view.is_typing() {
            view.buttons
                .iter_mut()
                .filter(|button| button.key.chars().count() == 1)
                .for_each(|button| button.key.clear());
        }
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

    /// A board, with the odds on it if they are switched on and it is not covered.
    fn board_screen<'a>(&'a self, title: String, mut board: BoardView<'a>) -> View<'a> {
        let reading =
            self.overlay.as_ref().filter(|_| board.cover.is_none()).map(|overlay| &overlay.reading);
        board.odds = reading.map(|reading| &reading.odds[..]);
        let mut view = self.view_of(title, Body::Board(Box::new(board)));
        if let Some(chance) = reading.and_then(|reading| reading.elsewhere) {
            view.message.push(Tone::Plain.line(say!(
                self.words(),
                "odds-elsewhere",
                risk = percent(chance)
            )));
        }
        if reading.is_some_and(|reading| reading.is_estimate) {
            view.message.push(Tone::Plain.line(say!(self.words(), "odds-estimate")));
        }
        view
    }

    fn toggle_odds(&mut self) {
        self.overlay = self.overlay.is_none().then(Default::default);
    }

    fn odds_button(&self) -> Button {
        Button { on: self.overlay.is_some(), ..self.labelled(Command::Odds, "button-odds") }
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
        self.button(
            say!(self.words(), label),
            self.key_on_button(command),
            Action::Command(command),
        )
    }

    fn buttons(&self, commands: &[Command]) -> Vec<Button> {
        let button =
            |&command: &Command| self.labelled(command, &format!("button-{}", command.name()));
        commands.iter().map(button).collect()
    }

    fn fact(&self, label: &str, value: impl ToString) -> Item {
        Item::Fact { label: say!(self.words(), label), value: value.to_string() }
    }

    fn key_on_button(&self, command: Command) -> String {
        self.profile.settings.keys.keys(command).first().map(Key::to_string).unwrap_or_default()
    }

    /// The key to name in a sentence.
    pub(crate) fn key_of(&self, command: Command) -> String {
        let keys = self.profile.settings.keys.keys(command);
        keys.first().map_or_else(|| say!(self.words(), "no-key"), Key::to_string)
    }

    fn all_keys(&self, command: Command) -> String {
        let keys = self.profile.settings.keys.keys(command);
        if keys.is_empty() {
            return say!(self.words(), "no-key");
        }
        keys.iter().map(Key::to_string).collect::<Vec<_>>().join("  ")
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
    /// Whether the focus is in a box for words, in any script. At any other time an input method
    /// would only get in the way.
    pub fn wants_input_method(&self) -> bool {
        matches!(self.field(), Some(Field::LevelName | Field::PlayerName | Field::Replay))
    }

    /// Whether letters go into a box, and give no commands.
    fn is_typing(&self) -> bool {
        self.field().is_some_and(|field| !field.is_number())
    }

    fn field(&self) -> Option<Field> {
        let Body::Page(page) = &self.body else { return None };
        page.rows.get(page.focus)?.field
    }

    /// The row that has the focus, or 0 on a board.
    fn focus(&self) -> usize {
        if let Body::Page(page) = &self.body { page.focus } else { 0 }
    }
}

fn facts(figures: Figures) -> impl Iterator<Item = Item> {
    figures.into_iter().map(|(label, value)| Item::Fact { label, value })
}

/// One paragraph per line, without a file error's caret, which would not survive wrapping.
fn paragraphs(tone: Tone, text: &str) -> impl Iterator<Item = Line> {
    let lines = text.lines().filter(|line| line.trim_matches([' ', '|']) != "^");
    lines.map(move |line| tone.line(line.trim()))
}
