//! Adds games that were played elsewhere, each once.

mod identity;
mod known;
mod mark;
mod unfinished;

use engine::State;
use files::Claim;
use identity::{Identity, continues};
use known::{KnownGames, load_if_whole};
pub use mark::ImportMark;
use replay::{Log, Playback};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    Entry, Error, GameFile, Store,
    error::{InFile, tolerate},
    index,
    order::{self, Sequence},
    shelves::{GAMES, PLAYING},
};

/// Adds games to a store. [`Importer::finish`] puts them in the index.
pub struct Importer {
    store: Store,
    known: KnownGames,
    /// The games that have been added, and that the index lacks.
    unlisted: Vec<Entry>,
    /// The games of each history that is being imported, by the names that they had there.
    sequences: Vec<Sequence>,
    /// The id of each game that is kept here under an id other than its name, by that name.
    renamed: FxHashMap<String, String>,
}

/// What became of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Imported {
    /// The game is new, or has got further than it had here.
    Added,
    /// The store has the game already.
    AlreadyThere,
    /// No cell was opened in the game, so it is not worth keeping.
    NotBegun,
}

impl Store {
    /// Makes an importer. `history` must be this store's own.
    pub fn importer(&self, history: &[Entry]) -> Importer {
        let mut known = KnownGames::default();
        history.iter().for_each(|game| known.remember(game));
        Importer {
            store: self.clone(),
            known,
            unlisted: Vec::new(),
            sequences: Vec::new(),
            renamed: FxHashMap::default(),
        }
    }
}

impl Importer {
    /// Says in what order the games of these names ended on the device that they come from. They
    /// keep that order here, and so their streaks, even if that device's clock was set back.
    pub fn keep_order(&mut self, names: Vec<String>) {
        self.sequences.push(names);
    }

    /// Adds a game that has ended. `name` is its file's, without the extension. If that is an id,
    /// the game keeps it.
    ///
    /// A call that fails has added nothing to the count of games, and can be made again.
    pub fn add(&mut self, log: &Log, name: &str) -> Result<Imported, Error> {
        let end = Playback::end(log);
        if end.game().state() == State::Ready {
            return Ok(Imported::NotBegun);
        }
        let game = Identity::of(log, name);

        let index = self.claim_index()?;
        let game = self.under_usable_id(game)?;
        let entry = Entry::of(&game.id, log, &end);
        let same_games = self.known.same_as(&game, &entry, &self.store)?;
        let is_new = !self.has_file(&game.id)
            && !self.has_file(&game.content_id)
            && same_games.iter().all(|kept| kept.is_copy_of(&game));
        if is_new {
            let path = self.store.file_on(GAMES, &game.id);
            self.store.storage.replace(&path, &GameFile::write(log)).in_file(path)?;
            self.known.remember(&entry);
            self.unlisted.push(entry);
        }

        let kept_id = same_games.first().filter(|_| !is_new).map_or(&game.id, |kept| &kept.id);
        if kept_id != name {
            self.renamed.insert(name.into(), kept_id.clone());
        }

        for copy in same_games.iter().filter(|kept| kept.is_copy_of(&game)) {
            self.remove(copy, &*index)?;
        }
        self.remove_earlier_stage(&game.id, log);
        Ok(if is_new && same_games.is_empty() { Imported::Added } else { Imported::AlreadyThere })
    }

    /// Puts the added games into the index. If this fails or is never called, the index is mended
    /// when it is next read.
    pub fn finish(&mut self) -> Result<(), Error> {
        let games = std::mem::take(&mut self.unlisted);
        if games.is_empty() {
            return Ok(());
        }
        let mut sequences = std::mem::take(&mut self.sequences);
        for name in sequences.iter_mut().flatten() {
            if let Some(id) = self.renamed.get(name) {
                name.clone_from(id);
            }
        }

        self.store.change_index(|entries| {
            // A look at the records in the meantime has listed these games, but only by their dates.
            let added: FxHashSet<&str> = games.iter().map(|game| &*game.id).collect();
            entries.retain(|entry| !added.contains(entry.id.as_str()));
            order::merge(entries, games, &sequences);
        })
    }

    /// Claims the index. No other import can add a game meanwhile, so no game is counted twice.
    fn claim_index(&self) -> Result<Box<dyn Claim>, Error> {
        let path = self.store.history_file();
        self.store.storage.claim_when_free(&path).in_file(path)
    }

    fn has_file(&self, id: &str) -> bool {
        self.store.storage.exists(&self.store.file_on(GAMES, id))
    }

    /// Gives a game its content's id if a different game here has its own. An unfinished game that
    /// was moved may have ended one way here, and another way there.
    fn under_usable_id(&self, game: Identity) -> Result<Identity, Error> {
        if !self.has_file(&game.id) {
            return Ok(game);
        }
        let kept = load_if_whole(&self.store, &game.id)?;
        if kept.is_some_and(|kept| Identity::of(&kept, &game.id).is_same_game(&game)) {
            return Ok(game);
        }
        Ok(game.clone().under_id(&game.content_id))
    }

    /// Removes a past game. Its entry goes first, since the index mends itself from the files and
    /// not the other way round.
    fn remove(&mut self, game: &Identity, index: &dyn Claim) -> Result<(), Error> {
        let unlist = |entries: &mut Vec<Entry>| entries.retain(|entry| entry.id != game.id);
        let history = self.store.history_file();
        index::rewrite(self.store.storage(), &history, index, unlist).in_file(&history)?;

        let path = self.store.file_on(GAMES, &game.id);
        self.store.storage.remove(&path).in_file(path)?;
        unlist(&mut self.unlisted);
        self.known.forget(game);
        Ok(())
    }

    /// Removes an unfinished game that was left here and has since ended elsewhere.
    fn remove_earlier_stage(&self, id: &str, finished: &Log) {
        let path = self.store.file_on(PLAYING, id);
        if self.store.storage.exists(&path)
            && let Some((_journal, log)) = self.store.claim(id, &mut Vec::new())
            && continues(finished, &log)
        {
            // The next import of the same game tries again.
            tolerate(self.store.storage.remove(&path), "removing", &path);
        }
    }
}
