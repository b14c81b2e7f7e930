//! The chance that each covered cell is a mine.

use engine::{Cell, Coord, Position, Tile};

use crate::{
    Solver,
    count::Failure,
    facts::{Facts, Kind},
};

/// Why no layout agrees with a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    /// The number here asks for more or fewer mines than can lie around it.
    #[error("the number at {0} cannot be satisfied along with those around it")]
    Clue(Coord),
    /// The mine count is outside `least..=most`, or is a number in that range that no layout has.
    #[error(
        "the mine count, {mines}, does not fit: the numbers need at least {least}, and allow at most {most}"
    )]
    Count {
        /// The number of mines that the position says the board has.
        mines: usize,
        /// The fewest mines on the whole board that the numbers allow.
        least: usize,
        /// The most mines on the whole board that the numbers allow.
        most: usize,
    },
}

/// The chance of a mine under each covered cell of one position.
#[derive(Clone, Debug)]
pub struct Analysis {
    /// Each cell's chance, by its index. Open cells and holes have NaN.
    chances: Vec<f64>,
    exact: bool,
}

impl Analysis {
    /// Returns the chance that `cell` is a mine, or `None` if it is open or a hole. The chance is
    /// exactly 0 or 1 only where that is certain, even if the analysis is not exact.
    #[inline]
    pub fn probability(&self, cell: Cell) -> Option<f64> {
        self.chances.get(cell.index()).copied().filter(|chance| !chance.is_nan())
    }

    /// Returns false if the position was over the solver's budget, so the chances are estimates.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// Returns every covered cell with its chance, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, f64)> + '_ {
        (0..self.chances.len())
            .map(Cell::new)
            .filter_map(|cell| Some((cell, self.probability(cell)?)))
    }

    /// Returns the first of the cells that are least likely to be a mine, with its chance.
    pub(crate) fn safest(&self) -> Option<(Cell, f64)> {
        self.iter().min_by(|(_, a), (_, b)| a.total_cmp(b))
    }

    /// Returns the covered cells that are certainly safe, row by row.
    pub(crate) fn safe_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.iter().filter(|&(_, chance)| chance == 0.0).map(|(cell, _)| cell)
    }

    /// Returns whether `cell` is a mine, or `None` if that is not certain.
    pub fn certainty(&self, cell: Cell) -> Option<bool> {
        let chance = self.probability(cell)?;
        (chance == 0.0 || chance == 1.0).then_some(chance == 1.0)
    }
}

impl Solver {
    /// Works out the chance of a mine under each covered cell.
    ///
    /// Flags are the player's opinion, and count as covered cells, unless the solver is [trusting
    /// them](Solver::trusting_flags).
    pub fn analyse(&mut self, position: &Position) -> Result<Analysis, Impossible> {
        let mut facts = self.facts(position);
        self.analyse_facts(&mut facts).map_err(|failure| explain(failure, position, &facts))
    }

    /// Returns what `position` shows, with nothing deduced from it yet.
    pub(crate) fn facts(&mut self, position: &Position) -> Facts {
        let mut facts = Facts::of(self.graph(position.topology()), position);
        if self.trusts_flags {
            let flags = facts.cells().filter(|&cell| position.tile(cell) == Tile::Flag);
            flags.for_each(|cell| facts.decide(cell, true));
        }
        facts
    }

    /// Returns the facts of `position`, with every mine that `analysis` proves marked as known.
    pub(crate) fn with_certain_mines(&mut self, position: &Position, analysis: &Analysis) -> Facts {
        self.with_mines_where(position, |cell| analysis.certainty(cell) == Some(true))
    }

    /// Returns the facts of `position`, with the cells that `is_mine` picks marked as known mines.
    pub(crate) fn with_mines_where(
        &mut self,
        position: &Position,
        is_mine: impl Fn(Cell) -> bool,
    ) -> Facts {
        let mut facts = self.facts(position);
        for cell in facts.cells() {
            if facts.is_unknown(cell) && is_mine(cell) {
                facts.decide(cell, true);
            }
        }
        facts
    }

    /// Counts the exact chances, or estimates them if counting is over the budget. The cells that
    /// the quick rules decide on the way are left decided in `facts`.
    pub(crate) fn analyse_facts(&mut self, facts: &mut Facts) -> Result<Analysis, Failure> {
        facts.settle()?;
        let estimates = match self.counter.weigh(facts, facts.clues()) {
            Ok(_) => None,
            Err(Failure::TooHard) => {
                // An estimate can miss certain cells, so pairs of clues first find all that they
                // can.
                while facts.settle_a_pair() {
                    facts.settle()?;
                }
                Some(self.counter.estimate(facts)?)
            }
            Err(failure) => return Err(failure),
        };
        let chance = |cell: Cell| match (facts.kind(cell), &estimates) {
            (Kind::Unknown, Some(estimates)) => estimates[cell.index()],
            (Kind::Unknown, None) => self.counter.chance(cell),
            (Kind::Mine, _) => 1.0,
            (Kind::Safe, _) => 0.0,
            (Kind::Open | Kind::Hole, _) => f64::NAN,
        };
        Ok(Analysis { chances: facts.cells().map(chance).collect(), exact: estimates.is_none() })
    }
}

/// Turns a failed count into the error that callers see.
fn explain(failure: Failure, position: &Position, facts: &Facts) -> Impossible {
    match failure {
        Failure::Clue(clue) => Impossible::Clue(position.topology().coord(clue)),
        Failure::Count { least, most } => {
            let known = facts.cells().filter(|&cell| facts.kind(cell) == Kind::Mine).count();
            Impossible::Count { mines: position.mines(), least: known + least, most: known + most }
        }
        Failure::TooHard => unreachable!("a hard position is estimated"),
    }
}
