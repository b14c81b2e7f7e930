//! Chooses a cell when none is certain. These ways are tried in order:
//!
//! 1. With few layouts left, or else in a sealed-off region, [`endgame`] finds the best move outright.
//! 2. A coin toss that can never be avoided is taken at once, for what it reveals ([`swaps`]). So
//!    is a cell that is only ever a mine as part of one ([`threats`]).
//! 3. Otherwise [`lookahead`] ranks the safer cells by their [`features`], with [`weights`] that
//!    were fitted to games played on from each.
//! 4. Near the end, [`endgame`] plays the best of those out on every layout. Before that, they are
//!    ranked again by a look at the second move.

mod ahead;
mod candidates;
mod endgame;
#[allow(unreachable_pub, reason = "`study` exports it")]
mod features;
mod lookahead;
mod merit;
mod outlook;
#[allow(unreachable_pub, reason = "`study` exports its `Depth`")]
mod scout;
#[cfg(any(test, feature = "study"))]
pub mod study;
pub(crate) mod swaps;
mod threats;
mod weights;

pub use ahead::SharedGuess;
use engine::Cell;
pub use merit::Merit;
use scout::{Depth, Scout};

use crate::{
    Solver,
    count::{Counter, Wide},
    facts::{Facts, Kind},
};

/// On a board with more cells than this, the guess is simply the safest cell.
const LARGEST_AREA: usize = 10_000;
/// The guess is also the safest cell if a count takes more [effort](Counter::effort) than this.
const LARGEST_SWEEP: usize = 20_000;

/// A position in which nothing is certain, with its exact chances.
#[derive(Clone, Copy)]
struct Dilemma<'a> {
    facts: &'a Facts,
    /// A counter that has weighed `facts`.
    odds: &'a Counter,
    /// How many layouts agree with `facts`.
    layouts: Wide,
}

/// How a guess was chosen.
#[derive(Clone, Copy)]
enum Method {
    /// No way of playing wins more of the layouts: the board's, or those of a sealed-off patch.
    Solved { wins: u32, layouts: u32, is_patch: bool },
    /// No guess that was played out won more.
    PlayedOut { wins: u32, layouts: u32 },
    /// The cell's risk would have to be run in any case.
    Free,
    /// The cell had the best score. `toss` is the chance that it is the safe half of a toss.
    LookAhead { toss: f64 },
    /// The cell was the safest, and nothing more was looked at.
    LowestRisk,
}

impl Solver {
    /// Returns the cell to guess. `facts` must hold every certain mine, and some unknown cell.
    pub(crate) fn guess(&mut self, facts: &mut Facts) -> Cell {
        self.choose(facts, Depth::Study).0
    }

    fn choose(&mut self, facts: &mut Facts, depth: Depth) -> (Cell, Method) {
        facts.settle().expect("the position is possible");
        facts.forget_finished_clues();
        while facts.settle_a_pair() {}
        if facts.cells().len() <= LARGEST_AREA
            && let Ok(layouts) = self.counter.weigh(facts, facts.clues())
            && self.counter.effort() <= LARGEST_SWEEP
            && let dilemma = (Dilemma { facts, odds: &self.counter, layouts })
            && let Some(best) = best_guess(dilemma, depth, &mut self.next_counter)
        {
            return best;
        }
        let analysis = self.analyse_facts(facts).expect("the position is possible");
        (analysis.safest().expect("some cell is covered").0, Method::LowestRisk)
    }
}

/// Follows the steps at the top of this file. Returns `None` if no cell can tell anything.
fn best_guess(dilemma: Dilemma, depth: Depth, counter: &mut Counter) -> Option<(Cell, Method)> {
    if let Some(best) = endgame::solve(dilemma) {
        return Some(best);
    }
    let mut scout = Scout::new(dilemma, counter);
    let free = candidates::free(dilemma, &scout.threats);
    if !free.is_empty() {
        let ranking = lookahead::glance(&mut scout, free);
        return Some((lookahead::best(&mut scout, ranking, depth)?, Method::Free));
    }
    let ranking = lookahead::glance(&mut scout, candidates::all(dilemma));
    if depth == Depth::Study
        && ranking.len() > 1
        && let Some(best) = endgame::play_out(dilemma, ranking.iter().map(|&(cell, _)| cell))
    {
        return Some(best);
    }
    let cell = lookahead::best(&mut scout, ranking, depth)?;
    Some((cell, Method::LookAhead { toss: scout.toss(cell) }))
}

/// Returns true if `cell` can show only one number, because whole clues cover its unknown
/// neighbours. Opening such a cell is all risk and no news. This is a quick test, which misses some
/// such cells.
fn is_dead(facts: &Facts, cell: Cell) -> bool {
    let around = facts.around(cell, Kind::Unknown);
    // This has a bit for each neighbour that no clue has accounted for yet.
    let mut uncovered: u32 = (1 << around.len()) - 1;
    let clues = around.into_iter().take(2).flat_map(|other| facts.around(other, Kind::Open));
    for clue in facts.around(cell, Kind::Open).into_iter().chain(clues) {
        if facts.free(clue) as u32 > uncovered.count_ones() + 1 {
            continue;
        }
        // A clue counts only if its cells, apart from `cell`, are all among those neighbours.
        let others = facts.around(clue, Kind::Unknown).into_iter().filter(|&other| other != cell);
        let mut bits =
            others.map(|other| Some(1 << around.iter().position(|&near| near == other)?));
        match bits.try_fold(0, |all, bit: Option<u32>| Some(all | bit?)) {
            Some(bits) if bits & !uncovered == 0 => uncovered &= !bits,
            _ => {}
        }
    }
    uncovered == 0
}
