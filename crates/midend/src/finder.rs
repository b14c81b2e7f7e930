//! Finds a game by what a player calls it.

use std::{fs::File, path::Path};

use replay::{ImportError, Log};
use store::{Problem, Store};

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FindError {
    #[error("no game has been finished yet")]
    NoGames,
    #[error("{0}: there is no such file, and no game in the history has this id")]
    Unknown(String),
    #[error("{0}: {1}")]
    Unreadable(String, textfile::FormProblem),
    #[error("{0}: {1}")]
    Import(String, ImportError),
    #[error(transparent)]
    Store(store::Error),
}

/// `name` is `last`, a replay file, or an id from the history.
pub fn find_game(store: &Store, name: &Path) -> Result<Log, FindError> {
    let shown = textfile::printable(&name.to_string_lossy(), 1000);
    if shown == "last" {
        let last = store.history().entries.pop().ok_or(FindError::NoGames)?;
        return store.load(&last.id).map_err(FindError::Store);
    }
    if !name.exists() {
        return store.load(&shown.to_lowercase()).map_err(|error| match error.problem {
            Problem::NoSuchGame => FindError::Unknown(shown),
            _ => FindError::Store(error),
        });
    }
    let bytes = File::open(name)
        .map_err(Into::into)
        .and_then(|file| textfile::read_bytes(file, replay::MAX_FILE_BYTES));
    let bytes = bytes.map_err(|problem| FindError::Unreadable(shown.clone(), problem))?;
    replay::import(&bytes).map_err(|error| FindError::Import(shown, error))
}
