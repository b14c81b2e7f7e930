//! Finds a game by what a player calls it.

use std::path::Path;

use replay::{ImportError, Log};
use store::{Problem, Store};

/// Why no game was found. Each `String` is the name that was asked for, made safe to show.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FindError {
    /// The history is empty, so there is no `last`.
    #[error("no game has been finished yet")]
    NoGames,
    /// It is neither a file nor an id.
    #[error("{0}: there is no such file, and no game in the history has this id")]
    Unknown(String),
    /// The file cannot be read.
    #[error("{0}: {1}")]
    Unreadable(String, textfile::FormProblem),
    /// The file is not a replay that can be played.
    #[error("{0}: {1}")]
    Import(String, ImportError),
    /// The game is in the history, but its own file is at fault.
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
    if store.storage().inspect(name).is_err() {
        return store.load(&shown.to_lowercase()).map_err(|error| {
            let is_unknown = matches!(error.problem, Problem::NoSuchGame);
            if is_unknown { FindError::Unknown(shown) } else { FindError::Store(error) }
        });
    }
    let bytes = store
        .storage()
        .read(name)
        .map_err(Into::into)
        .and_then(|file| textfile::read_bytes(file, replay::MAX_FILE_BYTES));
    let bytes = bytes.map_err(|problem| FindError::Unreadable(shown.clone(), problem))?;
    replay::import(&bytes).map_err(|error| FindError::Import(shown, error))
}
