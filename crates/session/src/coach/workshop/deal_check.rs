//! Finds out whether a level can be dealt, and if not, what small change would mend it. A puzzle is
//! checked for needing a guess instead.

use std::collections::VecDeque;

use engine::{Grade, Rules};
use levels::Level;
use solver::{Repair, Solver};

use super::survey::{FIRST_ROUND, deal};

/// A larger board is not checked, because a search that fails on it takes too long.
const MOST_CELLS: usize = 10_000;
/// The numbers of two of a survey's boards that begin in the middle, as most players do. The second is
/// asked for only if the first is not found.
const MIDDLE_BOARDS: [usize; 2] = [0, 2];

/// One change that makes a level dealable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// The level should have this many mines.
    Mines(usize),
    /// The level should have this grade.
    Grade(Grade),
    /// The level should allow guessing, as no nearby no-guess level was dealt either.
    Ordinary,
}

impl Remedy {
    /// Searches for a change to `rules`, which have just failed to give a board. Returns `None` if
    /// the board is too large for that to be quick.
    pub fn find(solver: &mut Solver, rules: &Rules) -> Option<Self> {
        DealCheck::after_failure(rules)?.finish(solver).remedy()
    }

    /// Returns `rules` with the change made, if such rules are possible.
    pub fn applied_to(self, rules: &Rules) -> Option<Rules> {
        Some(match self {
            Self::Mines(mines) => {
                Rules::new(rules.topology().clone(), mines).ok()?.with_options(rules.options())
            }
            Self::Grade(grade) => rules.clone().with_grade(Some(grade)),
            Self::Ordinary => rules.clone().with_no_guess(false),
        })
    }

    /// Returns the changes that are worth a try, the smallest first.
    fn candidates(rules: &Rules) -> Vec<Self> {
        // The hard grades need a fair crowd of mines, and the more so on a small board.
        let percents = if rules.grade() > Some(Grade::Easy) { [20, 30] } else { [10, 20] };
        let cells = rules.topology().cell_count();
        let mut counts = percents.map(|percent| (cells * percent).div_ceil(100)).to_vec();
        // An opening needs room, and a narrow board may rule out just one count.
        let most = cells - rules.topology().neighbours(rules.topology().middle()).len() - 1;
        if most < rules.mines() || rules.grade().is_none() {
            counts.push(most.min(rules.mines().saturating_sub(1)));
        }
        counts.retain(|&count| count != 0 && count != rules.mines());
        counts.sort_by_key(|&count| count.abs_diff(rules.mines()));
        counts.dedup();

        let mut candidates = Vec::from_iter(counts.into_iter().map(Self::Mines));
        if let Some(wanted) = rules.grade() {
            let easier = Grade::ALL.into_iter().rev().filter(|&grade| grade < wanted);
            let harder = Grade::ALL.into_iter().filter(|&grade| grade > wanted);
            candidates.extend(easier.chain(harder).map(Self::Grade));
        }
        candidates
    }
}

/// How a [`DealCheck`] ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DealVerdict {
    /// A board was found, or the puzzle needs no guess.
    Dealt,
    /// No board was found, but boards were with this change.
    NoBoard(Remedy),
    /// The puzzle needs a guess.
    NeedsGuess(Repair),
}

impl DealVerdict {
    /// Returns the change that the level needs, if it has no board.
    pub fn remedy(&self) -> Option<Remedy> {
        match *self {
            Self::Dealt | Self::NeedsGuess(_) => None,
            Self::NoBoard(remedy) => Some(remedy),
        }
    }
}

/// A search for a board of a level, and then for a nearby level that has one. It asks for
/// boards that a [survey](super::Survey) asks for too, so the two agree.
#[derive(Clone, Debug)]
pub struct DealCheck {
    rules: Rules,
    /// The numbers of the level's own boards that are still to be asked for.
    own_boards: VecDeque<usize>,
    remedies: VecDeque<Remedy>,
}

impl DealCheck {
    /// Whether logic is meant to win, and the board is small enough to check that quickly. A puzzle
    /// with no open cell is meant to begin with a guess.
    pub fn applies_to(rules: &Rules) -> bool {
        let starts_open = rules.puzzle().is_some_and(|puzzle| !puzzle.open_cells().is_empty());
        (rules.no_guess() || starts_open) && rules.topology().area() <= MOST_CELLS
    }

    /// Prepares a check, if one [applies](DealCheck::applies_to).
    pub fn new(rules: &Rules) -> Option<Self> {
        Self::applies_to(rules).then(|| Self {
            rules: rules.clone(),
            own_boards: MIDDLE_BOARDS.into(),
            remedies: Remedy::candidates(rules).into(),
        })
    }

    /// Prepares a check of each of `levels` that one applies to.
    pub fn of_each(levels: &[Level]) -> impl Iterator<Item = Self> {
        levels.iter().filter_map(|level| Self::new(level.rules()))
    }

    /// Prepares a check that goes straight to the remedies, for a level that has just failed.
    pub fn after_failure(rules: &Rules) -> Option<Self> {
        Some(Self { own_boards: VecDeque::new(), ..Self::new(rules)? })
    }

    /// The rules that are being checked.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Takes every step, and returns the verdict.
    pub fn finish(mut self, solver: &mut Solver) -> DealVerdict {
        loop {
            if let Some(verdict) = self.step(solver) {
                return verdict;
            }
        }
    }

    /// Tries one board or one remedy. Returns the verdict, once there is one.
    pub(super) fn step(&mut self, solver: &mut Solver) -> Option<DealVerdict> {
        if let Some(puzzle) = self.rules.puzzle() {
            return Some(solver.repair(puzzle).map_or(DealVerdict::Dealt, DealVerdict::NeedsGuess));
        }
        if let Some(index) = self.own_boards.pop_front() {
            return deal(solver, &self.rules, index).map(|_| DealVerdict::Dealt);
        }
        let Some(remedy) = self.remedies.pop_front() else {
            return Some(DealVerdict::NoBoard(Remedy::Ordinary));
        };
        // Advice has to work wherever the player begins, so a remedy must pass every first click.
        let nearby = remedy.applied_to(&self.rules)?;
        let works = (0..FIRST_ROUND).all(|index| deal(solver, &nearby, index).is_some());
        works.then_some(DealVerdict::NoBoard(remedy))
    }
}
