//! Chooses a cell when none is certain. In order:
//!
//! 1. With few layouts left, or in a sealed-off region, [`endgame`] finds the best move outright.
//! 2. A coin toss that can never be avoided is taken at once, for what it reveals ([`swaps`]). So
//!    is a cell that is only ever a mine as part of one ([`threats`]).
//! 3. Otherwise [`lookahead`] scores the safer cells by their [`features`], with [`weights`] that
//!    were fitted to games played on from each.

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
mod swaps;
mod threats;
mod weights;

use engine::Cell;
pub use merit::{Merit, Toss};
use scout::Depth;

use crate::{
    Solver,
    count::{Counter, Wide},
    facts::{Facts, Kind},
};

/// On larger boards, or with longer frontiers, the safest cell must do.
const LARGEST_AREA: usize = 10_000;
const LARGEST_SWEEP: usize = 20_000;

#[derive(Default)]
pub(crate) struct Guesser {
    /// Counts the positions that may follow, while the solver's counter holds the present one.
    counter: Counter,
    endgame: endgame::Endgame,
    depth: Depth,
}

/// A position in which nothing is certain, with its exact chances.
#[derive(Clone, Copy)]
struct Dilemma<'a> {
    facts: &'a Facts,
    odds: &'a Counter,
    layouts: Wide,
}

/// How a guess was chosen.
#[derive(Clone, Copy)]
enum Method {
    Search {
        wins: u32,
        layouts: u32,
    },
    /// With the chance that the cell is the safe half of a toss: 1 if it costs nothing.
    LookAhead {
        toss: f64,
    },
    LowestRisk,
}

impl Solver {
    /// `facts` hold every certain mine, and some unknown cell.
    pub(crate) fn guess(&mut self, facts: &mut Facts) -> Cell {
        self.choose(facts).0
    }

    fn choose(&mut self, facts: &mut Facts) -> (Cell, Method) {
        facts.settle().expect("the position is possible");
        facts.forget_finished_clues();
        while facts.settle_a_pair() {}
        let is_small = facts.cells().len() <= LARGEST_AREA;
        if is_small
            && let Ok(layouts) = self.counter.weigh(facts, facts.clues())
            && self.counter.effort() <= LARGEST_SWEEP
        {
            return self.guesser.choose(Dilemma { facts, odds: &self.counter, layouts });
        }
        let analysis = self.analyse_facts(facts).expect("the position is possible");
        (analysis.safest().expect("some cell is covered").0, Method::LowestRisk)
    }
}

impl Guesser {
    fn choose(&mut self, dilemma: Dilemma) -> (Cell, Method) {
        (self.endgame.sealed_region(dilemma))
            .or_else(|| self.endgame.whole_board(dilemma))
            .unwrap_or_else(|| lookahead::best(dilemma, self.depth, &mut self.counter))
    }
}

/// Whether `cell` can show only one number, because whole clues cover its unknown neighbours.
/// Opening such a cell is all risk and no news.
fn is_dead(facts: &Facts, cell: Cell) -> bool {
    let around = facts.around(cell, Kind::Unknown);
    let mut uncovered: u32 = (1 << around.len()) - 1;
    let clues = around.into_iter().take(2).flat_map(|other| facts.around(other, Kind::Open));
    for clue in facts.around(cell, Kind::Open).into_iter().chain(clues) {
        if facts.free(clue) as u32 > uncovered.count_ones() + 1 {
            continue;
        }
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
