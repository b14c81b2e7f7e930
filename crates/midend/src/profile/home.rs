//! Where a player's files are.

use std::path::{Path, PathBuf};

/// The folders for a player's configuration and for their games. Neither needs to exist.
#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
}

impl Home {
    /// Keeps everything in one folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        Self::split(folder.clone(), folder)
    }

    pub(crate) fn split(config: PathBuf, data: PathBuf) -> Self {
        Self { config, data }
    }

    /// Returns the path of the player's own levels.
    pub fn levels_file(&self) -> PathBuf {
        self.config.join("levels.ron")
    }

    pub(super) fn settings_file(&self) -> PathBuf {
        self.config.join("settings.ron")
    }

    /// Returns the folder into which the Save button puts replays.
    pub(crate) fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    /// Returns the folder in which games are kept.
    pub fn data(&self) -> &Path {
        &self.data
    }
}
