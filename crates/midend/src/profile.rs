//! One player's folders, settings and language.

use std::{
    env,
    path::{Path, PathBuf},
};

use etcetera::BaseStrategy;
use textfile::FileError;

use crate::{
    Language, Words,
    settings::{Settings, SettingsFile, SettingsProblem},
};

/// Where a player's files are. Neither folder needs to exist.
#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
}

impl Home {
    /// Everything in one folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let config = folder.into();
        Self { data: config.clone(), config }
    }

    /// The folder that `LOVESWEEPER_HOME` names, or else the platform's usual ones.
    pub fn find() -> Self {
        if let Some(folder) = env::var_os("LOVESWEEPER_HOME").filter(|folder| !folder.is_empty()) {
            return Self::at(folder);
        }
        let Ok(base) = etcetera::base_strategy::choose_native_strategy() else {
            return Self::at(".lovesweeper");
        };
        // macOS keeps its Preferences folder for property lists.
        let config = if cfg!(target_os = "macos") { base.data_dir() } else { base.config_dir() };
        Self { config: config.join("lovesweeper"), data: base.data_dir().join("lovesweeper") }
    }

    /// The player's own levels.
    pub fn levels_file(&self) -> PathBuf {
        self.config.join("levels.ron")
    }

    /// Where games are kept.
    pub fn data(&self) -> &Path {
        &self.data
    }
}

pub struct Profile {
    pub(crate) home: Home,
    pub(crate) words: Words,
    pub(crate) settings: Settings,
    file: SettingsFile,
    problem: Option<FileError<SettingsProblem>>,
}

impl Profile {
    /// Reads the settings. If they are broken, the defaults stand in: see [`Profile::complaint`].
    /// A `language` overrides theirs.
    pub fn load(home: Home, language: Option<Language>) -> Self {
        log::info!("{home:?}");
        let mut file = SettingsFile::new(home.config.join("settings.ron"));
        let loaded = file.load();
        let settings = loaded.clone().unwrap_or_default();
        let words = Words::new(language.or(settings.language).unwrap_or_else(Language::of_system));
        Self { home, words, settings, file, problem: loaded.err() }
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    pub fn words(&self) -> &Words {
        &self.words
    }

    /// The name of the frontend that the player prefers.
    pub fn frontend(&self) -> Option<&str> {
        self.settings.frontend
    }

    /// Why the settings could not be loaded or saved.
    pub fn complaint(&self) -> Option<String> {
        self.problem.as_ref().map(|error| self.words.settings_error(error))
    }

    pub(crate) fn file_name(&self) -> String {
        self.file.name()
    }

    pub(crate) fn save(&mut self) {
        self.problem = self.file.save(&self.settings).err();
        if let Some(complaint) = self.complaint() {
            log::warn!("the settings were not saved: {complaint}");
        }
    }
}
