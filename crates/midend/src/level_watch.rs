//! The list of levels, kept in step with its file.

use std::{
    path::PathBuf,
    time::{Duration, Instant, SystemTime},
};

use levels::{LevelList, Shelf};

const LOOK_EVERY: Duration = Duration::from_millis(250);

pub(crate) struct LevelWatch {
    pub(crate) shelf: Shelf,
    /// The last list that was good.
    pub(crate) list: LevelList,
    /// What is wrong with the file now.
    pub(crate) error: Option<levels::Error>,
    revision: Option<(PathBuf, SystemTime, u64)>,
    looked: Option<Instant>,
}

impl LevelWatch {
    pub(crate) fn new(shelf: Shelf) -> Result<Self, levels::Error> {
        let revision = shelf.revision();
        Ok(Self { list: shelf.load()?, shelf, error: None, revision, looked: None })
    }

    /// Reloads now and then, and says whether the file changed.
    pub(crate) fn poll(&mut self, now: Instant) -> bool {
        if self.looked.is_some_and(|looked| now < looked + LOOK_EVERY) {
            return false;
        }
        self.looked = Some(now);
        self.refresh()
    }

    pub(crate) fn refresh(&mut self) -> bool {
        let revision = self.shelf.revision();
        let changed = revision != self.revision;
        if changed {
            self.revision = revision;
            self.error = self.shelf.load().map(|list| self.list = list).err();
            if let Some(error) = &self.error {
                log::warn!("the levels were not reloaded: {error}");
            }
        }
        changed
    }
}
