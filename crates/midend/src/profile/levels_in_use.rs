//! The list of levels, kept in step with its file.

use std::{
    path::PathBuf,
    time::{Duration, SystemTime},
};

use levels::{Level, LevelList, Shelf};
use store::RulesKey;
use web_time::Instant;

use crate::host::{Host, Lane, Task};

const LOOK_EVERY: Duration = Duration::from_millis(250);

pub(crate) struct LevelsInUse {
    shelf: Shelf,
    list: LevelList,
    /// One for each level, because hashing a large shape is too slow for every frame.
    keys: Vec<RulesKey>,
    error: Option<levels::Error>,
    revision: Option<(PathBuf, SystemTime, u64)>,
    looked: Option<Instant>,
}

impl LevelsInUse {
    /// If the file is broken, the built-in levels stand in until it is mended.
    pub(crate) fn new(shelf: Shelf) -> Result<Self, levels::Error> {
        let revision = shelf.revision();
        let (list, error) = match shelf.load() {
            Ok(list) => (list, None),
            Err(error) => (shelf.built_in()?, Some(error)),
        };
        Ok(Self { shelf, keys: keys_of(&list), list, error, revision, looked: None })
    }

    /// The last list that was good.
    pub(crate) fn list(&self) -> &LevelList {
        &self.list
    }

    /// What the records know the level at `index` by.
    pub(crate) fn key(&self, index: usize) -> RulesKey {
        self.keys[index]
    }

    /// The first level that has these rules.
    pub(crate) fn with_key(&self, key: RulesKey) -> Option<&Level> {
        self.keys.iter().position(|&known| known == key).map(|index| &self.list.levels[index])
    }

    pub(crate) fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    /// What is wrong with the file now.
    pub(crate) fn error(&self) -> Option<&levels::Error> {
        self.error.as_ref()
    }

    /// Runs a change to the file, which gives that file's path.
    pub(crate) fn change(
        &self,
        host: &dyn Host,
        change: impl FnOnce(&Shelf) -> Result<PathBuf, levels::Error> + Send + 'static,
    ) -> Task<Result<PathBuf, levels::Error>> {
        let shelf = self.shelf.clone();
        Task::start_uncancellable(host, Lane::Profile, move || {
            change(&shelf).inspect_err(|error| log::warn!("the levels were not changed: {error}"))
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
        if self.shelf.revision() == self.revision {
            return false;
        }
        self.reload();
        true
    }

    /// Reads the file even if it seems the same, as it may after a quick change of one digit.
    pub(crate) fn reload(&mut self) {
        self.revision = self.shelf.revision();
        match self.shelf.load() {
            Ok(list) => {
                self.keys = keys_of(&list);
                self.list = list;
                self.error = None;
            }
            Err(error) => {
                log::warn!("the levels were not reloaded: {error}");
                self.error = Some(error);
            }
        }
    }
}

fn keys_of(list: &LevelList) -> Vec<RulesKey> {
    list.levels.iter().map(|level| RulesKey::of(level.rules())).collect()
}
