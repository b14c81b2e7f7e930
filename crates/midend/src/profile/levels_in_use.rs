//! The list of levels, kept in step with its file.

use std::{
    path::PathBuf,
    time::{Duration, SystemTime},
};

use levels::{Level, LevelList, Shelf};
use web_time::Instant;

use crate::host::{Host, Lane, Task};

const LOOK_EVERY: Duration = Duration::from_millis(250);

pub(crate) struct LevelsInUse {
    shelf: Shelf,
    list: LevelList,
    error: Option<levels::Error>,
    revision: Option<(PathBuf, SystemTime, u64)>,
    looked: Option<Instant>,
}

impl LevelsInUse {
    pub(crate) fn new(shelf: Shelf) -> Result<Self, levels::Error> {
        let revision = shelf.revision();
        Ok(Self { list: shelf.load()?, shelf, error: None, revision, looked: None })
    }

    /// The last list that was good.
    pub(crate) fn list(&self) -> &LevelList {
        &self.list
    }

    /// What is wrong with the file now.
    pub(crate) fn error(&self) -> Option<&levels::Error> {
        self.error.as_ref()
    }

    /// Appends a level to the file, and gives that file's path.
    pub(crate) fn add(
        &self,
        level: Level,
        host: &dyn Host,
    ) -> Task<Result<PathBuf, levels::Error>> {
        let shelf = self.shelf.clone();
        Task::start_uncancellable(host, Lane::Profile, move || {
            shelf.add(&level).inspect_err(|error| log::warn!("a level was not added: {error}"))
        })
    }

    /// Refreshes now and then, and says whether the file changed.
    pub(crate) fn poll(&mut self, now: Instant) -> bool {
        if self.looked.is_some_and(|looked| now < looked + LOOK_EVERY) {
            return false;
        }
        self.looked = Some(now);
        self.refresh()
    }

    pub(crate) fn refresh(&mut self) -> bool {
        let revision = self.shelf.revision();
        if revision == self.revision {
            return false;
        }
        self.revision = revision;
        match self.shelf.load() {
            Ok(list) => {
                self.list = list;
                self.error = None;
            }
            Err(error) => {
                log::warn!("the levels were not reloaded: {error}");
                self.error = Some(error);
            }
        }
        true
    }
}
