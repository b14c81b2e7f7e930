//! One player's folders, settings, keys, language and levels.

mod drafts;
mod home;
mod keymap;
mod level_change;
mod levels_in_use;
pub(crate) mod settings;

use std::rc::Rc;

pub(crate) use drafts::Drafts;
pub use home::Home;
pub(crate) use keymap::{Keymap, bindable_key};
pub(crate) use level_change::{LevelChange, LevelOutcome, LevelRequest};
pub(crate) use levels_in_use::LevelsInUse;
use session::host::{Host, Lane, SaveQueue};
pub(crate) use settings::Settings;
use settings::{Edit, LastJoin, SettingsError, SettingsFile};

use crate::words::{Language, Platform, TimeZone, Words};

/// One player on one machine: their folders, settings and language.
pub struct Profile {
    host: Rc<dyn Host>,
    home: Home,
    words: Words,
    settings: Settings,
    file: SettingsFile,
    /// Why the settings file could not be loaded. The next successful save clears this.
    problem: Option<SettingsError>,
    /// The unsaved edits that the player made.
    chosen: SaveQueue<Edit, SettingsError>,
    /// The unsaved edits that the game made by itself. The player never asked for these to be kept,
    /// so a failure to keep them raises no alarm.
    remembered: SaveQueue<Edit, SettingsError>,
    last_join: SaveQueue<LastJoin, SettingsError>,
}

impl Profile {
    /// Reads the settings from `host`. If they are broken, the defaults stand in: see
    /// [`Profile::complaint`]. A given `language` overrides the one in the settings.
    pub fn on(host: Rc<dyn Host>, home: Home, language: Option<Language>) -> Self {
        log::info!("{home:?}");
        let file = SettingsFile::new(host.storage(), home.settings_file());
        let (settings, problem) = match file.load() {
            Ok(settings) => (settings, None),
            Err(problem) => (Settings::default(), Some(problem)),
        };
        let spoken = language_for(language.or(settings.language), &*host);
        Self {
            words: words_for(spoken, &settings, &*host),
            chosen: queue_of_edits(&host, file.clone()),
            remembered: queue_of_edits(&host, file.clone()),
            last_join: queue_of_joins(&host, file.clone()),
            host,
            home,
            settings,
            file,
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

    /// The time zone of the player's machine.
    pub fn time_zone(&self) -> TimeZone<'_> {
        TimeZone::of(&*self.host)
    }

    /// The name of the frontend that the player prefers.
    pub fn frontend(&self) -> Option<&str> {
        self.settings.frontend
    }

    /// Says why the settings could not be loaded, if they could not.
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

    /// Changes and saves what the game notes by itself, such as the last level.
    pub(crate) fn remember(&mut self, change: impl FnOnce(&mut Settings)) {
        let old = self.settings.clone();
        change(&mut self.settings);
        add_edits(&mut self.remembered, &old, &self.settings);
    }

    /// Changes and saves what the player has chosen.
    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        let old = self.settings.clone();
        change(&mut self.settings);
        add_edits(&mut self.chosen, &old, &self.settings);
        if self.settings.last_join != old.last_join {
            self.last_join.add([self.settings.last_join.clone()]);
        }

        let has_new_language = self.settings.language != old.language;
        // The theme decides whether messages speak of hearts or of mines.
        if has_new_language || self.settings.look.theme != old.look.theme {
            // A language from the command line lasts until another is chosen.
            let spoken = if has_new_language {
                language_for(self.settings.language, &*self.host)
            } else {
                self.words.language()
            };
            self.words = words_for(spoken, &self.settings, &*self.host);
        }
    }

    /// Says why something that the player chose is not saved yet.
    pub(crate) fn failure(&self) -> Option<String> {
        let failure = self.chosen.failure().or(self.last_join.failure())?;
        Some(settings::describe(failure, &self.words))
    }

    /// Says why something that the game noted by itself is not saved yet.
    pub(crate) fn failure_to_remember(&self) -> Option<String> {
        self.remembered.failure().map(|failure| settings::describe(failure, &self.words))
    }

    pub(crate) fn is_saving(&self) -> bool {
        self.chosen.is_busy() || self.remembered.is_busy() || self.last_join.is_busy()
    }

    /// Returns true if a write that the player may be told of has just ended.
    pub(crate) fn poll(&mut self) -> bool {
        self.remembered.poll();
        let has_ended = self.chosen.poll() | self.last_join.poll();
        let has_saved = self.chosen.take_answer().or(self.remembered.take_answer()).is_some();
        // Only a file that loads is ever written, so a save shows that the file has been mended.
        let is_mended = has_saved && self.problem.take().is_some();
        is_mended || has_ended
    }

    pub(crate) fn finish_saving(&mut self) {
        self.chosen.finish();
        self.remembered.finish();
        self.last_join.finish();
        self.poll();
    }
}

fn queue_of_edits(host: &Rc<dyn Host>, file: SettingsFile) -> SaveQueue<Edit, SettingsError> {
    SaveQueue::new(host.clone(), Lane::Profile, move |edits| file.save(edits))
}

fn queue_of_joins(host: &Rc<dyn Host>, file: SettingsFile) -> SaveQueue<LastJoin, SettingsError> {
    SaveQueue::new(host.clone(), Lane::Profile, move |joins| {
        joins.last().map_or(Ok(()), |last| file.save_last_join(last))
    })
}

fn add_edits(queue: &mut SaveQueue<Edit, SettingsError>, old: &Settings, new: &Settings) {
    let edits = Edit::between(old, new);
    for edit in &edits {
        queue.withdraw(|earlier| edit.outdates(earlier));
    }
    queue.add(edits);
}

fn words_for(language: Language, settings: &Settings, host: &dyn Host) -> Words {
    let platform = if host.opens_files() { Platform::Desktop } else { Platform::Browser };
    Words::for_player(language, settings.look.theme, platform)
}

/// Returns the chosen language, or else the first of the machine's that the game speaks.
fn language_for(choice: Option<Language>, host: &dyn Host) -> Language {
    if let Some(language) = choice {
        return language;
    }
    let preferred = host.languages();
    log::info!("the system's languages are {preferred:?}");
    preferred.iter().find_map(|tag| Language::from_tag(tag)).unwrap_or(Language::English)
}
