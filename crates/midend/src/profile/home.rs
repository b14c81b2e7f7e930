//! Where a player's files are.

use std::path::{Path, PathBuf};

/// Where a player's files are. Neither folder needs to exist.
#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
}

impl Home {
    /// Everything in one folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        Self::split(folder.clone(), folder)
    }

    pub(crate) fn split(config: PathBuf, data: PathBuf) -> Self {
        Self { config, data }
    }

    /// The player's own levels.
    pub fn levels_file(&self) -> PathBuf {
        self.config.join("levels.ron")
    }

    pub(super) fn settings_file(&self) -> PathBuf {
        self.config.join("settings.ron")
    }

    /// Where the Save button puts replays.
    pub(crate) fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    /// Where games are kept.
    pub fn data(&self) -> &Path {
        &self.data
    }
}
