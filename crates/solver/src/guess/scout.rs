//! Works out the features of a guess, by trying each number that it may show.

use engine::{Cell, Grid};

use super::{
    Dilemma,
    candidates::CORNER,
    features::{Feature, Features},
    outlook::Outlook,
    threats::{self, Threat},
};
use crate::{
    count::{Counter, Number, Wide},
    facts::{Facts, Kind},
};

/// The numbers that a guess may show are tried until those left are together less likely than this.
const NEGLIGIBLE_FIRST: f64 = 0.005;
/// The second move matters less, so more of its numbers are skipped.
const NEGLIGIBLE_SECOND: f64 = 0.03;
/// With this many clears after a guess, the second move is not looked at.
const PLENTY: usize = 3;

/// How many moves are looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// The guess alone.
    Glance,
    /// The guess, and the likeliest move after it.
    Study,
}

/// Works out the features of the guesses in one position.
pub(super) struct Scout<'a> {
    dilemma: Dilemma<'a>,
    pub threats: Vec<Threat>,
    counter: &'a mut Counter,
    /// Room for the facts after one move, and for those after two.
    trials: [Facts; 2],
}

/// A cell that is about to be opened.
#[derive(Clone, Copy)]
struct Probe<'a> {
    facts: &'a Facts,
    /// How many layouts agree with `facts`.
    layouts: Wide,
    cell: Cell,
    /// The chance that `cell` is safe.
    safety: f64,
}

impl<'a> Scout<'a> {
    pub(super) fn new(dilemma: Dilemma<'a>, counter: &'a mut Counter) -> Self {
        let mut trials = [(); 2].map(|()| dilemma.facts.clone());
        let threats = threats::all(dilemma, counter, &mut trials[0]);
        Self { dilemma, threats, counter, trials }
    }

    /// Returns the features of `cell` that take no counting, with 0 for the others.
    pub(super) fn plain_features(&self, cell: Cell) -> Features {
        let Dilemma { facts, odds, .. } = self.dilemma;
        let board = facts.graph().topology();
        let risk = odds.chance(cell);
        let places = board.neighbours(cell).len();
        let unknown = facts.around(cell, Kind::Unknown);
        let mut features = Features::NONE;
        features[Feature::Risk] = risk;
        features[Feature::RiskSquared] = risk * risk;
        features[Feature::Untouched] = one_if(!odds.touches(cell));
        features[Feature::OnEdge] = one_if(places < if board.grid() == Grid::Hex { 6 } else { 8 });
        features[Feature::InCorner] = one_if(places <= CORNER);
        features[Feature::Neighbours] = unknown.len() as f64;
        features[Feature::NeighboursOnFrontier] =
            unknown.iter().filter(|&&next| odds.touches(next)).count() as f64;
        for threat in &self.threats {
            let feature = match threat.cells.contains(&cell) {
                true if threat.is_chain => Feature::InChain,
                true => Feature::InToss,
                false if threat.witnesses.contains(&cell) => Feature::Witness,
                false => continue,
            };
            features[feature] += threat.chance / (1.0 - risk);
        }
        features
    }

    /// Returns the chance, if `cell` is safe, that it is the safe half of a toss.
    pub(super) fn toss(&self, cell: Cell) -> f64 {
        let features = self.plain_features(cell);
        features[Feature::InToss] + features[Feature::InChain]
    }

    /// Returns all the features of `cell` that can be seen at this `depth`.
    pub(super) fn features(&mut self, cell: Cell, depth: Depth) -> Features {
        let mut features = self.plain_features(cell);
        let Dilemma { facts, odds, layouts } = self.dilemma;
        let [first, second] = &mut self.trials;
        let probe = Probe { facts, layouts, cell, safety: 1.0 - odds.chance(cell) };
        let mean = probe.mean(first, self.counter, NEGLIGIBLE_FIRST, |after, counter, layouts| {
            let outlook = Outlook::of(after, counter);
            let mut features = after_one_move(&outlook);
            features[Feature::FindsMine] =
                one_if(outlook.mines > 0 || after.mines_left < facts.mines_left);
            features[Feature::Frontier] =
                counter.frontier().len() as f64 - odds.frontier().len() as f64;
            if depth == Depth::Study
                && outlook.clears < PLENTY
                && let Some(cell) = outlook.next
            {
                let safety = if after.is_unknown(cell) { 1.0 - counter.chance(cell) } else { 1.0 };
                let next = Probe { facts: after, layouts, cell, safety };
                let later = next.mean(second, counter, NEGLIGIBLE_SECOND, |later, counter, _| {
                    after_two_moves(&outlook, &Outlook::of(later, counter))
                });
                features.add(&later, 1.0);
            }
            features
        });
        features.add(&mean, 1.0);
        features
    }
}

impl Probe<'_> {
    /// Opens the cell in `trial` with each number that it may show, and returns the mean of what
    /// `judge` makes of those positions. `judge` is also given the counter, which has weighed the
    /// position, and the number of its layouts.
    fn mean(
        self,
        trial: &mut Facts,
        counter: &mut Counter,
        negligible: f64,
        mut judge: impl FnMut(&Facts, &mut Counter, Wide) -> Features,
    ) -> Features {
        let Self { facts, layouts, cell, safety } = self;
        let known = facts.around(cell, Kind::Mine).len() as u8;
        let mut sum = Features::NONE;
        let mut seen = 0.0;
        let likeliest_first = [1, 2, 0, 3, 4, 5, 6, 7, 8].into_iter();
        for more in likeliest_first.filter(|&more| more <= facts.free(cell) as u8) {
            if seen > 1.0 - negligible {
                break;
            }
            trial.reset_to(facts);
            trial.safe.retain(|&other| other != cell);
            trial.open(cell, known + more);
            if trial.settle().is_ok()
                && let Ok(following) = counter.weigh(trial, trial.clues())
            {
                let chance = following.over(layouts) / safety;
                sum.add(&judge(trial, counter, following), chance);
                seen += chance;
            }
        }
        Features(sum.0.map(|value| value / f64::max(seen, f64::MIN_POSITIVE)))
    }
}

fn after_one_move(outlook: &Outlook) -> Features {
    let &Outlook { clears, fizzle, risks, cost, evens, .. } = outlook;
    let mut features = Features::NONE;
    for (feature, least) in [
        (Feature::OneClear, 1),
        (Feature::TwoClears, 2),
        (Feature::ThreeClears, 3),
        (Feature::FourClears, 4),
        (Feature::SixClears, 6),
    ] {
        features[feature] = one_if(clears >= least);
    }
    // The clears are the safest cells, and leave their features at 0.
    let guesses =
        [Feature::FirstRisk, Feature::SecondRisk, Feature::ThirdRisk].into_iter().skip(clears);
    guesses.zip(risks).for_each(|(feature, risk)| features[feature] = risk);
    features[Feature::Promise] = 1.0 - fizzle;
    features[Feature::Evens] = evens as f64;
    if outlook.is_stalled() {
        features[Feature::SecondRiskInStall] = risks[1];
        features[Feature::CostOfStall] = cost;
    } else {
        features[Feature::SecondRiskAfterFizzle] = fizzle * risks[1];
    }
    features
}

fn after_two_moves(first: &Outlook, second: &Outlook) -> Features {
    let mut features = Features::NONE;
    features[Feature::ThreeClearsLater] = one_if(second.clears >= 3);
    features[Feature::PromiseLater] = 1.0 - second.fizzle;
    if second.is_stalled() {
        features[Feature::StallsTwice] = one_if(first.is_stalled());
        features[Feature::CostOfSecondStall] = second.cost;
        features[Feature::CostOfStallAfterClear] = second.cost * one_if(!first.is_stalled());
    }
    features
}

fn one_if(is_so: bool) -> f64 {
    f64::from(u8::from(is_so))
}
