//! Everything that a key or a click can ask for.

use crate::{
    App, Request,
    keymap::Command,
    screens::{ArchiveAction, CustomAction, RaceAction, Screen, SettingsAction},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Nothing,
    Command(Command),
    Go(Screen),
    /// Deals the level at this place in the list.
    Deal(usize),
    Custom(CustomAction),
    Settings(SettingsAction),
    Archive(ArchiveAction),
    Race(RaceAction),
    /// Brings back the game that an earlier run left.
    Resume,
    /// Shows the moment of the review's finding with this index.
    Finding(usize),
    /// Goes to this step of a timeline.
    Seek(u16),
}

/// A place to type into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Width,
    Height,
    Mines,
    LevelName,
    Code,
    Replay,
    PlayerName,
    Listen,
    Address,
    Room,
}

impl Field {
    pub(crate) fn is_number(self) -> bool {
        matches!(self, Self::Width | Self::Height | Self::Mines)
    }

    /// The most characters that it holds.
    pub(crate) fn capacity(self) -> usize {
        match self {
            Self::Width | Self::Height | Self::Mines => 7,
            Self::LevelName => levels::MAX_NAME_LENGTH,
            Self::PlayerName => race::MAX_NAME_LENGTH,
            Self::Room => race::RoomCode::MAX_LENGTH,
            Self::Replay | Self::Listen | Self::Address => 1000,
            Self::Code => 300_000,
        }
    }
}

impl App {
    pub(crate) fn act(&mut self, action: Action) {
        match action {
            Action::Nothing => {}
            Action::Seek(step) => self.seek(step),
            Action::Finding(index) => self.show_finding(index),
            Action::Resume => self.resume_from_menu(),
            Action::Archive(action) => self.archive_action(action),
            Action::Race(action) => self.race_action(action),
            Action::Command(command) => self.command(command),
            Action::Go(screen) => self.go(screen),
            Action::Deal(index) => self.deal_listed(index),
            Action::Custom(action) => self.custom_action(action),
            Action::Settings(action) => self.settings_action(action),
        }
    }

    pub(crate) fn command(&mut self, command: Command) {
        match command {
            Command::Quit => self.done = true,
            Command::Back => self.back(),
            Command::Help if self.screen() == Screen::Help => self.back(),
            Command::Help => self.go(Screen::Help),
            Command::Settings => self.go(Screen::Settings),
            Command::ZoomIn => self.requests.push(Request::Zoom(1)),
            Command::ZoomOut => self.requests.push(Request::Zoom(-1)),
            Command::Records => self.open_records(),
            _ => match self.screen() {
                Screen::Menu => self.menu_command(command),
                Screen::Game => self.game_command(command),
                Screen::Replay | Screen::Review => self.viewer_command(command),
                Screen::Demo => self.demo_command(command),
                Screen::Lobby => self.lobby_command(command),
                _ => {}
            },
        }
    }

    pub(crate) fn field(&mut self, field: Field) -> &mut String {
        match field {
            Field::Width => &mut self.custom.width,
            Field::Height => &mut self.custom.height,
            Field::Mines => &mut self.custom.mines,
            Field::LevelName => &mut self.custom.name,
            Field::Code => &mut self.race_form.code,
            Field::Replay => &mut self.race_form.replay,
            Field::PlayerName => &mut self.race_form.name,
            Field::Listen => &mut self.race_form.listen,
            Field::Address => &mut self.race_form.address,
            Field::Room => &mut self.race_form.room,
        }
    }
}
