//! A game's file is on one of two shelves, which are folders. It is in `playing` until the game
//! ends, and then in `games`, with a line in the history.

use std::{
    io::{self, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use engine::Seed;
pub(crate) use files::is_absent;
use files::{Disk, Storage};
use replay::Log;

use crate::{
    Error, GameFile, Journal, Practice, Problem,
    error::InFile,
    id,
    journal::{MAX_BYTES, check_length, id_of},
};

pub(crate) const PLAYING: &str = "playing";
pub(crate) const GAMES: &str = "games";

/// A store is a folder of games. It holds nothing open, so it is cheap to clone.
#[derive(Clone, Debug)]
pub struct Store {
    pub(crate) storage: Arc<dyn Storage>,
    pub(crate) folder: PathBuf,
}

impl Store {
    /// Opens the store in a folder on the disk. The folder is made when it is first needed.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self::on(Arc::new(Disk), folder)
    }

    /// Opens the store in a folder of any storage.
    pub fn on(storage: Arc<dyn Storage>, folder: impl Into<PathBuf>) -> Self {
        Self { storage, folder: folder.into() }
    }

    /// Returns the storage that holds the store's files.
    pub fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    /// Returns a journal for a new game, whose id is drawn from `seed`. The game's file is made by
    /// the first [`Journal::append`].
    pub fn begin(&self, log: &Log, seed: Seed) -> Journal {
        Journal::new(self.storage.clone(), self.file_on(PLAYING, &id::from_seed(seed)), log)
    }

    /// Returns the replay of a game in the history, if its file is whole.
    pub fn load(&self, id: &str) -> Result<Log, Error> {
        self.salvage(id)?.into_whole()
    }

    /// Returns all that can be read of a game in the history.
    pub fn salvage(&self, id: &str) -> Result<GameFile, Error> {
        let path = self.file_on(GAMES, id);
        if !id::is_valid(id) {
            return Err(Problem::NoSuchGame).in_file(path);
        }
        let bytes = match self.read_file(&path) {
            Err(error) if is_absent(&error) => return Err(Problem::NoSuchGame).in_file(path),
            bytes => bytes.in_file(&path)?,
        };
        let mut game = GameFile::read(&path, &bytes)?;
        if !game.is_sealed && game.damage.is_none() {
            // A past game has lost its end.
            let line = bytes.split(|&byte| byte == b'\n').count();
            game.damage = Some(Error { file: path, problem: Problem::CutShort { line } });
        }
        Ok(game)
    }

    pub(crate) fn read_file(&self, path: &Path) -> io::Result<Vec<u8>> {
        check_length(self.storage.inspect(path)?.length)?;
        let mut bytes = Vec::new();
        self.storage.read(path)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Returns the ids of the games in [`PLAYING`] or [`GAMES`], in no order.
    pub(crate) fn ids_on(&self, shelf: &str) -> Result<Vec<String>, Error> {
        let folder = self.folder.join(shelf);
        let paths = match self.storage.list(&folder) {
            Err(error) if is_absent(&error) && !self.storage.exists(&folder) => Vec::new(),
            listing => listing.in_file(folder)?,
        };
        let games = paths.iter().filter(|path| path.extension().is_some_and(|end| end == "game"));
        Ok(games.map(|path| id_of(path)).filter(|id| id::is_valid(id)).map(String::from).collect())
    }

    pub(crate) fn history_file(&self) -> PathBuf {
        self.folder.join("history.txt")
    }

    pub(crate) fn practice_file(&self) -> PathBuf {
        self.folder.join(Practice::FILE_NAME)
    }

    pub(crate) fn drafts_file(&self) -> PathBuf {
        self.folder.join("drafts.txt")
    }

    pub(crate) fn file_on(&self, shelf: &str, id: &str) -> PathBuf {
        self.folder.join(shelf).join(format!("{id}.game"))
    }
}
