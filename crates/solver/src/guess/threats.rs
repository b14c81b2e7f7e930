//! Finds coin tosses that may yet come about, because every cell that could settle them may be a
//! mine.
//!
//! In the layouts where one does, half the games are lost whatever is played. So a risk that is
//! run in just those layouts costs only half as much.

use engine::Cell;

use super::{Dilemma, swaps::witnesses};
use crate::{
    count::{Counter, Number},
    facts::{Facts, Kind},
};

/// A toss that needs more cells than this to be mines is too unlikely to matter.
const MOST_WITNESSES: usize = 3;
/// The most cells on each side of a chain.
const MOST_LINKS: usize = 3;
/// A chain begins only at a cell with at most this many untouched neighbours, since each of those
/// is a witness.
const MOST_UNTOUCHED: usize = 2;

/// The two ways in which some mines may lie.
type Sides = [Vec<Cell>; 2];

/// A coin toss that may yet come about.
pub(super) struct Threat {
    /// The cells of both sides, sorted.
    pub cells: Vec<Cell>,
    /// The cells that could tell the sides apart, unless they are all mines.
    pub witnesses: Vec<Cell>,
    /// The chance that the toss comes about and a given one of its cells is the safe one.
    pub chance: f64,
    /// The toss is neither a pair nor a block of four.
    pub is_chain: bool,
}

/// Finds every threat, and counts its chance. `counter` and `trial` are room to work in.
pub(super) fn all(dilemma: Dilemma, counter: &mut Counter, trial: &mut Facts) -> Vec<Threat> {
    let Dilemma { facts, layouts, .. } = dilemma;
    let mut threats: Vec<Threat> = Vec::new();
    let mut consider = |left: &[Cell], right: &[Cell], is_chain: bool| {
        let witnesses = witnesses(facts, left, right);
        if witnesses.len() > MOST_WITNESSES || !witnesses.iter().all(|&it| facts.is_unknown(it)) {
            return;
        }
        let mut cells = [left, right].concat();
        cells.sort_unstable();
        let is_counted = |known: &Threat| match is_chain {
            true => known.cells.iter().all(|cell| cells.contains(cell)),
            false => known.cells == cells,
        };
        if threats.iter().any(is_counted) {
            return;
        }
        // Count the layouts in which the left side and all the witnesses are mines, and the right
        // side is safe.
        trial.reset_to(facts);
        left.iter().chain(&witnesses).for_each(|&cell| trial.decide(cell, true));
        right.iter().for_each(|&cell| trial.decide(cell, false));
        if trial.settle().is_ok()
            && let Ok(tosses) = counter.count(trial, trial.clues())
        {
            threats.push(Threat { cells, witnesses, chance: tosses.over(layouts), is_chain });
        }
    };
    pairs_and_blocks(dilemma, |left, right| consider(left, right, false));
    chains(dilemma).iter().for_each(|[left, right]| consider(left, right, true));
    threats
}

/// Gives `take` the sides of each pair of cells that touch and are equally risky, and the diagonals
/// of each block of four.
fn pairs_and_blocks(Dilemma { facts, odds, .. }: Dilemma, mut take: impl FnMut(&[Cell], &[Cell])) {
    let touch = |a: Cell, b: &Cell| facts.graph().around(a).contains(b);
    for &a in odds.frontier() {
        // A pair of frontier cells is found only from the earlier of the two.
        let is_new = |&b: &Cell| !odds.touches(b) || a < b;
        let others: Vec<Cell> = facts.around(a, Kind::Unknown).into_iter().filter(is_new).collect();
        for (at, &b) in others.iter().enumerate() {
            if odds.chance(a) == odds.chance(b) {
                take(&[a], &[b]);
            }
            for (later, &c) in others.iter().enumerate().skip(at + 1).filter(|(_, c)| touch(b, c)) {
                for &d in others[later + 1..].iter().filter(|d| touch(b, d) && touch(c, d)) {
                    let mut block = [a, b, c, d];
                    block.sort_unstable();
                    take(&[block[0], block[3]], &[block[1], block[2]]);
                }
            }
        }
    }
}

/// Finds sets of two or three mines that can all move at once with no open number changing.
fn chains(Dilemma { facts, odds, .. }: Dilemma) -> Vec<Sides> {
    let mut found = Vec::new();
    for &first in odds.frontier() {
        let around = facts.around(first, Kind::Unknown);
        if around.iter().filter(|&&cell| !odds.touches(cell)).count() <= MOST_UNTOUCHED {
            extend_chain(facts, &mut [vec![first], Vec::new()], &mut found);
        }
    }
    found
}

/// Finds a clue that touches more of one side than of the other, and tries each of its cells on the
/// lighter side. A chain is complete when no such clue is left.
fn extend_chain(facts: &Facts, sides: &mut Sides, found: &mut Vec<Sides>) {
    let lean = |clue: Cell| {
        let around = facts.graph().around(clue);
        let [left, right] =
            sides.each_ref().map(|side| side.iter().filter(|it| around.contains(it)).count());
        left.cmp(&right)
    };
    let clues = sides.iter().flatten().flat_map(|&cell| facts.around(cell, Kind::Open));
    let Some(clue) = clues.filter(|&clue| lean(clue).is_ne()).min_by_key(|&clue| facts.free(clue))
    else {
        if sides[0].len() == sides[1].len() && sides[0].len() > 1 {
            found.push(sides.clone());
        }
        return;
    };
    let lighter = usize::from(lean(clue).is_gt());
    if sides[lighter].len() == MOST_LINKS {
        return;
    }
    for cell in facts.around(clue, Kind::Unknown) {
        // Each chain is found from its first cell alone.
        if cell > sides[0][0] && !sides.iter().any(|side| side.contains(&cell)) {
            sides[lighter].push(cell);
            extend_chain(facts, sides, found);
            sides[lighter].pop();
        }
    }
}
