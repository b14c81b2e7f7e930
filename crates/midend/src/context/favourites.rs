//! The few levels that the player is most likely to want next.
//!
//! Every number here is a place in the list of levels.

use std::cmp::Reverse;

use levels::HOME_PLACES;
use session::Played;

use super::Context;

impl Context {
    /// Returns the listed level that was played last.
    pub(crate) fn last_level(&self) -> Option<usize> {
        self.levels.place_of(&self.profile.settings().last_level)
    }

    /// Returns the level that was played last, except that a solved puzzle leads on to the next.
    /// With neither, this is the level for a newcomer.
    pub(crate) fn level_to_play(&self) -> usize {
        let chosen = match self.last_level() {
            Some(index) if self.is_solved(index) => self.next_puzzle(index),
            last => last,
        };
        chosen.unwrap_or_else(|| self.level_list().for_a_newcomer())
    }

    /// Returns the levels that have a card on Home. A pack is there as its first puzzle.
    ///
    /// These are the levels that were played or saved most recently, and then the featured ones.
    /// A featured level always has the same place, so playing it moves no card.
    pub(crate) fn favourites(&self) -> Vec<usize> {
        let featured = self.level_list().featured().iter().map(|&index| self.card_of(index));
        let featured = first_distinct(featured);
        let recent = self.recent_levels().into_iter().map(|index| self.card_of(index));
        let chosen = first_distinct(recent.chain(featured.iter().copied()));

        let mut others = chosen.clone();
        others.retain(|index| !featured.contains(index));
        others.sort_unstable();
        let mut others = others.into_iter();
        let keep_or_replace =
            |&index| if chosen.contains(&index) { Some(index) } else { others.next() };
        let mut places = Vec::from_iter(featured.iter().filter_map(keep_or_replace));
        places.extend(others);
        places
    }

    /// Returns the level that stands for the one at `index`: the first of its pack, or itself.
    pub(crate) fn card_of(&self, index: usize) -> usize {
        self.pack_of(index).map_or(index, |pack| pack.puzzles[0])
    }

    /// Returns the levels that have been played or saved, the latest first.
    fn recent_levels(&self) -> Vec<usize> {
        let list = self.level_list();
        let when = |index: usize| self.session.autosave().played(list.levels[index].name());
        let played: Vec<(usize, Played)> =
            (0..list.levels.len()).filter_map(|index| Some((index, when(index)?))).collect();

        // The big button has the last level, which earns a card too once another has been played.
        let last = self.last_level().filter(|last| !list.featured().contains(last));
        let is_on_trial = |&&(index, own): &&(usize, Played)| {
            let came_after =
                |&(other, its): &(usize, Played)| other != index && its.last_ms > own.first_ms;
            Some(index) == last && !played.iter().any(came_after)
        };
        // A level that was added while the game was closed is as new as its file.
        let untried = list.last_added().filter(|&index| when(index).is_none());
        let mut dated = Vec::from_iter(self.levels.last_saved());
        dated.extend(untried.zip(self.levels.written_ms()));
        let established = played.iter().filter(|level| !is_on_trial(level));
        dated.extend(established.map(|&(index, played)| (index, played.last_ms)));
        dated.sort_by_key(|&(_, date_ms)| Reverse(date_ms));
        dated.into_iter().map(|(index, _)| index).collect()
    }
}

/// Returns as many different levels as Home has places for.
fn first_distinct(levels: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut distinct = Vec::new();
    for level in levels {
        if !distinct.contains(&level) {
            distinct.push(level);
        }
        if distinct.len() == HOME_PLACES {
            break;
        }
    }
    distinct
}
