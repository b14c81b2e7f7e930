//! How a level's latest games were lost.

use std::cmp::Reverse;

use solver::Solver;
use store::{Entry, Outcome, Store};

use super::debrief::{effective_moves, review_of};

/// The most games that are reviewed.
const MOST_GAMES: usize = 50;
/// The most cells in all the reviewed games together, so that fewer games of a huge level are
/// reviewed.
const MOST_CELLS: usize = 500_000;

/// Why a game was not won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The [cause](solver::Verdict::cause) that the review gives for the last move.
    Move(&'static str),
    /// The player gave the game up.
    Abandoned,
}

/// Picks the latest games that were not won, out of a level's games, which must be oldest first.
pub fn latest(games: &[&Entry]) -> Vec<Entry> {
    let area = games.first().map_or(1, |game| game.size[0] as usize * game.size[1] as usize);
    let not_won = games.iter().rev().filter(|game| game.outcome != Outcome::Won);
    let most = (MOST_CELLS / area.max(1)).clamp(1, MOST_GAMES);
    not_won.take(most).map(|&game| game.clone()).collect()
}

/// Returns each cause with its count, the commonest first. A game that cannot be read is left out.
pub fn causes(games: &[Entry], store: &Store, solver: &mut Solver) -> Vec<(Cause, usize)> {
    let mut cause_of = |game: &Entry| {
        if game.outcome == Outcome::Abandoned {
            return Some(Cause::Abandoned);
        }
        let log = store.load(&game.id).ok()?;
        let last = review_of(&log, &effective_moves(&log), solver).findings.pop()?;
        last.is_fatal().then(|| Cause::Move(last.verdict.cause()))
    };
    let mut counts: Vec<(Cause, usize)> = Vec::new();
    for cause in games.iter().filter_map(&mut cause_of) {
        match counts.iter_mut().find(|(known, _)| *known == cause) {
            Some((_, count)) => *count += 1,
            None => counts.push((cause, 1)),
        }
    }
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}
