//! Finds a game by what a player calls it.

use std::path::Path;

use files::{Storage, printable_path};
use replay::{ImportError, Log};
use store::{GameFile, Problem, Store};

use crate::host::PastGames;

/// The name of the game that ended last.
const LAST: &str = "last";

/// Why no game was found. Each `String` is the name that was asked for, made safe to show.
#[derive(Debug, thiserror::Error)]
pub enum FindError {
    /// The history is empty, so there is no `last`.
    #[error("no game has been finished yet")]
    NoGames,
    /// The name is neither a file's nor a game's id.
    #[error("{0}: there is no such file, and no game in the history has this id")]
    Unknown(String),
    /// The file cannot be read.
    #[error("{0}: {1}")]
    Unreadable(String, files::FormProblem),
    /// The file is not a replay that can be played.
    #[error("{0}: {1}")]
    Import(String, ImportError),
    /// The game is in the history, but its own file is at fault.
    #[error(transparent)]
    Store(store::Error),
}

/// A game, as far as it could be read.
#[derive(Debug)]
pub struct Found {
    /// The game's moves.
    pub log: Log,
    /// Why the moves stop short, if they do.
    pub damage: Option<store::Error>,
}

/// Finds the game called `name`, which is `last`, a replay file, or an id from the history. A
/// damaged game is an error.
pub fn find_game(store: &Store, name: &Path) -> Result<Log, FindError> {
    let found = salvage_game(store, name)?;
    match found.damage {
        Some(damage) => Err(FindError::Store(damage)),
        None => Ok(found.log),
    }
}

/// Returns the past games that [`find_game`] may read when it looks for this name.
pub fn games_named(name: &Path) -> PastGames {
    match printable_path(name) {
        name if name == LAST => PastGames::All,
        id => PastGames::These(vec![id.to_lowercase()]),
    }
}

/// Does the same as [`find_game`], but takes a damaged game in this program's format as far as it
/// can be read.
pub fn salvage_game(store: &Store, name: &Path) -> Result<Found, FindError> {
    let shown = printable_path(name);
    if shown == LAST {
        let last = store.history().entries.pop().ok_or(FindError::NoGames)?;
        return store.salvage(&last.id).map(Found::from).map_err(FindError::Store);
    }
    if store.storage().inspect(name).is_err() {
        return store.salvage(&shown.to_lowercase()).map(Found::from).map_err(|error| {
            let is_unknown = matches!(error.problem, Problem::NoSuchGame);
            if is_unknown { FindError::Unknown(shown) } else { FindError::Store(error) }
        });
    }
    let bytes = read_file(store.storage(), name)
        .map_err(|problem| FindError::Unreadable(shown, problem))?;
    Found::in_file(name, &bytes)
}

impl Found {
    /// Reads the game in a file's `bytes`, which are in this program's format or in another's.
    pub fn in_file(name: &Path, bytes: &[u8]) -> Result<Self, FindError> {
        if GameFile::is_one(bytes) {
            return GameFile::read(name, bytes).map(Self::from).map_err(FindError::Store);
        }
        let log = replay::import(bytes)
            .map_err(|error| FindError::Import(printable_path(name), error))?;
        Ok(Self { log, damage: None })
    }
}

impl From<GameFile> for Found {
    fn from(file: GameFile) -> Self {
        Self { log: file.log, damage: file.damage }
    }
}

/// Reads a file that the player named, unless it is too large to be a replay.
pub fn read_file(storage: &dyn Storage, name: &Path) -> Result<Vec<u8>, files::FormProblem> {
    files::read_bytes(storage.read(name)?, replay::MAX_FILE_BYTES)
}
