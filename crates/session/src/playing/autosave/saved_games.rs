//! The unfinished games that are not in hand.

use replay::{Log, Playback};
use store::{Ended, Journal, Store, Unfinished};

use super::held_file::HeldFile;
use crate::host::Host;

/// Whether two games compete for one place. Each set of rules has a place for a board that is dealt,
/// and each known board has a place for each choice of guesses and lives.
fn have_one_place(one: &Unfinished, other: &Unfinished) -> bool {
    let are_dealt_alike = one.is_dealt && other.is_dealt && one.rules == other.rules;
    let have_one_board = one.layout.is_some() && one.layout == other.layout;
    are_dealt_alike || (have_one_board && one.rules.forgives_like(&other.rules))
}

/// The games that a new game will give up, once the player moves in it.
#[derive(Clone)]
pub(super) struct Stake {
    /// The new game itself, which takes the place of any game like it.
    pub(super) place: Unfinished,
    /// The id of the game that the player left for the new one, by New or Retry.
    pub(super) left: Option<String>,
}

#[derive(Default)]
pub(super) struct SavedGames {
    /// The games, with those under way first, and otherwise the latest first.
    list: Vec<Unfinished>,
    /// The games that stay locked until the disk has taken all of them.
    unsettled: Vec<(HeldFile, Log)>,
}

impl SavedGames {
    pub(super) fn list(&self) -> &[Unfinished] {
        &self.list
    }

    /// Returns the games under way that `stake` would give up, starting with the one that was just
    /// left.
    pub(super) fn at_stake(&self, stake: &Stake) -> Vec<&Unfinished> {
        let is_left = |game: &&Unfinished| stake.left.as_ref() == Some(&game.id);
        // A merged folder may have several games in one place. Only the first of them is given up.
        let rival =
            self.list.iter().find(|game| game.is_begun && have_one_place(game, &stake.place));
        let left = self.list.iter().find(is_left);
        left.into_iter().chain(rival.filter(|game| !is_left(game))).collect()
    }

    pub(super) fn failure(&self) -> Option<&store::Error> {
        self.unsettled.iter().find_map(|(file, _)| file.failure())
    }

    pub(super) fn holds(&self, id: &str) -> bool {
        self.unsettled.iter().any(|(file, _)| file.id() == id)
    }

    /// Replaces the list with the games that were `found` on the disk, and those that are still
    /// being saved.
    pub(super) fn refresh(&mut self, found: Vec<Unfinished>) {
        self.list.retain(|game| self.unsettled.iter().any(|(file, _)| file.id() == game.id));
        self.list.extend(found);
        self.list.sort_by_key(|game| !game.is_begun);
    }

    /// Adds a game to the list. `file` is `None` if the game was let go already.
    pub(super) fn put_aside(&mut self, game: Unfinished, file: Option<HeldFile>, log: Log) {
        self.list.insert(0, game);
        self.list.sort_by_key(|game| !game.is_begun);
        self.unsettled.extend(file.map(|file| (file, log)));
    }

    /// Saves what is left to save, and lets go of each game that is on the disk.
    pub(super) fn save(&mut self, host: &dyn Host) {
        self.unsettled.retain_mut(|(file, log)| {
            file.save(log, host);
            !file.is_settled()
        });
    }

    pub(super) fn files(&mut self) -> impl Iterator<Item = &mut HeldFile> {
        self.unsettled.iter_mut().map(|(file, _)| file)
    }

    /// Takes a game off the list, and returns its locked file and its log.
    pub(super) fn claim(
        &mut self,
        id: &str,
        store: &Store,
        problems: &mut Vec<store::Error>,
    ) -> Option<(HeldFile, Log)> {
        self.list.retain(|game| game.id != id);
        let from_disk = |(journal, log): (Journal, Log)| (HeldFile::new(journal), log);
        self.take_unsettled(id).or_else(|| store.claim(id, problems).map(from_disk))
    }

    /// Gives up the games that are at stake, and any in the same place that were never begun.
    pub(super) fn displace(&mut self, stake: &Stake, store: &Store) -> Vec<Ended> {
        let at_stake = Vec::from_iter(self.at_stake(stake).iter().map(|game| game.id.clone()));
        let is_displaced = |game: &mut Unfinished| {
            at_stake.contains(&game.id) || (!game.is_begun && have_one_place(game, &stake.place))
        };
        let displaced = Vec::from_iter(self.list.extract_if(.., is_displaced));
        let abandon = |game: Unfinished| match self.take_unsettled(&game.id) {
            Some((file, log)) => store.end(file.into_journal(), &log, &Playback::end(&log)),
            None => Some(Ended::abandoning(game.id)),
        };
        displaced.into_iter().rev().filter_map(abandon).collect()
    }

    fn take_unsettled(&mut self, id: &str) -> Option<(HeldFile, Log)> {
        let place = self.unsettled.iter().position(|(file, _)| file.id() == id)?;
        Some(self.unsettled.remove(place))
    }
}
