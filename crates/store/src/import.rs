//! Adding games that were played elsewhere, each once.

use engine::State;
use replay::{Log, Origin, Playback};
use rustc_hash::FxHashMap;

use crate::{Entry, Error, GameFile, Store, error::InFile, id, shelves::GAMES};

/// Adds games to a store. [`Importer::finish`] puts them in the index.
pub struct Importer<'a> {
    pub(crate) store: &'a Store,
    /// The ids of the games that the store has, by their dates.
    known: FxHashMap<u64, Vec<String>>,
    added: Vec<Entry>,
}

/// What became of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Imported {
    /// It is new.
    Added,
    /// The store has it already.
    AlreadyThere,
    /// No cell was opened in it.
    NotBegun,
}

impl Store {
    /// `history` is this store's own.
    pub fn importer(&self, history: &[Entry]) -> Importer<'_> {
        let mut importer = Importer { store: self, known: FxHashMap::default(), added: Vec::new() };
        history.iter().for_each(|entry| importer.remember(entry));
        importer
    }
}

impl Importer<'_> {
    /// `name` is its file's, without the extension. If that is an id, the game keeps it.
    pub fn add(&mut self, log: &Log, name: &str) -> Result<Imported, Error> {
        let end = Playback::end(log);
        if end.game().state() == State::Ready {
            return Ok(Imported::NotBegun);
        }
        let Some(id) = self.new_id(log, name) else { return Ok(Imported::AlreadyThere) };
        let path = self.store.file_on(GAMES, &id);
        self.store.storage.replace(&path, &GameFile::write(log)).in_file(path)?;
        let entry = Entry::of(&id, log, &end);
        self.remember(&entry);
        self.added.push(entry);
        Ok(Imported::Added)
    }

    /// If this fails or is never called, the index is mended when it is next read.
    pub fn finish(self) -> Result<(), Error> {
        if self.added.is_empty() { Ok(()) } else { self.store.add_to_index(self.added) }
    }

    /// `None` if the store has the game.
    fn new_id(&self, log: &Log, name: &str) -> Option<String> {
        let is_taken = |id: &str| self.store.storage.exists(&self.store.file_on(GAMES, id));
        let is_it = |id: &str| self.store.load(id).is_ok_and(|kept| kept == *log);
        let by_content = id::from_content(&GameFile::write(&without_labels(log)));
        if is_taken(&by_content) {
            return None;
        }
        // Two games may be alike to the millisecond, so an id is believed before the content is.
        if id::is_generated(name) && !is_taken(name) {
            return Some(name.into());
        }
        let same_date = self.known.get(&log.dealt_ms).into_iter().flatten();
        let is_there = is_it(name) || same_date.map(String::as_str).any(is_it);
        (!is_there).then_some(by_content)
    }

    fn remember(&mut self, entry: &Entry) {
        self.known.entry(entry.dealt_ms).or_default().push(entry.id.clone());
    }
}

/// Another program's replay may be given its level and its date by whoever imports it.
fn without_labels(log: &Log) -> Log {
    let mut log = log.clone();
    if log.origin == Origin::Import {
        log.level.clear();
        log.dealt_ms = 0;
    }
    log
}
