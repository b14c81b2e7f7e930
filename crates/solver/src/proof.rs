//! Finds the arithmetic behind a deduction.
//!
//! Each clue is an equation: the mines in its cells add up to its need. A backtracking search
//! chooses how often each is added or taken away, so that every cell that is not certain cancels
//! out.

use std::{collections::VecDeque, ops::RangeInclusive};

use engine::Cell;

use crate::{
    count::Counter,
    facts::{Facts, Kind},
};

/// How often a clue may count in a plain proof, in the order in which the choices are tried.
const PLAIN: &[i8] = &[1, -1];
/// How often a clue may count if there is no plain proof.
const DOUBLED: &[i8] = &[1, -1, 0, 2, -2];
/// How many choices one search may try.
const MOST_TRIES: usize = 20_000;

/// A sum of clues that comes out right in only one way.
///
/// A clue's *cells* are its covered neighbours that are not known, and its *need* is its number
/// less the known mines beside it. A cell's *weight* is how many of `plus` touch it, less how
/// many of `minus` do, plus `count`. The needs, added and taken away in the same manner, equal the
/// sum of the positive weights. So every cell of positive weight is a mine, and every cell of
/// negative weight is safe.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Proof {
    /// The clues that are added. One that is listed twice counts twice.
    pub plus: Vec<Cell>,
    /// The clues that are taken away. One that is listed twice counts twice.
    pub minus: Vec<Cell>,
    /// How the count of mines left is used, as a clue that touches every cell: 1 if it is added, -1
    /// if it is taken away, and otherwise 0.
    pub count: i8,
}

impl Proof {
    pub(crate) fn by_one(clue: Cell, is_mine: bool) -> Self {
        let (plus, minus) = if is_mine { (vec![clue], vec![]) } else { (vec![], vec![clue]) };
        Self { plus, minus, count: 0 }
    }

    /// Finds a sum of `clues` that settles `target`. The counter must hold what those clues make
    /// certain.
    pub(crate) fn find(
        facts: &Facts,
        certain: &Counter,
        clues: &[Cell],
        uses_count: bool,
        target: Cell,
    ) -> Option<Self> {
        let clues = outwards(facts, clues, target);
        let mut sum = Sum::of(facts, certain, &clues, target);
        // An untouched cell's whole weight comes from the mine count.
        let is_allowed = |&count: &i8| {
            let has_untouched = certain.untouched(facts) > 0;
            let is_target = !certain.touches(target);
            !has_untouched
                || allowed_weights(certain.untouched_chance(), is_target).contains(&count)
        };
        let counts: Vec<i8> = match uses_count {
            true => PLAIN.iter().copied().filter(is_allowed).collect(),
            false => vec![0],
        };
        [PLAIN, DOUBLED].into_iter().find_map(|choices| {
            let count = counts.iter().copied().find(|&count| sum.solve(count, choices))?;
            let side = |sign: i8| {
                let listed = clues.iter().zip(&sum.times).flat_map(|(&clue, &times)| {
                    std::iter::repeat_n(clue, (times * sign).max(0) as usize)
                });
                let mut side: Vec<Cell> = listed.collect();
                side.sort_unstable();
                side
            };
            Some(Self { plus: side(1), minus: side(-1), count })
        })
    }
}

/// Orders the clues outwards from the target, so that a bad choice is found out early.
fn outwards(facts: &Facts, clues: &[Cell], target: Cell) -> Vec<Cell> {
    let mut rest = clues.to_vec();
    let mut ordered = Vec::new();
    let mut reached = VecDeque::from([target]);
    while !rest.is_empty() {
        let clue = match reached.front() {
            Some(&cell) => {
                let around = facts.around(cell, Kind::Open);
                let Some(at) = rest.iter().position(|clue| around.contains(clue)) else {
                    reached.pop_front();
                    continue;
                };
                rest.remove(at)
            }
            // Only the mine count links the clues that are left to the target.
            None => rest.remove(0),
        };
        reached.extend(facts.around(clue, Kind::Unknown));
        ordered.push(clue);
    }
    ordered
}

/// Returns the weights that a cell with this chance may have. The target must not cancel out, and a
/// cell that is not certain must. If every cell keeps to its weights, the sum is a proof.
fn allowed_weights(chance: f64, is_target: bool) -> RangeInclusive<i8> {
    let least = i8::from(is_target);
    match chance {
        1.0 => least..=i8::MAX,
        0.0 => i8::MIN..=-least,
        _ => 0..=0,
    }
}

/// What the sum must do to one cell.
#[derive(Clone)]
struct Condition {
    weights: RangeInclusive<i8>,
    /// The clues that touch the cell, as indexes into [`Sum::times`].
    places: Vec<usize>,
}

/// A search for how often each clue counts.
struct Sum {
    /// How often each clue counts, as far as that has been chosen.
    times: Vec<i8>,
    /// For each clue, the conditions on the cells that no later clue touches. Those can be checked
    /// as soon as that clue has been chosen.
    completed: Vec<Vec<Condition>>,
    tries_left: usize,
}

impl Sum {
    fn of(facts: &Facts, certain: &Counter, clues: &[Cell], target: Cell) -> Self {
        let mut completed = vec![Vec::new(); clues.len()];
        for (at, &clue) in clues.iter().enumerate() {
            for cell in facts.around(clue, Kind::Unknown) {
                let around = facts.around(cell, Kind::Open);
                let places =
                    around.iter().filter_map(|clue| clues.iter().position(|it| it == clue));
                let places: Vec<usize> = places.collect();
                if places.iter().all(|&place| place <= at) {
                    let weights = allowed_weights(certain.chance(cell), cell == target);
                    completed[at].push(Condition { weights, places });
                }
            }
        }
        Self { times: vec![0; clues.len()], completed, tries_left: 0 }
    }

    fn solve(&mut self, count: i8, choices: &[i8]) -> bool {
        self.tries_left = MOST_TRIES;
        self.choose(0, count, choices)
    }

    /// Chooses for the clues from `at` on. Returns true if that completes a proof.
    fn choose(&mut self, at: usize, count: i8, choices: &[i8]) -> bool {
        if at == self.times.len() {
            return true;
        }
        choices.iter().any(|&times| {
            self.times[at] = times;
            self.tries_left = self.tries_left.saturating_sub(1);
            let fits = self.completed[at].iter().all(|Condition { weights, places }| {
                let from_clues: i8 = places.iter().map(|&place| self.times[place]).sum();
                weights.contains(&(count + from_clues))
            });
            fits && self.tries_left > 0 && self.choose(at + 1, count, choices)
        })
    }
}
