//! Finds the place in the history for a game that was played elsewhere, or that the index has lost.
//!
//! Streaks depend on the order in which games ended. Dates tell that order only while no clock is
//! set back, so an order that is known is believed before any date.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::Entry;

/// The ids of some games, in the order in which they ended.
pub(crate) type Sequence = Vec<String>;

/// Adds `games` to `entries`, each once. A game that is in one of the `sequences` keeps its order
/// among the other games of that sequence. Apart from that, it goes by its date.
pub(crate) fn merge(entries: &mut Vec<Entry>, games: Vec<Entry>, sequences: &[Sequence]) {
    if games.is_empty() {
        return;
    }
    let listed: FxHashSet<&str> = entries.iter().map(|entry| &*entry.id).collect();
    let new_games = games.into_iter().filter(|game| !listed.contains(game.id.as_str()));
    let mut waiting = FxHashMap::from_iter(new_games.map(|game| (game.id.clone(), game)));

    for sequence in sequences {
        insert(entries, sequence, &mut waiting);
    }
    let mut rest = Vec::from_iter(waiting.values());
    rest.sort_by_key(|game| (game.dealt_ms, &game.id));
    let by_date = Sequence::from_iter(rest.into_iter().map(|game| game.id.clone()));
    insert(entries, &by_date, &mut waiting);
}

/// One game of a sequence, with its place among the entries.
enum Step {
    Listed(usize),
    /// The game is to go before the entry that has this place now.
    New(usize, Entry),
}

/// Moves the games of `sequence` from `waiting` into `entries`.
fn insert(entries: &mut Vec<Entry>, sequence: &[String], waiting: &mut FxHashMap<String, Entry>) {
    if !sequence.iter().any(|id| waiting.contains_key(id)) {
        return;
    }
    let mut steps = steps_by_date(entries, sequence, waiting);
    keep_in_order(&mut steps, entries.len());

    let mut old = std::mem::take(entries).into_iter();
    let mut passed = 0;
    for step in steps {
        if let Step::New(place, game) = step {
            entries.extend(old.by_ref().take(place - passed));
            entries.push(game);
            passed = place;
        }
    }
    entries.extend(old);
}

/// Places each new game after the last entry that is no later than it.
fn steps_by_date(
    entries: &[Entry],
    sequence: &[String],
    waiting: &mut FxHashMap<String, Entry>,
) -> Vec<Step> {
    // The entries' dates may go up and down. The earliest date from each entry onwards only goes up.
    let mut earliest_onwards = Vec::from_iter(entries.iter().map(|entry| entry.dealt_ms));
    for place in (1..entries.len()).rev() {
        earliest_onwards[place - 1] = earliest_onwards[place - 1].min(earliest_onwards[place]);
    }
    let places: FxHashMap<&str, usize> =
        entries.iter().enumerate().map(|(place, entry)| (&*entry.id, place)).collect();

    let step = |id: &String| {
        let Some(game) = waiting.remove(id) else {
            return places.get(id.as_str()).map(|&place| Step::Listed(place));
        };
        let place = earliest_onwards.partition_point(|&date_ms| date_ms <= game.dealt_ms);
        Some(Step::New(place, game))
    };
    sequence.iter().filter_map(step).collect()
}

/// Moves each new game after the steps that precede it, and before the listed ones that follow it.
fn keep_in_order(steps: &mut [Step], entry_count: usize) {
    let mut first_allowed = 0;
    for step in steps.iter_mut() {
        match step {
            Step::Listed(place) => first_allowed = first_allowed.max(*place + 1),
            Step::New(place, _) => {
                first_allowed = first_allowed.max(*place);
                *place = first_allowed;
            }
        }
    }

    let mut last_allowed = entry_count;
    for step in steps.iter_mut().rev() {
        match step {
            Step::Listed(place) => last_allowed = last_allowed.min(*place),
            Step::New(place, _) => *place = last_allowed.min(*place),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each game is a letter and its date, such as `a5`.
    fn games(text: &str) -> Vec<Entry> {
        let game = |id: &str| Entry { dealt_ms: id[1..].parse().unwrap(), ..Entry::example(id) };
        text.split_whitespace().map(game).collect()
    }

    #[track_caller]
    fn check(here: &str, there: &str, expected: &str) {
        let sequence = Sequence::from_iter(there.split_whitespace().map(String::from));
        let mut entries = games(here);
        merge(&mut entries, games(there), &[sequence]);
        assert_eq!(entries, games(expected));
    }

    #[test]
    fn two_histories_are_woven_together_by_date() {
        check("a1 b4 c6", "x2 y3 z9", "a1 x2 y3 b4 c6 z9");
    }

    #[test]
    fn games_that_were_played_after_a_clock_was_set_back_keep_their_order() {
        check("", "a8 b9 c1 d2", "a8 b9 c1 d2");
        check("a8 b9", "a8 b9 c1 d2", "a8 b9 c1 d2");
        check("c1 d2", "a8 b9 c1 d2", "a8 b9 c1 d2");
        check("a8 b9 c1 d2", "x3", "a8 b9 c1 d2 x3");
    }

    #[test]
    fn games_that_are_listed_already_stay_as_they_are() {
        check("a8 b1", "b1 x5 a8", "x5 a8 b1");
    }
}
