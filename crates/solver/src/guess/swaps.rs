//! Pairs of layouts that no number could ever tell apart.

use engine::Cell;

use super::{Dilemma, is_dead};
use crate::{
    count::Counter,
    facts::{Facts, Kind},
};

/// A toss that needs more cells than this to be mines is too unlikely to matter.
const MOST_WITNESSES: usize = 2;

/// The cells, not known to be mines, whose number would change if the mines on `left` moved to
/// `right`.
pub(super) fn witnesses(facts: &Facts, left: &[Cell], right: &[Cell]) -> Vec<Cell> {
    let mut changes: Vec<(Cell, i8)> = Vec::with_capacity(16);
    for (side, change) in [(left, -1), (right, 1)] {
        for other in side.iter().flat_map(|&cell| facts.graph().around(cell)) {
            if matches!(facts.kind(other), Kind::Mine | Kind::Hole) {
                continue;
            }
            match changes.iter_mut().find(|(seen, _)| *seen == other) {
                Some((_, sum)) => *sum += change,
                None => changes.push((other, change)),
            }
        }
    }
    changes.retain(|(cell, sum)| *sum != 0 && !left.contains(cell) && !right.contains(cell));
    changes.into_iter().map(|(cell, _)| cell).collect()
}

/// A cell in a chain of "one of these two" clues that nothing outside the chain can settle.
pub(super) fn coin_toss(facts: &Facts) -> Option<Cell> {
    let is_link = |&clue: &Cell| facts.free(clue) == 2;
    let mut seen = Vec::new();
    for start in facts.clues().filter(is_link).map(|clue| facts.around(clue, Kind::Unknown)[0]) {
        if seen.contains(&start) {
            continue;
        }
        let mut sides = [Vec::new(), Vec::new()];
        let mut to_visit = vec![(start, 0)];
        while let Some((cell, side)) = to_visit.pop() {
            if !seen.contains(&cell) {
                seen.push(cell);
                sides[side].push(cell);
                let links = facts.around(cell, Kind::Open).into_iter().filter(is_link);
                let linked = links.flat_map(|link| facts.around(link, Kind::Unknown));
                to_visit.extend(linked.map(|other| (other, 1 - side)));
            }
        }
        let [left, right] = &sides;
        if left.len() == right.len() && witnesses(facts, left, right).is_empty() {
            let mut cells = left.iter().chain(right).copied();
            if let Some(cell) = cells.find(|&cell| !is_dead(facts, cell)) {
                return Some(cell);
            }
        }
    }
    None
}

/// Cells that may end in a coin toss.
pub(super) struct Threat {
    pub cells: Vec<Cell>,
    /// The chance that the toss comes about and a given one of its cells is the safe one.
    pub chance: f64,
}

/// The likely tosses between two cells, or between the diagonals of a block of four.
pub(super) fn threats(dilemma: Dilemma, counter: &mut Counter, trial: &mut Facts) -> Vec<Threat> {
    let Dilemma { facts, odds, layouts } = dilemma;
    let mut threats = Vec::new();
    let mut consider = |left: &[Cell], right: &[Cell]| {
        let witnesses = witnesses(facts, left, right);
        if witnesses.len() > MOST_WITNESSES || !witnesses.iter().all(|&cell| facts.is_unknown(cell))
        {
            return;
        }
        trial.reset_to(facts);
        left.iter().chain(&witnesses).for_each(|&cell| trial.decide(cell, true));
        right.iter().for_each(|&cell| trial.decide(cell, false));
        if trial.settle().is_ok()
            && let Ok(tosses) = counter.count(trial, trial.clues())
        {
            threats.push(Threat { cells: [left, right].concat(), chance: tosses.over(layouts) });
        }
    };
    let touch = |a: Cell, b: &Cell| facts.graph().around(a).contains(b);
    for &a in odds.frontier() {
        let is_new = |&b: &Cell| !odds.touches(b) || a < b;
        let others: Vec<Cell> = facts.around(a, Kind::Unknown).into_iter().filter(is_new).collect();
        for (at, &b) in others.iter().enumerate() {
            if odds.chance(a) == odds.chance(b) {
                consider(&[a], &[b]);
            }
            for (later, &c) in others.iter().enumerate().skip(at + 1).filter(|(_, c)| touch(b, c)) {
                for &d in others[later + 1..].iter().filter(|d| touch(b, d) && touch(c, d)) {
                    let mut block = [a, b, c, d];
                    block.sort_unstable();
                    consider(&[block[0], block[3]], &[block[1], block[2]]);
                }
            }
        }
    }
    threats
}
