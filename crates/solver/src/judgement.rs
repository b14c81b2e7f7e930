//! Decides whether a move is certain, a forced guess or a needless one.
//!
//! Flags are ignored throughout. A cell is *certain* if every layout that fits the open numbers
//! and the count of mines agrees on it. Opening any other cell is a *guess*. A guess is *forced*
//! if no covered cell is certainly safe, or if it is part of a true 50/50, which no number could
//! ever decide. Any other guess is *needless*.

use engine::{Cell, Position};

use crate::{
    Analysis, Impossible, Solver,
    count::{Failure, Number},
    facts::Facts,
    guess::swaps,
};

/// Chances that differ by less than this count as the same.
pub(crate) const TOLERANCE: f64 = 1e-9;

/// What a player could have known of a move that opens one cell, or several at once.
///
/// Each `risk` is the chance, from 0 to 1, that the move opens a mine.
#[derive(Clone, Debug, PartialEq)]
pub enum Judgement {
    /// The move opens no mine in any layout that fits the position.
    Safe,
    /// The move opens a mine in every layout that fits the position.
    Fatal,
    /// The move is a guess that no better play could avoid.
    Forced {
        /// The exact risk.
        risk: f64,
        /// The true 50/50 that the first uncertain cell is part of, if every one is part of some.
        toss: Option<Toss>,
    },
    /// The move is a guess, though some covered cell is certainly safe.
    Needless {
        /// The exact risk.
        risk: f64,
    },
    /// The position is over the solver's budget, so the move may be any of the others.
    TooHard {
        /// An estimate of the risk.
        risk: f64,
    },
}

/// A true 50/50: the mines are on one of two sides, and no number can ever tell which.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Toss {
    /// The two sides, which are of one size. The first holds the cell that was asked about.
    pub sides: [Vec<Cell>; 2],
}

/// A question was over the solver's budget.
pub(crate) struct GaveUp;

impl Solver {
    /// Judges opening `cells` as one move. Cells that are open already are ignored.
    pub fn judge(&mut self, position: &Position, cells: &[Cell]) -> Result<Judgement, Impossible> {
        let analysis = self.analyse(position)?;
        Ok(self.judge_given(position, &analysis, cells))
    }

    pub(crate) fn judge_given(
        &mut self,
        position: &Position,
        analysis: &Analysis,
        cells: &[Cell],
    ) -> Judgement {
        let risk_of = |cell: Cell| analysis.probability(cell).unwrap_or(0.0);
        let uncertain: Vec<Cell> =
            cells.iter().copied().filter(|&cell| risk_of(cell) > 0.0).collect();
        let highest_risk = uncertain.iter().map(|&cell| risk_of(cell)).fold(0.0, f64::max);

        // Even an estimate is exactly 0 or 1 only where that is certain.
        if highest_risk == 0.0 {
            return Judgement::Safe;
        }
        if highest_risk == 1.0 {
            return Judgement::Fatal;
        }
        self.judge_guess(position, analysis, &uncertain)
            .unwrap_or(Judgement::TooHard { risk: highest_risk })
    }

    /// Judges opening some cells of which none is known to be certain.
    fn judge_guess(
        &mut self,
        position: &Position,
        analysis: &Analysis,
        cells: &[Cell],
    ) -> Result<Judgement, GaveUp> {
        if !analysis.is_exact() {
            return Err(GaveUp);
        }
        let facts = self.with_certain_mines(position, analysis);
        let risk = match *cells {
            [only] => analysis.probability(only),
            _ => self.risk_of_opening_all(&facts, cells)?,
        };
        let Some(risk) = risk else { return Ok(Judgement::Fatal) };

        let toss = self.toss_of_each(&facts, analysis, cells)?;
        if toss.is_none() && analysis.safe_cells().next().is_some() {
            return Ok(Judgement::Needless { risk });
        }
        Ok(Judgement::Forced { risk, toss })
    }

    /// Returns the chance that some of `cells` is a mine, or `None` if they cannot all be safe.
    fn risk_of_opening_all(
        &mut self,
        facts: &Facts,
        cells: &[Cell],
    ) -> Result<Option<f64>, GaveUp> {
        let layouts = self.count_layouts(&mut facts.clone()).map_err(|_| GaveUp)?;

        let mut all_safe = facts.clone();
        for &cell in cells {
            all_safe.decide(cell, false);
        }
        match self.count_layouts(&mut all_safe) {
            Ok(harmless) => Ok(Some(1.0 - harmless.over(layouts).max(f64::EPSILON))),
            Err(Failure::Clue(_) | Failure::Count { .. }) => Ok(None),
            Err(Failure::TooHard) => Err(GaveUp),
        }
    }

    /// Returns the first cell's true 50/50, if each of `cells` is part of one.
    fn toss_of_each(
        &mut self,
        facts: &Facts,
        analysis: &Analysis,
        cells: &[Cell],
    ) -> Result<Option<Toss>, GaveUp> {
        let mut first = None;
        for &cell in cells {
            let Some(toss) = self.toss(facts, analysis, cell)? else { return Ok(None) };
            first.get_or_insert(toss);
        }
        Ok(first)
    }

    /// Returns the true 50/50 that `cell` is part of, if any. `facts` hold every certain mine.
    pub(crate) fn toss(
        &mut self,
        facts: &Facts,
        analysis: &Analysis,
        cell: Cell,
    ) -> Result<Option<Toss>, GaveUp> {
        if !analysis.probability(cell).is_some_and(|risk| (risk - 0.5).abs() < TOLERANCE) {
            return Ok(None);
        }
        let if_mine = self.suppose(facts, cell, true)?;
        let if_safe = self.suppose(facts, cell, false)?;

        // One side holds the cells that are always as `cell` is, and the other their opposites.
        let side = |is_alike: bool| {
            let follows = |&other: &Cell| {
                if_mine.certainty(other) == Some(is_alike)
                    && if_safe.certainty(other) == Some(!is_alike)
            };
            facts.cells().filter(follows).collect::<Vec<_>>()
        };
        let (alike, opposite) = (side(true), side(false));
        let count_can_tell = alike.len() != opposite.len();
        if count_can_tell || !swaps::witnesses(facts, &alike, &opposite).is_empty() {
            return Ok(None);
        }
        Ok(Some(Toss { sides: [alike, opposite] }))
    }

    /// Returns the exact odds that would follow if an uncertain cell were a mine, or were safe.
    fn suppose(&mut self, facts: &Facts, cell: Cell, is_mine: bool) -> Result<Analysis, GaveUp> {
        let mut supposed = facts.clone();
        supposed.decide(cell, is_mine);
        self.analyse_facts(&mut supposed).ok().filter(Analysis::is_exact).ok_or(GaveUp)
    }
}
