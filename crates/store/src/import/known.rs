//! The past games that a store has, arranged so that few must be read to find one.

use replay::Log;
use rustc_hash::FxHashMap;

use super::identity::{Fingerprint, Identity};
use crate::{Entry, Error, Problem, Store};

/// The figures that the index has for a game, and that no other format changes.
#[derive(PartialEq, Eq, Hash)]
struct Figures {
    size: [u32; 3],
    bbbv: u32,
    time_ms: u64,
}

impl Figures {
    fn of(game: &Entry) -> Self {
        Self { size: game.size, bbbv: game.bbbv, time_ms: game.time_ms }
    }
}

#[derive(Default)]
pub(super) struct KnownGames {
    /// The ids of all the games, by the date of their deal.
    by_date: FxHashMap<u64, Vec<String>>,
    /// A game's id waits here until another comes with the same figures.
    unread: FxHashMap<Figures, Vec<String>>,
    read: FxHashMap<Fingerprint, Vec<Identity>>,
}

impl KnownGames {
    pub(super) fn remember(&mut self, game: &Entry) {
        self.by_date.entry(game.dealt_ms).or_default().push(game.id.clone());
        self.unread.entry(Figures::of(game)).or_default().push(game.id.clone());
    }

    pub(super) fn forget(&mut self, game: &Identity) {
        self.read.entry(game.fingerprint).or_default().retain(|known| known.id != game.id);
    }

    pub(super) fn dealt_at(&self, date_ms: u64) -> &[String] {
        self.by_date.get(&date_ms).map_or(&[], Vec::as_slice)
    }

    /// Returns the games in `store` that are the same game as `game`, whose summary is `entry`.
    pub(super) fn same_as(
        &mut self,
        game: &Identity,
        entry: &Entry,
        store: &Store,
    ) -> Result<Vec<Identity>, Error> {
        let unread = self.unread.entry(Figures::of(entry)).or_default();
        while let Some(id) = unread.last() {
            if let Some(log) = load_if_whole(store, id)? {
                let known = Identity::of(&log, id).under_id(id);
                self.read.entry(known.fingerprint).or_default().push(known);
            }
            unread.pop();
        }
        let alike = self.read.get(&game.fingerprint).into_iter().flatten();
        Ok(alike.filter(|known| known.is_same_game(game)).cloned().collect())
    }
}

/// Loads a past game, or returns `None` if it is absent or damaged. A failing disk is an error,
/// because a game that was taken to be absent would be added again.
pub(super) fn load_if_whole(store: &Store, id: &str) -> Result<Option<Log>, Error> {
    match store.load(id) {
        Ok(log) => Ok(Some(log)),
        Err(error) if matches!(error.problem, Problem::Io(_)) => Err(error),
        Err(_) => Ok(None),
    }
}
