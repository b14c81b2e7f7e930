//! Scores a guess by the chance of surviving both it and the move after it.

use engine::Cell;

use super::{Dilemma, is_dead, knob, swaps};
use crate::{
    count::Counter,
    facts::{Facts, Kind},
};

struct Candidate {
    cell: Cell,
    safety: f64,
    /// Above 1 if opening it forestalls a coin toss.
    worth: f64,
}

pub(super) fn best(dilemma: Dilemma, counter: &mut Counter) -> Cell {
    let Dilemma { facts, odds, .. } = dilemma;
    let mut trial = facts.clone();
    let threats = swaps::threats(dilemma, counter, &mut trial);
    let forestalled = |cell: Cell| {
        let own = threats.iter().filter(|threat| threat.cells.contains(&cell));
        own.map(|threat| threat.chance).sum::<f64>()
    };
    // If a cell is only ever a mine as part of a toss, opening it now costs nothing.
    for threat in &threats {
        let is_free = |&&cell: &&Cell| threat.chance >= odds.chance(cell) * (1.0 - 1e-9);
        if let Some(&cell) =
            threat.cells.iter().filter(is_free).find(|&&cell| !is_dead(facts, cell))
        {
            return cell;
        }
    }

    let candidate = |cell| {
        let safety = 1.0 - odds.chance(cell);
        let enabling: f64 = threats
            .iter()
            .filter(|threat| threat.witnesses.contains(&cell))
            .map(|threat| threat.chance)
            .sum();
        Candidate {
            cell,
            safety,
            worth: 1.0 + (knob(2, 0.9) * forestalled(cell) + knob(3, 0.9) * enabling) / safety,
        }
    };
    let frontier = odds.frontier().iter().copied().filter(|&cell| !is_dead(facts, cell));
    let mut candidates: Vec<Candidate> = frontier.chain(outposts(dilemma)).map(candidate).collect();
    candidates.sort_by(|a, b| (b.safety * b.worth).total_cmp(&(a.safety * a.worth)));
    let Some(leader) = candidates.first() else {
        let unknown = facts.cells().filter(|&cell| facts.is_unknown(cell));
        return unknown.min_by(|&a, &b| odds.chance(a).total_cmp(&odds.chance(b))).expect("a cell");
    };

    let least = leader.safety * leader.worth * knob(4, 0.88);
    let mut best = (leader.cell, 0.0);
    for candidate in candidates
        .iter()
        .take_while(|next| next.safety * next.worth >= least)
        .take(knob(10, 40.0) as usize)
    {
        if let Some(score) = score(dilemma, candidate, best.1, counter, &mut trial) {
            best = (candidate.cell, score);
        }
    }
    best.0
}

/// The few untouched cells that are likeliest to tell something: those with the fewest
/// untouched neighbours.
fn outposts(Dilemma { facts, odds, .. }: Dilemma) -> impl Iterator<Item = Cell> {
    let is_untouched = |cell| facts.is_unknown(cell) && !odds.touches(cell);
    let mut ranked: Vec<(f64, Cell)> = Vec::new();
    // Cells far from every clue differ only in their number of neighbours.
    let mut remote_kinds = 0_u16;
    for cell in facts.cells().filter(|&cell| is_untouched(cell) && facts.free(cell) > 0) {
        let around = facts.around(cell, Kind::Unknown);
        let untouched = around.iter().filter(|&&other| !odds.touches(other)).count();
        if untouched == around.len() {
            let seen = remote_kinds;
            remote_kinds |= 1 << untouched;
            if seen == remote_kinds {
                continue;
            }
        }
        ranked.push((untouched as f64 + knob(11, 0.1) * around.len() as f64, cell));
    }
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    ranked.into_iter().take(knob(5, 10.0) as usize).map(|(_, cell)| cell)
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
    let ceiling = 1.0 + knob(6, 0.02) + knob(9, 0.0) * 4.0 + knob(14, 0.0) * 2.0;
    let (mut unseen, mut sum) = (safety, 0.0);
    for more in
        [1, 2, 0, 3, 4, 5, 6, 7, 8].into_iter().filter(|&more| more <= facts.free(cell) as u8)
    {
        if (sum + unseen * ceiling) * worth <= to_beat {
            return None;
        }
        if unseen < knob(12, 0.01) {
            sum += unseen * sum / (safety - unseen).max(1e-9);
            break;
        }
        trial.reset_to(facts);
        trial.open(cell, known + more);
        if trial.settle().is_ok()
            && let Ok(following) = counter.weigh(trial, trial.clues())
        {
            let chance = following.over(layouts);
            if chance > safety * (1.0 - 1e-9) && !trial_has_clears(trial, counter) {
                return Some(1e-6 * safety).filter(|&score| score > to_beat);
            }
            sum += chance
                * (prospects(trial, counter) + knob(14, 0.0) * -(chance / safety).ln().max(-3.0));
            unseen -= chance;
        }
    }
    Some(sum * worth).filter(|&score| score > to_beat)
}

fn trial_has_clears(facts: &Facts, odds: &Counter) -> bool {
    !facts.safe.is_empty() || odds.frontier().iter().any(|&cell| odds.chance(cell) == 0.0)
}

/// How safe the next move is: mostly its safest useful cell, and a little the one after.
fn prospects(facts: &Facts, odds: &Counter) -> f64 {
    let mut risks = [1.0_f64; 2];
    let mut offer = |risk: f64, is_useful: &dyn Fn() -> bool| {
        if risk < risks[1] && is_useful() {
            risks = [risks[0].min(risk), risks[0].max(risk)];
        }
    };
    for _ in 0..odds.untouched(facts).min(2) {
        offer(odds.untouched_chance(), &|| true);
    }
    facts.safe.iter().for_each(|&cell| offer(0.0, &|| !is_dead(facts, cell)));
    odds.frontier().iter().for_each(|&cell| offer(odds.chance(cell), &|| !is_dead(facts, cell)));
    let clears =
        facts.safe.len() + odds.frontier().iter().filter(|&&cell| odds.chance(cell) == 0.0).count();
    match risks {
        [1.0, _] => 1.0,
        [first, second] => {
            let second = if second == 1.0 { first } else { second };
            let blend = knob(7, 0.2);
            1.0 - knob(8, 1.0) * (first * (1.0 - blend) + second * blend)
                + if first == 0.0 {
                    knob(6, 0.02) + knob(9, 0.0) * (clears.clamp(1, 5) - 1) as f64
                } else {
                    0.0
                }
        }
    }
}
