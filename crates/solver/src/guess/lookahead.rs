//! Scores a guess by the chance of surviving both it and the move after it.
//!
//! The weights were tuned on Expert, with the seeds that follow from 1000.

use engine::Cell;

use super::{Dilemma, Method, is_dead, swaps};
use crate::{
    count::Counter,
    facts::{Facts, Kind},
};

/// Cells this much less safe than the safest are not looked at, nor more than so many.
const WITHIN: f64 = 0.88;
const MOST_CANDIDATES: usize = 40;
const MOST_OUTPOSTS: usize = 10;
/// How much of a forestalled coin toss counts as gained.
const FORESTALLING: f64 = 0.75;
/// The weight of the second-safest next move against the safest.
const SECOND_BEST: f64 = 0.15;
/// The bonus for uncovering a useful safe cell, and for each of a few more.
const FIRST_CLEAR: f64 = 0.04;
const FURTHER_CLEAR: f64 = 0.02;
const MOST_CLEARS: usize = 5;
/// Numbers that are together less likely than this are not worked out.
const NEGLIGIBLE: f64 = 0.01;

struct Candidate {
    cell: Cell,
    safety: f64,
    /// Above 1 if opening it forestalls a coin toss.
    worth: f64,
}

pub(super) fn best(dilemma: Dilemma, counter: &mut Counter) -> (Cell, Method) {
    let Dilemma { facts, odds, .. } = dilemma;
    let mut trial = facts.clone();
    let threats = swaps::threats(dilemma, counter, &mut trial);
    // If a cell is only ever a mine as part of a toss, opening it now costs nothing.
    for threat in &threats {
        let is_free = |&&cell: &&Cell| threat.chance >= odds.chance(cell) * (1.0 - 1e-9);
        if let Some(&cell) =
            threat.cells.iter().filter(is_free).find(|&&cell| !is_dead(facts, cell))
        {
            return (cell, Method::Forestalling);
        }
    }

    let candidate = |cell| {
        let safety = 1.0 - odds.chance(cell);
        let tosses = threats
            .iter()
            .filter(|threat| threat.cells.contains(&cell))
            .map(|threat| threat.chance);
        Candidate { cell, safety, worth: 1.0 + FORESTALLING * tosses.sum::<f64>() / safety }
    };
    let frontier = odds.frontier().iter().copied().filter(|&cell| !is_dead(facts, cell));
    let mut candidates: Vec<Candidate> = frontier.chain(outposts(dilemma)).map(candidate).collect();
    tiny_sort::stable::sort_by(&mut candidates, |a, b| {
        (b.safety * b.worth).total_cmp(&(a.safety * a.worth))
    });
    let Some(leader) = candidates.first() else {
        let unknown = facts.cells().filter(|&cell| facts.is_unknown(cell));
        let safest = unknown.min_by(|&a, &b| odds.chance(a).total_cmp(&odds.chance(b)));
        return (safest.expect("a cell"), Method::LowestRisk);
    };

    let least = leader.safety * leader.worth * WITHIN;
    let mut best = (leader, 0.0);
    for candidate in
        candidates.iter().take_while(|next| next.safety * next.worth >= least).take(MOST_CANDIDATES)
    {
        if let Some(score) = score(dilemma, candidate, best.1, counter, &mut trial) {
            best = (candidate, score);
        }
    }
    let Candidate { cell, worth, .. } = *best.0;
    (cell, if worth > 1.0 { Method::Forestalling } else { Method::LookAhead })
}

/// The few untouched cells that are likeliest to tell something: those with the fewest
/// untouched neighbours.
fn outposts(Dilemma { facts, odds, .. }: Dilemma) -> impl Iterator<Item = Cell> {
    let is_untouched = |cell| facts.is_unknown(cell) && !odds.touches(cell);
    let mut ranked = Vec::new();
    // Cells far from every clue differ only in their number of neighbours.
    let mut remote_kinds = [false; 9];
    for cell in facts.cells().filter(|&cell| is_untouched(cell) && facts.free(cell) > 0) {
        let around = facts.around(cell, Kind::Unknown);
        let untouched = around.iter().filter(|&&other| !odds.touches(other)).count();
        if untouched < around.len() || !std::mem::replace(&mut remote_kinds[untouched], true) {
            ranked.push((untouched, around.len(), cell));
        }
    }
    tiny_sort::stable::sort(&mut ranked);
    ranked.into_iter().take(MOST_OUTPOSTS).map(|(.., cell)| cell)
}

/// Nothing once it is clear that the score cannot exceed `to_beat`.
fn score(
    Dilemma { facts, layouts, .. }: Dilemma,
    &Candidate { cell, safety, worth }: &Candidate,
    to_beat: f64,
    counter: &mut Counter,
    trial: &mut Facts,
) -> Option<f64> {
    let known = facts.around(cell, Kind::Mine).len() as u8;
    let ceiling = 1.0 + bonus(MOST_CLEARS);
    let (mut unseen, mut sum) = (safety, 0.0);
    // The likeliest numbers come first, so that a poor cell is given up early.
    for more in
        [1, 2, 0, 3, 4, 5, 6, 7, 8].into_iter().filter(|&more| more <= facts.free(cell) as u8)
    {
        if (sum + unseen * ceiling) * worth <= to_beat {
            return None;
        }
        if unseen < NEGLIGIBLE * safety {
            sum *= safety / (safety - unseen);
            break;
        }
        trial.reset_to(facts);
        trial.open(cell, known + more);
        if trial.settle().is_ok()
            && let Ok(following) = counter.weigh(trial, trial.clues())
        {
            let chance = following.over(layouts);
            let tells_nothing = chance > safety * (1.0 - 1e-9) && clears(trial, counter) == 0;
            sum += chance * if tells_nothing { 1e-6 } else { prospects(trial, counter) };
            unseen -= chance;
        }
    }
    Some(sum * worth).filter(|&score| score > to_beat)
}

fn clears(facts: &Facts, odds: &Counter) -> usize {
    facts.safe.len() + odds.frontier().iter().filter(|&&cell| odds.chance(cell) == 0.0).count()
}

fn bonus(clears: usize) -> f64 {
    FIRST_CLEAR + FURTHER_CLEAR * (clears.clamp(1, MOST_CLEARS) - 1) as f64
}

/// How safe the next move is: mostly its safest useful cell, and a little the one after.
fn prospects(facts: &Facts, odds: &Counter) -> f64 {
    let mut risks = [1.0_f64; 2];
    risks[..odds.untouched(facts).min(2)].fill(odds.untouched_chance());
    let known_safe = facts.safe.iter().map(|&cell| (cell, 0.0));
    for (cell, risk) in
        known_safe.chain(odds.frontier().iter().map(|&cell| (cell, odds.chance(cell))))
    {
        if risk < risks[1] && !is_dead(facts, cell) {
            risks = [risks[0].min(risk), risks[0].max(risk)];
        }
    }
    let [first, second] = match risks {
        [1.0, _] => return 1.0,
        [only, 1.0] => [only; 2],
        both => both,
    };
    let progress = if first == 0.0 { bonus(clears(facts, odds)) } else { 0.0 };
    1.0 - first * (1.0 - SECOND_BEST) - second * SECOND_BEST + progress
}
