//! Tells what other running copies of the program are doing with the unfinished games.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use files::Storage;

use crate::{Store, error::tolerate, journal::id_of, shelves::PLAYING};

/// The folder of marks. A mark is an empty file, such as `ID.web`, that names a game's frontend.
/// The game's own file cannot say that, because Windows lets nobody read a file that is locked.
const OPEN: &str = "open";

/// Tells other copies where a game is open, until this is dropped.
pub struct OpenMark {
    storage: Arc<dyn Storage>,
    path: PathBuf,
}

/// A stamp says enough about the folder to tell, without reading a game, whether a menu is stale.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct FolderStamp {
    /// The id and the length of each unfinished game that is free to be resumed.
    games: Vec<(String, Option<u64>)>,
    history_length: Option<u64>,
    /// How many games are marked as open.
    marks: usize,
}

impl Drop for OpenMark {
    fn drop(&mut self) {
        tolerate(self.storage.remove(&self.path), "removing", &self.path);
    }
}

impl Store {
    /// Marks a game that this process holds as open in `frontend`. If that fails, other copies can
    /// still tell that the game is open, but not where.
    pub fn mark_open(&self, id: &str, frontend: &'static str) -> Option<OpenMark> {
        self.remove_marks(|marked| marked == id);
        let path = self.file_on(OPEN, id).with_extension(frontend);
        self.storage.create(&path, b"").ok()?;
        Some(OpenMark { storage: self.storage.clone(), path })
    }

    /// Returns whether the game with this id is marked as open in `frontend`.
    pub fn is_open_in(&self, id: &str, frontend: &str) -> bool {
        self.storage.exists(&self.file_on(OPEN, id).with_extension(frontend))
    }

    /// Returns whether a running process, which may be this one, has the unfinished game with this id.
    pub fn is_held(&self, id: &str) -> bool {
        let path = self.file_on(PLAYING, id);
        matches!(self.storage.claim(&path), Ok(None)) && self.storage.exists(&path)
    }

    /// Returns the length of an unfinished game's file, which grows whenever a copy plays on.
    pub fn length_of_unfinished(&self, id: &str) -> Option<u64> {
        self.length_of(&self.file_on(PLAYING, id))
    }

    /// Returns the folder's stamp. `held` are the games that were held at the last
    /// [glance](Store::glance). Only those are tried again, because trying a free game could keep
    /// another copy from resuming it.
    pub fn stamp(&self, held: &[String]) -> FolderStamp {
        let mut ids = self.ids_on(PLAYING).unwrap_or_default();
        ids.retain(|id| !(held.contains(id) && self.is_held(id)));
        ids.sort_unstable();
        let with_length = |id: String| {
            let length = self.length_of_unfinished(&id);
            (id, length)
        };
        FolderStamp {
            games: ids.into_iter().map(with_length).collect(),
            marks: self.marks().len(),
            history_length: self.length_of(&self.history_file()),
        }
    }

    /// Removes the marks of games that are not `held`, which a copy leaves behind if it is killed.
    pub(crate) fn remove_marks_but_for(&self, held: &[String]) {
        self.remove_marks(|marked| held.iter().all(|id| id != marked));
    }

    fn remove_marks(&self, is_stale: impl Fn(&str) -> bool) {
        for mark in self.marks() {
            if is_stale(id_of(&mark)) {
                tolerate(self.storage.remove(&mark), "removing", &mark);
            }
        }
    }

    fn marks(&self) -> Vec<PathBuf> {
        self.storage.list(&self.folder.join(OPEN)).unwrap_or_default()
    }

    fn length_of(&self, path: &Path) -> Option<u64> {
        self.storage.inspect(path).ok().map(|file| file.length)
    }
}
