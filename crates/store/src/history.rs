//! The past games. Their own files are the truth, and the index is mended from them.

use std::io;

use files::Claim;
use replay::Playback;
use rustc_hash::FxHashSet;

use crate::{
    Entry, Error, Problem, Store,
    error::InFile,
    index::{self, Index, MOST_PROBLEMS},
    order::merge,
    shelves::GAMES,
};

/// Every past game, without its moves.
#[derive(Debug, Default)]
pub struct History {
    /// The games, in the order in which they ended.
    pub entries: Vec<Entry>,
    /// What could not be read. The other games are listed all the same.
    pub problems: Vec<Error>,
    /// How many of the entries the index lacked, and were read from the games' own files.
    pub recovered: usize,
}

/// How far the history has been read.
#[derive(Debug, Default)]
pub struct Bookmark(Option<Passage>);

/// The last bytes of the index that were read. If an import or a mending has written the index
/// afresh, these bytes are no longer in their place.
#[derive(Debug)]
struct Passage {
    start: u64,
    bytes: Vec<u8>,
}

impl Passage {
    /// A passage is longer than a line, so that it has some game's id in it.
    const LENGTH: u64 = 4096;

    fn at_end_of(file: &dyn Claim) -> io::Result<Self> {
        let start = file.length()?.saturating_sub(Self::LENGTH);
        Ok(Self { start, bytes: file.read(start, Self::LENGTH)? })
    }
}

/// What must be done to mend the index.
#[derive(Default)]
struct Repairs {
    missing: Vec<Entry>,
    has_damage: bool,
}

impl Store {
    /// Returns every game that is in the index, or whole in its own file. This waits for any
    /// process that is adding to the index, and changes nothing.
    pub fn history(&self) -> History {
        let (history, _) = self.check_index();
        history
    }

    /// Returns the history, and writes the index afresh if it was damaged or lacked a game. What a
    /// killed import has left behind is removed.
    pub fn mend_history(&self) -> History {
        self.remove_leftovers();
        let (mut history, repairs) = self.check_index();
        if repairs.has_damage || !repairs.missing.is_empty() {
            let mended = self.change_index(|entries| merge(entries, repairs.missing, &[]));
            history.problems.extend(mended.err());
        }
        history
    }

    /// Returns the ids that the index lists, in the order in which the games ended. No game's own
    /// file is read, and an index that cannot be read lists nothing.
    pub fn order_of_games(&self) -> Vec<String> {
        let index = index::read(self.storage(), &self.history_file()).unwrap_or_default();
        index.entries.into_iter().map(|entry| entry.id).collect()
    }

    /// Returns the games that have ended since `bookmark` was last passed here, or at first all of
    /// them. A game may be returned twice.
    pub fn history_since(&self, bookmark: &mut Bookmark) -> Vec<Entry> {
        self.read_on(bookmark).unwrap_or_else(|| self.history().entries)
    }

    /// Moves `bookmark` to the end of the index, and returns the entries that it has passed. Returns
    /// `None` if the whole history must be read instead.
    fn read_on(&self, bookmark: &mut Bookmark) -> Option<Vec<Entry>> {
        let last_read = bookmark.0.take();
        let path = self.history_file();
        if !self.storage.exists(&path) {
            return None;
        }
        let file = self.storage.claim_when_free(&path).ok()?;
        bookmark.0 = Passage::at_end_of(&*file).ok();

        let Passage { start, bytes } = last_read?;
        let rest = file.read(start, u64::MAX).ok()?;
        let index = index::parse(&mut rest.strip_prefix(&bytes[..])?).ok()?;
        index.damaged_lines.is_empty().then_some(index.entries)
    }

    /// Takes the lock on the index, and writes the index afresh with its entries changed.
    pub(crate) fn change_index(&self, change: impl FnOnce(&mut Vec<Entry>)) -> Result<(), Error> {
        let path = self.history_file();
        let file = self.storage.claim_when_free(&path).in_file(&path)?;
        index::rewrite(self.storage(), &path, &*file, change).in_file(&path)
    }

    fn check_index(&self) -> (History, Repairs) {
        let mut history = History::default();
        let mut repairs = Repairs::default();
        // A game enters the index before it is moved. So if the folder is listed before the index is
        // read, no game that is being entered can seem to be missing.
        let ids = self.ids_on(GAMES).unwrap_or_else(|error| {
            history.problems.push(error);
            Vec::new()
        });
        let path = self.history_file();
        let index = index::read(self.storage(), &path).in_file(&path);
        let is_readable = index.is_ok();
        let Index { entries, damaged_lines } = index.unwrap_or_else(|error| {
            history.problems.push(error);
            Index::default()
        });
        let damage = |&line| Error { file: path.clone(), problem: Problem::Damaged { line } };
        history.problems.extend(damaged_lines.iter().map(damage));

        let listed: FxHashSet<&str> = entries.iter().map(|entry| &*entry.id).collect();
        let mut missing = Vec::new();
        for id in ids.iter().filter(|id| !listed.contains(id.as_str())) {
            match self.load(id) {
                Ok(log) => missing.push(Entry::of(id, &log, &Playback::end(&log))),
                Err(error) if history.problems.len() < MOST_PROBLEMS => {
                    history.problems.push(error)
                }
                Err(_) => {}
            }
        }
        if is_readable {
            history.recovered = missing.len();
            repairs = Repairs { missing: missing.clone(), has_damage: !damaged_lines.is_empty() };
        }
        history.entries = entries;
        merge(&mut history.entries, missing, &[]);
        (history, repairs)
    }
}
