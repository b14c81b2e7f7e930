//! Explains why a guess is the one to make.

use engine::{Cell, Position};

use super::{Method, scout::Depth};
use crate::{Analysis, Hint, Solver, Toss, judgement::TOLERANCE};

/// What makes a guess the best one.
#[derive(Clone, Debug, PartialEq)]
pub enum Merit {
    /// The guess can never be avoided, so it may as well be made now.
    CoinToss(Toss),
    /// Every way of playing on was tried, and none wins more often.
    WinsMost {
        /// How many of the layouts the best play wins, if it starts here.
        wins: u32,
        /// How many ways the mines can lie.
        layouts: u32,
        /// Whether no cell has a lower risk.
        is_safest: bool,
    },
    /// The cell is in a patch that no cell outside can tell about, and no play clears that patch
    /// more often.
    ClearsPatchMost {
        /// How many of the layouts the best play clears, if it starts here.
        wins: u32,
        /// How many ways the patch's mines can lie.
        layouts: u32,
        /// Whether no cell has a lower risk, in the patch or outside it.
        is_safest: bool,
    },
    /// The likeliest guesses were each played to the end on every layout, and none won more often.
    PlaysOutBest {
        /// How many of the layouts were won from here.
        wins: u32,
        /// How many ways the mines can lie.
        layouts: u32,
        /// Whether no cell has a lower risk.
        is_safest: bool,
    },
    /// No cell is safer.
    Safest,
    /// No cell is safer, and of those that are as safe this one promises the safest next move.
    SafestAndTelling,
    /// The guess promises a next move that is enough safer to make up for a greater risk now.
    TellsMore {
        /// The first cell with the lowest risk.
        safest: Cell,
        /// The risk of that cell, from 0 to 1.
        probability: f64,
    },
    /// If the cell is left until later, it may become half of a coin toss.
    ForestallsToss,
}

impl Solver {
    /// Chooses the best guess, and finds its merit.
    pub(super) fn work_out_guess(
        &mut self,
        position: &Position,
        analysis: &Analysis,
    ) -> Option<Hint> {
        let (safest, lowest) = analysis.safest().filter(|&(_, chance)| chance < 1.0)?;
        let exact = analysis.is_exact();
        if lowest == 0.0 || !exact {
            let merit = Merit::Safest;
            return Some(Hint::Guess { cell: safest, probability: lowest, exact, merit });
        }
        let mut facts = self.with_certain_mines(position, analysis);
        let (cell, method) = self.choose(&mut facts, Depth::Study);
        let probability = analysis.probability(cell)?;
        let as_safe = analysis.iter().filter(|&(_, chance)| chance < probability + TOLERANCE);
        let is_tied = as_safe.count() > 1;
        let is_safest = probability < lowest + TOLERANCE;
        let toss = self.toss(&facts, analysis, cell).ok().flatten();
        let merit = match (toss, method) {
            (Some(toss), _) => Merit::CoinToss(toss),
            (None, Method::Solved { wins, layouts, is_patch: true }) => {
                Merit::ClearsPatchMost { wins, layouts, is_safest }
            }
            (None, Method::Solved { wins, layouts, is_patch: false }) => {
                Merit::WinsMost { wins, layouts, is_safest }
            }
            (None, Method::PlayedOut { wins, layouts }) => {
                Merit::PlaysOutBest { wins, layouts, is_safest }
            }
            (None, Method::Free) if !is_safest => Merit::ForestallsToss,
            (None, Method::LookAhead { toss }) if !is_safest && toss > probability - lowest => {
                Merit::ForestallsToss
            }
            (None, _) if !is_safest => Merit::TellsMore { safest, probability: lowest },
            (None, Method::LookAhead { .. } | Method::Free) if is_tied => Merit::SafestAndTelling,
            (None, _) => Merit::Safest,
        };
        Some(Hint::Guess { cell, probability, exact, merit })
    }
}
