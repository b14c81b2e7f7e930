//! Version 1 of the index did not say whether a flag was placed in a game. Only the game's own file
//! can tell, so each old game is read once, when the answer is first wanted, and its line is completed.

use replay::{Log, Playback};
use rustc_hash::FxHashMap;

use crate::{Entry, Error, History, Problem, Store};

/// Whether each of some old games was played with no flags, by the game's id.
#[derive(Clone, Debug, Default)]
pub struct FlagsRead(FxHashMap<String, bool>);

impl FlagsRead {
    /// Returns whether nothing has been read.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes in what was read of other games.
    pub fn add(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    /// Fills in [`Entry::no_flags`] for those of the `entries` that were read.
    pub fn complete(&self, entries: &mut [Entry]) {
        for entry in entries {
            entry.no_flags = entry.no_flags.or_else(|| self.0.get(&entry.id).copied());
        }
    }
}

impl Store {
    /// Reads the files of these past games, and changes nothing. A game whose file is gone or damaged
    /// cannot show that it had no flags. One that the storage fails to give is left for another time.
    pub fn read_flags(&self, ids: &[String]) -> FlagsRead {
        let read = |id: &String| match self.load(id) {
            Ok(log) => Some((id.clone(), !has_flag(&log))),
            Err(Error { problem: Problem::Io(_), .. }) => None,
            Err(_) => Some((id.clone(), false)),
        };
        FlagsRead(ids.iter().filter_map(read).collect())
    }

    /// Writes what was read into the index, so that those files need not be read again. If that fails,
    /// the only harm is that they are.
    pub fn note_flags(&self, read: &FlagsRead) {
        if !read.is_empty()
            && let Err(error) = self.change_index(|entries| read.complete(entries))
        {
            log::warn!("noting which games had flags: {error}");
        }
    }

    /// Reads, notes and fills in the flags of the games that are `wanted`, for a caller who can wait.
    pub fn complete_flags(&self, history: &mut History, wanted: impl Fn(&Entry) -> bool) {
        let unread = history.entries.iter().filter(|game| game.no_flags.is_none() && wanted(game));
        let read = self.read_flags(&Vec::from_iter(unread.map(|game| game.id.clone())));
        read.complete(&mut history.entries);
        self.note_flags(&read);
    }
}

/// Plays a game back only as far as its first flag.
fn has_flag(log: &Log) -> bool {
    let mut playback = Playback::start(log);
    log.events.iter().any(|&event| {
        playback.apply(event);
        playback.has_flagged()
    })
}
