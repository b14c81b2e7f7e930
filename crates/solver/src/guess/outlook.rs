//! Sums up what a position offers for the next move.
//!
//! A *clear* is a safe cell that can tell something. A cell's *promise* is the chance that its
//! number settles all its neighbours.

use engine::Cell;

use super::is_dead;
use crate::{
    count::Counter,
    facts::{Facts, Kind},
};

/// How much a guess gains, against its safety, by being sure to settle its neighbours.
const PROMISE: f64 = 0.08;
/// The promise that is assumed of an untouched cell.
const UNTOUCHED_PROMISE: f64 = 0.25;
/// A cell that is this much riskier than the safest is not the next guess, whatever it promises.
const WITHIN: f64 = 0.04;
/// A second or third choice that is further behind the safest would never be played, so its risk is
/// cut down to this gap.
const WIDEST_GAP: f64 = 0.25;
/// Every risk is cut down to this.
const HIGHEST_RISK: f64 = 0.6;

pub(super) struct Outlook {
    /// The number of clears.
    pub clears: usize,
    /// The chance that none of the clears settles all its neighbours.
    pub fizzle: f64,
    /// The risks of the three safest cells that are not certain and can tell something, lowest
    /// first.
    pub risks: [f64; 3],
    /// The best guess's risk, less a little for what it promises.
    pub cost: f64,
    /// The number of cells that are as likely to be mines as not.
    pub evens: usize,
    /// The number of mines that only counting has found.
    pub mines: usize,
    /// The clear that promises most, or else the best guess if it is beside a number.
    pub next: Option<Cell>,
}

impl Outlook {
    /// Sums up `facts`, which `odds` must have weighed.
    pub(super) fn of(facts: &Facts, odds: &Counter) -> Self {
        let mut outlook = Self {
            clears: 0,
            fizzle: 1.0,
            risks: [1.0; 3],
            cost: 1.0,
            evens: 0,
            mines: 0,
            next: None,
        };
        let untouched = odds.untouched(facts);
        match odds.untouched_chance() {
            _ if untouched == 0 => {}
            0.0 => outlook.clears = untouched,
            risk => {
                outlook.risks[..untouched.min(3)].fill(risk);
                outlook.cost = cost(risk, UNTOUCHED_PROMISE);
            }
        }

        let mut best_clear = None;
        let known_safe = facts.safe.iter().map(|&cell| (cell, 0.0));
        for (cell, risk) in
            known_safe.chain(odds.frontier().iter().map(|&cell| (cell, odds.chance(cell))))
        {
            outlook.evens += usize::from((risk - 0.5).abs() < 1e-9);
            outlook.mines += usize::from(risk == 1.0);
            let is_wanted = risk < outlook.risks[2].max(outlook.risks[0] + WITHIN).min(1.0);
            if !is_wanted || is_dead(facts, cell) {
                continue;
            }
            let promise = promise(facts, odds, cell);
            if risk > 0.0 {
                outlook.add_guess(cell, risk, promise);
                continue;
            }
            outlook.clears += 1;
            outlook.fizzle *= 1.0 - promise;
            if best_clear.is_none_or(|(_, best)| promise > best) {
                best_clear = Some((cell, promise));
            }
        }
        outlook.next = best_clear.map(|(cell, _)| cell).or(outlook.next);
        outlook.trim_risks();
        outlook
    }

    pub(super) fn is_stalled(&self) -> bool {
        self.clears == 0
    }

    fn add_guess(&mut self, cell: Cell, risk: f64, promise: f64) {
        if cost(risk, promise) < self.cost {
            self.cost = cost(risk, promise);
            self.next = Some(cell);
        }
        // Insert the risk among the three lowest, which stay sorted.
        let mut risk = risk;
        for kept in &mut self.risks {
            (*kept, risk) = (kept.min(risk), kept.max(risk));
        }
    }

    fn trim_risks(&mut self) {
        let lowest = self.risks[0];
        // With no guess left to make, there is no risk either.
        if lowest == 1.0 {
            self.risks = [0.0; 3];
            self.cost = 0.0;
        } else {
            self.risks = self.risks.map(|risk| risk.min(lowest + WIDEST_GAP).min(HIGHEST_RISK));
        }
    }
}

fn cost(risk: f64, promise: f64) -> f64 {
    1.0 - (1.0 - risk) * (1.0 + PROMISE * promise)
}

/// Returns roughly the chance that a cell's number settles all its neighbours: that none of them is
/// a mine, or that all are.
fn promise(facts: &Facts, odds: &Counter, cell: Cell) -> f64 {
    let risks = facts.around(cell, Kind::Unknown).into_iter().map(|next| odds.chance(next));
    let uncertain = risks.filter(|&risk| 0.0 < risk && risk < 1.0);
    let (none, all) =
        uncertain.fold((1.0, 1.0), |(none, all), risk| (none * (1.0 - risk), all * risk));
    if none == 1.0 { 0.0 } else { f64::min(none + all, 1.0) }
}
