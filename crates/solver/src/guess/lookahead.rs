//! Scores guesses by their features. All that are safe enough get a glance at the next move, and
//! the best few get a study of the move after that too.
//!
//! A score estimates the logarithm of the chance of winning, less a constant. It is the logarithm
//! of the cell's safety, plus its features times the [`weights`](super::weights).

use engine::Cell;

use super::{
    features::Feature,
    scout::{Depth, Scout},
    weights,
};

/// Which cells go on to a closer look: at `most` so many, whose scores are `within` so much of the
/// best.
struct Shortlist {
    most: usize,
    within: f64,
}

const FOR_A_GLANCE: Shortlist = Shortlist { most: 30, within: 0.12 };
const FOR_STUDY: Shortlist = Shortlist { most: 5, within: 0.015 };

/// Cells with their scores, the best first.
type Ranking = Vec<(Cell, f64)>;

/// Returns the best cell of a ranking from [`glance`]. If `depth` allows, a study settles a close
/// call.
pub(super) fn best(scout: &mut Scout<'_>, mut ranking: Ranking, depth: Depth) -> Option<Cell> {
    FOR_STUDY.cut(&mut ranking);
    if depth == Depth::Study && ranking.len() > 1 {
        ranking = rank(ranking.into_iter().map(|(cell, _)| cell), |cell| score(scout, cell, depth));
    }
    ranking.first().map(|&(cell, _)| cell)
}

/// Ranks `cells` by their risks and their parts in tosses, which takes no counting, and then ranks
/// the best of them by a look at the next move.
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
    ranking.sort_by(|a, b| b.1.total_cmp(&a.1));
    ranking
}

impl Shortlist {
    fn cut(&self, ranking: &mut Ranking) {
        let Some(&(_, best)) = ranking.first() else { return };
        ranking.truncate(self.most);
        ranking.retain(|&(_, score)| score >= best - self.within);
    }
}
