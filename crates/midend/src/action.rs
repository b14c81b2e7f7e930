//! Everything that a key or a click can ask for.

use crate::{
    App,
    keymap::Command,
    screens::{CustomAction, Screen, SettingsAction},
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
        }
    }
}

impl App {
    pub(crate) fn act(&mut self, action: Action) {
        match action {
            Action::Nothing | Action::Seek(_) => {}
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
            Command::Custom if self.screen() == Screen::Menu => self.go(Screen::Custom),
            _ if self.screen() == Screen::Game => self.game_command(command),
            _ => {}
        }
    }

    pub(crate) fn field(&mut self, field: Field) -> &mut String {
        match field {
            Field::Width => &mut self.custom.width,
            Field::Height => &mut self.custom.height,
            Field::Mines => &mut self.custom.mines,
            Field::LevelName => &mut self.custom.name,
        }
    }
}
