//! Sets a level beside the shipped one that is most like it.

use std::cmp::Ordering;

use engine::{Grade, Rules};
use levels::Level;

use super::{Report, Share};

/// Returns the one of `levels` that is most like `rules` without being the same. A puzzle is like
/// no other level.
pub fn nearest<'a>(levels: &'a [Level], rules: &Rules) -> Option<&'a Level> {
    if rules.puzzle().is_some() {
        return None;
    }
    let others =
        levels.iter().filter(|level| level.rules().puzzle().is_none() && level.rules() != rules);
    others.min_by(|a, b| distance(rules, a.rules()).total_cmp(&distance(rules, b.rules())))
}

/// A board with twice the cells is at a distance of 1, and so is one with twice the density.
fn distance(a: &Rules, b: &Rules) -> f64 {
    let cells = |rules: &Rules| rules.topology().cell_count() as f64;
    let doublings = |a: f64, b: f64| (a / b).log2().abs();
    let other_rules = [
        (a.no_guess() != b.no_guess(), 4.0),
        (a.topology().grid() != b.topology().grid(), 2.0),
        (a.grade().is_some() != b.grade().is_some(), 1.0),
        (a.grade() != b.grade(), 1.0),
        (a.topology().wraps() != b.topology().wraps(), 1.0),
        (a.topology().has_holes() != b.topology().has_holes(), 1.0),
        (a.guesses() != b.guesses(), 0.5),
        (a.last_flag_ends() != b.last_flag_ends(), 0.5),
        (a.start() != b.start(), 0.25),
    ];
    let weights = other_rules.into_iter().filter_map(|(differs, weight)| differs.then_some(weight));
    doublings(cells(a), cells(b)) + doublings(density(a), density(b)) + weights.sum::<f64>()
}

/// A level's report, with that of the nearest shipped level if there is one.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// The report on the level that was asked about.
    pub report: Report,
    /// The [nearest] shipped level, and the report on it.
    pub beside: Option<(Level, Report)>,
}

/// How a level differs from another, by more than chance would explain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    /// The solver wins the level more often.
    WonMore,
    /// The solver wins the level less often.
    WonLess,
    /// The level forces a guess on more of its boards.
    GuessedMore,
    /// The level forces a guess on fewer of its boards.
    GuessedLess,
    /// Logic clears both levels, and this one's grades are lower.
    EasierLogic,
    /// The grades are lower although the mines are denser, which few authors expect.
    EasierLogicThoughDenser,
    /// Logic clears both levels, and this one's grades are higher.
    HarderLogic,
}

impl Comparison {
    /// Returns the difference that matters most, if the samples are enough to show one.
    pub fn difference(&self) -> Option<Difference> {
        let ours = &self.report;
        let (_, theirs) = self.beside.as_ref()?;
        match (
            compare(ours.solver_wins, theirs.solver_wins),
            compare(ours.needs_guess, theirs.needs_guess),
        ) {
            (Ordering::Greater, _) => Some(Difference::WonMore),
            (Ordering::Less, _) => Some(Difference::WonLess),
            (Ordering::Equal, Ordering::Greater) => Some(Difference::GuessedMore),
            (Ordering::Equal, Ordering::Less) => Some(Difference::GuessedLess),
            (Ordering::Equal, Ordering::Equal) => difference_in_logic(ours, theirs),
        }
    }
}

fn difference_in_logic(ours: &Report, theirs: &Report) -> Option<Difference> {
    if !(ours.rules.no_guess() && theirs.rules.no_guess()) {
        return None;
    }
    let by_grade = Grade::ALL.map(|grade| compare(ours.at_least(grade), theirs.at_least(grade)));
    // Nobody is surprised that a level which asks for a lower grade gets it.
    let is_surprising =
        ours.rules.grade() == theirs.rules.grade() && density(&ours.rules) > density(&theirs.rules);
    match (by_grade.contains(&Ordering::Less), by_grade.contains(&Ordering::Greater)) {
        (true, false) if is_surprising => Some(Difference::EasierLogicThoughDenser),
        (true, false) => Some(Difference::EasierLogic),
        (false, true) => Some(Difference::HarderLogic),
        (true, true) | (false, false) => None,
    }
}

/// Two shares count as equal while their intervals overlap.
fn compare(a: Share, b: Share) -> Ordering {
    let [a_low, a_high] = a.interval();
    let [b_low, b_high] = b.interval();
    if a_high < b_low {
        Ordering::Less
    } else if a_low > b_high {
        Ordering::Greater
    } else {
        Ordering::Equal
    }
}

fn density(rules: &Rules) -> f64 {
    rules.mines() as f64 / rules.topology().cell_count() as f64
}
