//! From the end of a game to its place in the history. Any step may fail, and be tried again.

use std::io;

use engine::State;
use replay::{Log, Playback};

use crate::{
    Entry, Error, Journal, Store,
    error::{InFile, tolerate},
    id, index,
    shelves::{GAMES, PLAYING, is_absent},
};

/// Games that share one append to the history.
const BATCH: usize = 256;

/// A game on its way into the history. Once its file is written, it holds nothing open.
pub struct Ended(Stage);

enum Stage {
    /// It is given up, and has yet to be read.
    Unread {
        id: String,
    },
    Unwritten {
        journal: Box<Journal>,
        entry: Entry,
    },
    Unsynced {
        entry: Entry,
        has_failed: bool,
    },
    Unlisted(Entry),
    Unmoved(Entry),
    Done,
}

impl Ended {
    /// The unfinished game with this id, given up. It is spared if a process has it by then.
    pub fn abandoning(id: String) -> Self {
        Self(Stage::Unread { id })
    }
}

impl Store {
    /// Puts a game into the history: as abandoned, if it is not over. One in which nothing was
    /// opened is thrown away. This waits for the disk and for other processes.
    pub fn finish(&self, journal: Journal, log: &Log) -> Result<Option<Entry>, Error> {
        let end = Playback::end(log);
        let entry =
            (end.game().state() != State::Ready).then(|| Entry::of(journal.id(), log, &end));
        self.enter(&mut Vec::from_iter(self.end(journal, log, &end)))?;
        Ok(entry)
    }

    /// The half of [`Store::finish`] that never waits. `end` is the playback of the whole `log`.
    pub fn end(&self, mut journal: Journal, log: &Log, end: &Playback) -> Option<Ended> {
        if end.game().state() == State::Ready {
            // If it stays, it is only offered for resuming.
            tolerate(self.storage.remove(&journal.path), "removing", &journal.path);
            return None;
        }
        let entry = Entry::of(journal.id(), log, end);
        journal.seal(log);
        Some(Ended(match journal.flush() {
            Ok(()) => Stage::Unsynced { entry, has_failed: journal.has_failed_to_sync() },
            Err(_) => Stage::Unwritten { journal: Box::new(journal), entry },
        }))
    }

    /// The half that waits. It takes from `games` those that are done, in order; after an error,
    /// call it again with the rest. A kill at any point leaves each where a survey finds it.
    pub fn enter(&self, games: &mut Vec<Ended>) -> Result<(), Error> {
        let outcome = games.chunks_mut(BATCH).try_for_each(|batch| self.enter_batch(batch));
        games.retain(|game| !matches!(game.0, Stage::Done));
        outcome
    }

    fn enter_batch(&self, games: &mut [Ended]) -> Result<(), Error> {
        let secured = games.iter_mut().try_for_each(|game| self.secure(&mut game.0));

        let unlisted = games.iter().filter_map(|game| match &game.0 {
            Stage::Unlisted(entry) => Some(entry),
            _ => None,
        });
        let history = self.history_file();
        index::append(self.storage(), &history, &Vec::from_iter(unlisted)).in_file(history)?;
        for Ended(stage) in games.iter_mut() {
            if let Stage::Unlisted(entry) = stage {
                *stage = Stage::Unmoved(entry.clone());
            }
        }

        for Ended(stage) in games {
            if let Stage::Unmoved(entry) = stage {
                let kept = self.file_on(GAMES, &entry.id);
                match self.storage.rename(&self.file_on(PLAYING, &entry.id), &kept) {
                    // Another process has found it, and done the same.
                    Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                    moved => moved.in_file(kept)?,
                }
                *stage = Stage::Done;
            }
        }
        secured
    }

    /// Goes on until the game's own file would survive a power cut.
    fn secure(&self, stage: &mut Stage) -> Result<(), Error> {
        loop {
            *stage = match stage {
                Stage::Unread { id } => {
                    let claimed = self.claim(id, &mut Vec::new());
                    let ended = claimed
                        .and_then(|(journal, log)| self.end(journal, &log, &Playback::end(&log)));
                    ended.map_or(Stage::Done, |ended| ended.0)
                }
                Stage::Unwritten { journal, entry } => {
                    journal.flush().in_file(&journal.path)?;
                    Stage::Unsynced {
                        entry: entry.clone(),
                        has_failed: journal.has_failed_to_sync(),
                    }
                }
                Stage::Unsynced { entry, has_failed } => {
                    let synced = self.sync(entry, *has_failed);
                    *has_failed |= synced.is_err();
                    match synced {
                        Ok(()) => Stage::Unlisted(entry.clone()),
                        Err(error) if is_absent(&error) => Stage::Done,
                        Err(error) => return Err(error).in_file(self.file_on(PLAYING, &entry.id)),
                    }
                }
                Stage::Unlisted(_) | Stage::Unmoved(_) | Stage::Done => return Ok(()),
            };
        }
    }

    fn sync(&self, entry: &mut Entry, has_failed: bool) -> io::Result<()> {
        self.avoid_clash(entry)?;
        let path = self.file_on(PLAYING, &entry.id);
        // After a failure, a system may report success for pages that it has dropped.
        if has_failed {
            return self.storage.replace(&path, &self.read_file(&path)?);
        }
        // If another process has it, that one is entering it too.
        self.storage.claim(&path)?.map_or(Ok(()), |file| file.sync())
    }

    /// A copied folder can bring back an unfinished game that has since ended another way.
    fn avoid_clash(&self, entry: &mut Entry) -> io::Result<()> {
        let (path, kept) = (self.file_on(PLAYING, &entry.id), self.file_on(GAMES, &entry.id));
        if !self.storage.exists(&kept) {
            return Ok(());
        }
        let bytes = self.read_file(&path)?;
        if self.read_file(&kept)? != bytes {
            let other = id::from_content(&bytes);
            self.storage.rename(&path, &self.file_on(PLAYING, &other))?;
            entry.id = other;
        }
        Ok(())
    }
}
