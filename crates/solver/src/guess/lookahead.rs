//! Scores guesses by their features: all that are safe enough at a glance, and the best few at length.
//!
//! A score is the logarithm of the chance of winning, less a constant: that of the cell's safety,
//! plus its features times the [`weights`](super::weights).

use engine::Cell;

use super::{
    Dilemma, Method, candidates,
    features::Feature,
    is_dead,
    scout::{Depth, Scout},
    swaps, weights,
};
use crate::count::Counter;

/// Which cells go on to a closer look: so many at most, and none further behind the best.
struct Shortlist {
    most: usize,
    within: f64,
}

const FOR_A_GLANCE: Shortlist = Shortlist { most: 30, within: 0.12 };
const FOR_STUDY: Shortlist = Shortlist { most: 5, within: 0.015 };

/// Each with its score, the best first.
type Ranking = Vec<(Cell, f64)>;

pub(super) fn best(dilemma: Dilemma, depth: Depth, counter: &mut Counter) -> (Cell, Method) {
    let Dilemma { facts, odds, .. } = dilemma;
    let mut scout = Scout::new(dilemma, counter);
    let free = free_guesses(dilemma, &scout);
    let is_free = !free.is_empty();
    let cells = if is_free { free } else { candidates::all(dilemma) };
    let mut ranking = glance(&mut scout, cells);
    FOR_STUDY.cut(&mut ranking);
    if depth == Depth::Study && ranking.len() > 1 {
        ranking =
            rank(ranking.into_iter().map(|(cell, _)| cell), |cell| score(&mut scout, cell, depth));
    }
    let Some(&(cell, _)) = ranking.first() else {
        let unknown = facts.cells().filter(|&cell| facts.is_unknown(cell));
        let safest = unknown.min_by(|&a, &b| odds.chance(a).total_cmp(&odds.chance(b)));
        return (safest.expect("a cell"), Method::LowestRisk);
    };
    let features = scout.plain_features(cell);
    let toss = if is_free { 1.0 } else { features[Feature::InToss] + features[Feature::InChain] };
    (cell, Method::LookAhead { toss })
}

/// Those that cost nothing: the cells of a coin toss that can never be avoided, or else those that
/// are only ever mines as part of one.
fn free_guesses(Dilemma { facts, odds, .. }: Dilemma, scout: &Scout<'_>) -> Vec<Cell> {
    swaps::coin_toss(facts).unwrap_or_else(|| {
        let free = scout.threats.iter().flat_map(|threat| {
            let is_free = |&cell: &Cell| threat.chance >= odds.chance(cell) * (1.0 - 1e-9);
            threat.cells.iter().copied().filter(is_free)
        });
        free.filter(|&cell| !is_dead(facts, cell)).collect()
    })
}

pub(super) fn glance(scout: &mut Scout<'_>, cells: Vec<Cell>) -> Ranking {
    let mut ranking = rank(cells.into_iter(), |cell| {
        let features = scout.plain_features(cell);
        let tosses = [Feature::InToss, Feature::InChain, Feature::Witness];
        let credit: f64 = tosses.map(|it| features[it] * weights::GLANCE[it]).iter().sum();
        (1.0 - features[Feature::Risk]).ln() + credit
    });
    FOR_A_GLANCE.cut(&mut ranking);
    rank(ranking.into_iter().map(|(cell, _)| cell), |cell| score(scout, cell, Depth::Glance))
}

fn score(scout: &mut Scout<'_>, cell: Cell, depth: Depth) -> f64 {
    let features = scout.features(cell, depth);
    let weights = if depth == Depth::Study { &weights::STUDY } else { &weights::GLANCE };
    (1.0 - features[Feature::Risk]).ln() + features.dot(weights)
}

fn rank(cells: impl Iterator<Item = Cell>, mut score: impl FnMut(Cell) -> f64) -> Ranking {
    // Cells that are alike must tie on every platform, whatever the last bits of their scores.
    let mut ranking = Vec::from_iter(cells.map(|cell| (cell, (score(cell) * 1e9).round() / 1e9)));
    tiny_sort::stable::sort_by(&mut ranking, |a, b| b.1.total_cmp(&a.1));
    ranking
}

impl Shortlist {
    fn cut(&self, ranking: &mut Ranking) {
        let Some(&(_, best)) = ranking.first() else { return };
        ranking.truncate(self.most);
        ranking.retain(|&(_, score)| score >= best - self.within);
    }
}
