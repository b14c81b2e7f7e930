//! Where games are: in `playing` until they end, then in `games` with a line in the history.

use std::{
    cmp::Reverse,
    io::{self, Read},
    path::PathBuf,
    sync::Arc,
};

use engine::{Dice, Seed, State};
use replay::{Log, Playback};
use storage::{Disk, Storage};

use crate::{
    Entry, Error, History, Journal, Problem,
    error::{InFile, tolerate},
    format,
    history::{self, is_id},
    journal::{MAX_BYTES, check_length},
};

/// No letters that look like digits, and no vowels, so that an id is never a word such as `last`.
const ID_LETTERS: &[u8] = b"bcdfghjkmnpqrstvwxz23456789";
const ID_LENGTH: usize = 9;

/// One folder of games and their history, which several processes may share.
#[derive(Clone, Debug)]
pub struct Store {
    storage: Arc<dyn Storage>,
    folder: PathBuf,
}

/// The games that no running process has.
#[derive(Default)]
#[non_exhaustive]
pub struct Survey {
    /// Best to resume first: those under way, then the latest. They are locked until dropped.
    pub unfinished: Vec<(Journal, Log)>,
    /// The games that could not be read or finished, which keep no other from being found.
    pub problems: Vec<Error>,
}

impl Store {
    /// The folder is made when it is first needed.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self::on(Arc::new(Disk), folder)
    }

    /// The same, in other storage than the disk.
    pub fn on(storage: Arc<dyn Storage>, folder: impl Into<PathBuf>) -> Self {
        Self { storage, folder: folder.into() }
    }

    /// Where its files are.
    pub fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    /// A journal for a new game. Its file is made by the first [`Journal::append`].
    #[cfg(not(target_family = "wasm"))]
    pub fn begin(&self, log: &Log) -> Journal {
        self.begin_with_seed(log, Seed(rand::random()))
    }

    /// The same, with an id that is drawn from `seed`.
    pub fn begin_with_seed(&self, log: &Log, seed: Seed) -> Journal {
        let mut dice = Dice::new(seed);
        // It starts with a letter, so that no spreadsheet takes it for a number.
        let letter =
            |at| char::from(ID_LETTERS[dice.below(if at == 0 { 19 } else { ID_LETTERS.len() })]);
        let id: String = (0..ID_LENGTH).map(letter).collect();
        Journal::new(self.storage.clone(), self.folder.join("playing").join(id + ".game"), log)
    }

    /// Puts a game into the history: as abandoned, if it is not over. One in which nothing was
    /// opened is thrown away. This waits for the disk and for other processes.
    pub fn finish(&self, mut journal: Journal, log: &Log) -> Result<Option<Entry>, Error> {
        let end = Playback::end(log);
        if end.game().state() == State::Ready {
            // If it stays, it is only offered for resuming.
            tolerate(self.storage.remove(&journal.path), "removing", &journal.path);
            return Ok(None);
        }
        // A kill between any two of these steps leaves the game where the next survey finds it.
        journal.seal(log)?;
        let entry = Entry::of(journal.id(), log, &end);
        history::append(self.storage(), &self.history_file(), &entry)
            .in_file(self.history_file())?;
        let kept = self.game_file(&entry.id);
        self.storage.rename(&journal.path, &kept).in_file(kept)?;
        Ok(Some(entry))
    }

    /// Finds the unfinished games, and finishes any whose process died just as they ended.
    pub fn survey(&self) -> Survey {
        let mut survey = Survey::default();
        let mut found = Vec::new();
        for path in self.playing() {
            match Journal::claim(&self.storage, &path).in_file(&path) {
                Ok(Some((journal, log))) => {
                    let state = Playback::end(&log).game().state();
                    if state.is_over() || journal.is_sealed() {
                        survey.problems.extend(self.finish(journal, &log).err());
                    } else {
                        found.push((state, journal, log));
                    }
                }
                Ok(None) => {}
                Err(mut error) => {
                    // Set aside, so that it is reported once, and kept for whoever can mend it.
                    let aside = path.with_extension("damaged");
                    if matches!(error.problem, Problem::Damaged { .. })
                        && self.storage.rename(&path, &aside).is_ok()
                    {
                        error.file = aside;
                    }
                    log::warn!("{error}");
                    survey.problems.push(error);
                }
            }
        }
        found.sort_by_key(|(state, ..)| *state == State::Ready);
        let mut has_untouched = false;
        for (state, journal, log) in found {
            if state == State::Ready
                && log.events.is_empty()
                && std::mem::replace(&mut has_untouched, true)
            {
                survey.problems.extend(self.finish(journal, &log).err());
            } else {
                survey.unfinished.push((journal, log));
            }
        }
        survey
    }

    /// Claims the game that [`Store::survey`] would put first. Unlike that, this finishes nothing,
    /// and so never waits.
    pub fn latest_unfinished(&self) -> Option<(Journal, Log)> {
        let mut not_begun = None;
        for path in self.playing() {
            let Ok(Some((journal, log))) = Journal::claim(&self.storage, &path) else { continue };
            match Playback::end(&log).game().state() {
                State::Playing if !journal.is_sealed() => return Some((journal, log)),
                State::Ready => not_begun = not_begun.or(Some((journal, log))),
                State::Playing | State::Won | State::Lost => {}
            }
        }
        not_begun
    }

    /// Reads it afresh. A missing file is an empty history, and damage is listed in it.
    pub fn history(&self) -> History {
        history::read(self.storage(), &self.history_file())
    }

    /// The replay of a game in the history.
    pub fn load(&self, id: &str) -> Result<Log, Error> {
        let path = self.game_file(id);
        let load = || {
            let details = match self.storage.inspect(&path) {
                _ if !is_id(id) => return Err(Problem::NoSuchGame),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    return Err(Problem::NoSuchGame);
                }
                details => details?,
            };
            check_length(details.length)?;
            let mut bytes = Vec::new();
            self.storage.read(&path)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
            let (log, pen, _) = format::read(&bytes)?;
            let line = bytes.split(|&byte| byte == b'\n').count();
            if pen.is_sealed { Ok(log) } else { Err(Problem::Damaged { line }) }
        };
        load().in_file(&path)
    }

    /// The latest first.
    fn playing(&self) -> Vec<PathBuf> {
        let is_game = |path: &PathBuf| {
            path.extension().is_some_and(|extension| extension == "game")
                && path.file_stem().and_then(|stem| stem.to_str()).is_some_and(is_id)
        };
        let folder = self.folder.join("playing");
        let listing = self.storage.list(&folder);
        if self.storage.exists(&folder) {
            tolerate(listing.as_ref(), "listing", &folder);
        }
        let mut paths = listing.unwrap_or_default();
        paths.retain(is_game);
        paths.sort_by_cached_key(|path| {
            Reverse(self.storage.inspect(path).ok().map(|file| file.modified))
        });
        paths
    }

    fn history_file(&self) -> PathBuf {
        self.folder.join("history.txt")
    }

    fn game_file(&self, id: &str) -> PathBuf {
        self.folder.join("games").join(format!("{id}.game"))
    }
}
