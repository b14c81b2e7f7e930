//! Clears away the temporary files of processes that were killed as they wrote.

use std::path::Path;

use files::TemporaryFile;

use crate::{
    Store,
    shelves::{GAMES, PLAYING},
};

impl Store {
    /// Removes every temporary file in the store that no running process is writing.
    pub fn remove_leftovers(&self) {
        let storage = self.storage();
        for folder in [self.folder.clone(), self.folder.join("replays")] {
            storage.remove_unclaimed(&folder, TemporaryFile::is_one);
        }
        for shelf in [PLAYING, GAMES] {
            storage.remove_unclaimed(&self.folder.join(shelf), is_leftover_among_games);
        }
    }
}

/// Earlier releases gave their temporary files names that other programs use too. So those names
/// are trusted only in the folders that hold nothing but games.
fn is_leftover_among_games(path: &Path) -> bool {
    let name = path.file_name().and_then(|name| name.to_str()).unwrap_or_default();
    TemporaryFile::is_one(path) || name.starts_with(".tmp") || name.ends_with(".new")
}
