//! Takes a game from its end to its place in the history. Any step may fail, and be tried again.

use std::io;

use engine::State;
use replay::{Log, Playback};

use crate::{
    Entry, Error, Journal, Store,
    error::{InFile, tolerate},
    id, index,
    shelves::{GAMES, PLAYING, is_absent},
};

/// This many games share one append to the history.
const GAMES_PER_APPEND: usize = 256;

/// A game on its way into the history. Once the game's file is written, this holds nothing open.
pub struct Ended(EndingStage);

/// How far an ended game has got. It goes through these stages in order.
enum EndingStage {
    /// The game has been given up, and its file has yet to be read.
    Unread { id: String },
    /// The game's last lines have yet to be written.
    Unwritten { journal: Box<Journal>, entry: Entry },
    /// The file is whole, but might not survive a power cut.
    Unsynced { entry: Entry, has_failed: bool },
    /// The game has no line in the index yet.
    Unlisted(Entry),
    /// The file is still in `playing`.
    Unmoved(Entry),
    /// Nothing is left to do.
    Done,
}

impl Ended {
    /// Gives up the unfinished game with this id, unless a process has it by the time it is entered.
    pub fn abandoning(id: String) -> Self {
        Self(EndingStage::Unread { id })
    }
}

impl Store {
    /// Puts a game into the history, as abandoned if it is not over. A game in which nothing was
    /// opened is thrown away. This waits for the disk and for other processes.
    pub fn finish(&self, journal: Journal, log: &Log) -> Result<Option<Entry>, Error> {
        let end = Playback::end(log);
        let entry =
            (end.game().state() != State::Ready).then(|| Entry::of(journal.id(), log, &end));
        self.enter(&mut Vec::from_iter(self.end(journal, log, &end)))?;
        Ok(entry)
    }

    /// Does the half of [`Store::finish`] that never waits. `end` is the playback of the whole `log`.
    pub fn end(&self, mut journal: Journal, log: &Log, end: &Playback) -> Option<Ended> {
        if end.game().state() == State::Ready {
            // If the file stays, the only harm is that the game is offered for resuming.
            tolerate(self.storage.remove(&journal.path), "removing", &journal.path);
            return None;
        }
        let entry = Entry::of(journal.id(), log, end);
        journal.seal(log);
        Some(Ended(match journal.flush() {
            Ok(()) => EndingStage::Unsynced { entry, has_failed: journal.has_failed_to_sync() },
            Err(_) => EndingStage::Unwritten { journal: Box::new(journal), entry },
        }))
    }

    /// Does the half of [`Store::finish`] that waits, and removes from `games` those that are done.
    /// After an error, call this again with the rest. A kill at any point leaves each game where a
    /// [survey](Store::survey) finds it.
    pub fn enter(&self, games: &mut Vec<Ended>) -> Result<(), Error> {
        let outcome =
            games.chunks_mut(GAMES_PER_APPEND).try_for_each(|batch| self.enter_batch(batch));
        games.retain(|game| !matches!(game.0, EndingStage::Done));
        outcome
    }

    fn enter_batch(&self, games: &mut [Ended]) -> Result<(), Error> {
        let secured = games.iter_mut().try_for_each(|game| self.secure(&mut game.0));

        let unlisted = games.iter().filter_map(|game| match &game.0 {
            EndingStage::Unlisted(entry) => Some(entry),
            _ => None,
        });
        let history = self.history_file();
        index::append(self.storage(), &history, &Vec::from_iter(unlisted)).in_file(history)?;
        for Ended(stage) in games.iter_mut() {
            if let EndingStage::Unlisted(entry) = stage {
                *stage = EndingStage::Unmoved(entry.clone());
            }
        }

        for Ended(stage) in games {
            if let EndingStage::Unmoved(entry) = stage {
                let kept = self.file_on(GAMES, &entry.id);
                match self.storage.rename(&self.file_on(PLAYING, &entry.id), &kept) {
                    // Another process has found the game, and moved it already.
                    Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                    moved => moved.in_file(kept)?,
                }
                *stage = EndingStage::Done;
            }
        }
        secured
    }

    /// Advances a game until its own file would survive a power cut.
    fn secure(&self, stage: &mut EndingStage) -> Result<(), Error> {
        loop {
            *stage = match stage {
                EndingStage::Unread { id } => {
                    let claimed = self.claim(id, &mut Vec::new());
                    let ended = claimed
                        .and_then(|(journal, log)| self.end(journal, &log, &Playback::end(&log)));
                    ended.map_or(EndingStage::Done, |ended| ended.0)
                }
                EndingStage::Unwritten { journal, entry } => {
                    journal.flush().in_file(&journal.path)?;
                    EndingStage::Unsynced {
                        entry: entry.clone(),
                        has_failed: journal.has_failed_to_sync(),
                    }
                }
                EndingStage::Unsynced { entry, has_failed } => {
                    let synced = self.sync(entry, *has_failed);
                    *has_failed |= synced.is_err();
                    match synced {
                        Ok(()) => EndingStage::Unlisted(entry.clone()),
                        Err(error) if is_absent(&error) => EndingStage::Done,
                        Err(error) => return Err(error).in_file(self.file_on(PLAYING, &entry.id)),
                    }
                }
                EndingStage::Unlisted(_) | EndingStage::Unmoved(_) | EndingStage::Done => {
                    return Ok(());
                }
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
        // If another process has the file, that process is entering the game too.
        self.storage.claim(&path)?.map_or(Ok(()), |file| file.sync())
    }

    /// Gives a game a new id if a different past game has its id. A copied folder can bring back an
    /// unfinished game that has since ended another way.
    fn avoid_clash(&self, entry: &mut Entry) -> io::Result<()> {
        let path = self.file_on(PLAYING, &entry.id);
        let kept = self.file_on(GAMES, &entry.id);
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
