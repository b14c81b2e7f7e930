//! The unfinished games that are not in hand.

use replay::{Log, Playback};
use store::{Ended, Journal, Store, Unfinished};

/// Whether two games compete for one place. Each set of rules has one for a board that was dealt,
/// and one for a board from a code, a replay or an earlier game.
fn have_one_place(one: &Unfinished, other: &Unfinished) -> bool {
    one.is_dealt == other.is_dealt && one.rules == other.rules
}

#[derive(Default)]
pub(super) struct SavedGames {
    /// Those under way first, and then the latest.
    list: Vec<Unfinished>,
    /// Those that the disk has yet to take in full.
    unwritten: Vec<(Journal, Log)>,
    failure: Option<store::Error>,
}

impl SavedGames {
    pub(super) fn list(&self) -> &[Unfinished] {
        &self.list
    }

    pub(super) fn under_way_in_place_of(&self, new: &Unfinished) -> Option<&Unfinished> {
        self.list.iter().find(|game| game.is_begun && have_one_place(game, new))
    }

    pub(super) fn failure(&self) -> Option<&store::Error> {
        self.failure.as_ref()
    }

    /// `found` is what the disk has.
    pub(super) fn refresh(&mut self, found: Vec<Unfinished>) {
        self.list.retain(|game| self.unwritten.iter().any(|(journal, _)| journal.id() == game.id));
        self.list.extend(found);
        tiny_sort::stable::sort_by_key(&mut self.list, |game| !game.is_begun);
    }

    pub(super) fn put_aside(&mut self, game: Unfinished, journal: Journal, log: Log) {
        self.list.insert(0, game);
        tiny_sort::stable::sort_by_key(&mut self.list, |game| !game.is_begun);
        self.unwritten.push((journal, log));
        self.write();
    }

    pub(super) fn write(&mut self) {
        self.failure = None;
        self.unwritten.retain_mut(|(journal, log)| {
            let Err(error) = journal.append(log) else { return false };
            self.failure = Some(error);
            true
        });
    }

    pub(super) fn claim(
        &mut self,
        id: &str,
        store: &Store,
        problems: &mut Vec<store::Error>,
    ) -> Option<(Journal, Log)> {
        self.list.retain(|game| game.id != id);
        self.take_unwritten(id).or_else(|| store.claim(id, problems))
    }

    /// Gives up the game that had the place of `new`, and any there that were never begun. A merged
    /// folder may have several under way, and the player was warned of only one.
    pub(super) fn displace(&mut self, new: &Unfinished, store: &Store) -> Vec<Ended> {
        let at_stake = self.under_way_in_place_of(new).map(|game| game.id.clone());
        let is_displaced = |game: &mut Unfinished| {
            have_one_place(game, new) && (!game.is_begun || at_stake.as_ref() == Some(&game.id))
        };
        let displaced = Vec::from_iter(self.list.extract_if(.., is_displaced));
        let abandon = |game: Unfinished| match self.take_unwritten(&game.id) {
            Some((journal, log)) => store.end(journal, &log, &Playback::end(&log)),
            None => Some(Ended::abandoning(game.id)),
        };
        displaced.into_iter().rev().filter_map(abandon).collect()
    }

    fn take_unwritten(&mut self, id: &str) -> Option<(Journal, Log)> {
        let place = self.unwritten.iter().position(|(journal, _)| journal.id() == id)?;
        let game = self.unwritten.remove(place);
        self.write();
        Some(game)
    }
}
