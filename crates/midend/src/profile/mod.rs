//! One player's folders, settings, keys, language and levels.

mod home;
mod keymap;
mod levels_in_use;
pub(crate) mod settings;

use std::rc::Rc;

pub use home::Home;
pub(crate) use keymap::Keymap;
pub(crate) use levels_in_use::LevelsInUse;
pub(crate) use settings::Settings;
use settings::{SettingsError, SettingsFile};

use crate::{
    host::{Host, Lane, Task},
    words::{Language, Words},
};

/// One player on one machine: their folders, settings and language.
pub struct Profile {
    host: Rc<dyn Host>,
    home: Home,
    words: Words,
    settings: Settings,
    file: SettingsFile,
    /// As last loaded or saved. What differs from this is what the player changed.
    saved: Settings,
    saving: Task<Result<Settings, SettingsError>>,
    /// There is a change that the save under way lacks.
    is_save_due: bool,
    problem: Option<SettingsError>,
}

impl Profile {
    /// As `Profile::load`, on any host.
    pub fn on(host: Rc<dyn Host>, home: Home, language: Option<Language>) -> Self {
        log::info!("{home:?}");
        let file = SettingsFile::new(host.storage(), home.settings_file());
        let (settings, problem) = match file.load() {
            Ok(settings) => (settings, None),
            Err(problem) => (Settings::default(), Some(problem)),
        };
        let spoken = language_for(language.or(settings.language), &*host);
        Self {
            words: Words::themed(host.clone(), spoken, settings.look.theme),
            host,
            home,
            saved: settings.clone(),
            settings,
            file,
            saving: Task::default(),
            is_save_due: false,
            problem,
        }
    }

    /// Where the player's files are.
    pub fn home(&self) -> &Home {
        &self.home
    }

    /// The player's language.
    pub fn words(&self) -> &Words {
        &self.words
    }

    /// The name of the frontend that the player prefers.
    pub fn frontend(&self) -> Option<&str> {
        self.settings.frontend
    }

    /// Why the settings could not be loaded or saved.
    pub fn complaint(&self) -> Option<String> {
        self.problem.as_ref().map(|error| settings::describe(error, &self.words))
    }

    pub(crate) fn host(&self) -> &Rc<dyn Host> {
        &self.host
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn file_name(&self) -> String {
        self.file.name()
    }

    /// For what the player did not ask to keep. It is saved with the next change, or on leaving.
    pub(crate) fn remember(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
    }

    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        let (chosen, theme) = (self.settings.language, self.settings.look.theme);
        change(&mut self.settings);
        if (self.settings.language, self.settings.look.theme) != (chosen, theme) {
            // A language from the command line lasts until another is chosen.
            let spoken = if self.settings.language == chosen {
                self.words.language()
            } else {
                language_for(self.settings.language, &*self.host)
            };
            self.words = Words::themed(self.host.clone(), spoken, self.settings.look.theme);
        }
        self.is_save_due = true;
        self.poll();
    }

    pub(crate) fn is_saving(&self) -> bool {
        self.saving.is_running() || self.is_save_due
    }

    /// True if a save has just ended.
    pub(crate) fn poll(&mut self) -> bool {
        let outcome = self.saving.take();
        let has_ended = outcome.is_some();
        match outcome {
            None => {}
            Some(Ok(saved)) => {
                self.saved = saved;
                self.problem = None;
            }
            Some(Err(problem)) => {
                log::warn!(
                    "the settings were not saved: {}",
                    settings::describe(&problem, &self.words)
                );
                self.problem = Some(problem);
            }
        }
        if self.is_save_due && !self.saving.is_running() {
            self.is_save_due = false;
            let (file, old, new) = (self.file.clone(), self.saved.clone(), self.settings.clone());
            let save = move || file.save(&old, &new).map(|()| new);
            self.saving = Task::start_uncancellable(&*self.host, Lane::Profile, save);
        }
        has_ended
    }

    /// Waits for the settings, and so for any level that was being added before them.
    pub(crate) fn finish_saving(&mut self) {
        self.is_save_due = true;
        while self.is_saving() {
            self.saving.wait(&*self.host, None);
            self.poll();
        }
    }
}

/// With no choice, it is the first of the machine's languages that the game speaks.
fn language_for(choice: Option<Language>, host: &dyn Host) -> Language {
    let language = choice.or_else(|| {
        let preferred = host.languages();
        log::info!("the system's languages are {preferred:?}");
        preferred.iter().find_map(|tag| Language::from_tag(tag))
    });
    language.unwrap_or(Language::English)
}
