//! Where games are: in `playing` until they end, then in `games` with a line in the history.

use std::{
    cmp::Reverse,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use engine::State;
use replay::{Log, Playback};

use crate::{
    Entry, Error, History, Journal, Problem,
    error::{InFile, tolerate},
    format,
    history::{self, is_id},
    journal::read_all,
};

/// No letters that look like digits, and no vowels, so that an id is never a word such as `last`.
const ID_LETTERS: &[u8] = b"bcdfghjkmnpqrstvwxz23456789";
const ID_LENGTH: usize = 9;

#[derive(Clone, Debug)]
pub struct Store {
    folder: PathBuf,
}

/// The games that no running process has.
#[derive(Default)]
#[non_exhaustive]
pub struct Survey {
    /// Best to resume first: those under way, then the latest. They are locked until dropped.
    pub unfinished: Vec<(Journal, Log)>,
    pub problems: Vec<Error>,
}

impl Store {
    /// The folder is made when it is first needed.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into() }
    }

    /// A journal for a new game. Its file is made by the first [`Journal::append`].
    pub fn begin(&self, log: &Log) -> Journal {
        // It starts with a letter, so that no spreadsheet takes it for a number.
        let letter = |at| {
            char::from(
                ID_LETTERS[rand::random_range(0..if at == 0 { 19 } else { ID_LETTERS.len() })],
            )
        };
        let id: String = (0..ID_LENGTH).map(letter).collect();
        Journal::new(self.folder.join("playing").join(id + ".game"), log)
    }

    /// Puts a game into the history: as abandoned, if it is not over. One in which nothing was
    /// opened is thrown away. This waits for the disk and for other processes.
    pub fn finish(&self, mut journal: Journal, log: &Log) -> Result<Option<Entry>, Error> {
        let end = Playback::end(log);
        if end.game().state() == State::Ready {
            // If it stays, it is only offered for resuming.
            tolerate(fs::remove_file(&journal.path), "removing", &journal.path);
            return Ok(None);
        }
        // A kill between any two of these steps leaves the game where the next survey finds it.
        journal.seal(log)?;
        let entry = Entry::of(journal.id(), log, &end);
        history::append(&self.history_file(), &entry).in_file(self.history_file())?;
        let kept = self.game_file(&entry.id);
        fs::create_dir_all(self.folder.join("games"))
            .and_then(|()| fs::rename(&journal.path, &kept))
            .in_file(kept)?;
        Ok(Some(entry))
    }

    /// Finds the unfinished games, and finishes any whose process died just as they ended.
    pub fn survey(&self) -> Survey {
        let mut survey = Survey::default();
        let mut found = Vec::new();
        for path in self.playing() {
            match Journal::claim(&path).in_file(&path) {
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
                        && fs::rename(&path, &aside).is_ok()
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

    pub fn history(&self) -> History {
        history::read(&self.history_file())
    }

    /// The replay of a game in the history.
    pub fn load(&self, id: &str) -> Result<Log, Error> {
        let path = self.game_file(id);
        let load = || {
            let file =
                if is_id(id) { File::open(&path) } else { Err(io::ErrorKind::NotFound.into()) };
            let bytes = match file {
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    return Err(Problem::NoSuchGame);
                }
                file => read_all(&file?)?,
            };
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
        let listing = fs::read_dir(&folder);
        if folder.exists() {
            tolerate(listing.as_ref(), "listing", &folder);
        }
        let entries = listing.into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(is_game).collect();
        let changed = |path: &Path| path.metadata().and_then(|about| about.modified()).ok();
        paths.sort_by_cached_key(|path| Reverse(changed(path)));
        paths
    }

    fn history_file(&self) -> PathBuf {
        self.folder.join("history.txt")
    }

    fn game_file(&self, id: &str) -> PathBuf {
        self.folder.join("games").join(format!("{id}.game"))
    }
}
