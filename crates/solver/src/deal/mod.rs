//! Deals boards, including those that logic alone can clear.
//!
//! A no-guess board is first sought by drawing random boards and solving each. Where that would
//! take too long, [`repair`] mends a random board instead, and [`harden`] raises it to a grade.

mod harden;
mod repair;

use std::fmt;

use engine::{Cell, Dice, Grade, Layout, Position, Rules, Seed};

use crate::{Solver, facts::Facts};

/// Up to this size and density, boards of no set grade are drawn uniformly or not at all.
const EXPERT_CELLS: usize = 480;
const EXPERT_MINES: usize = 99;
/// How many cells are laid, over all tries, for a board that is drawn or not dealt at all.
const PATIENT_CELLS: usize = 30_000_000;
/// How many cells are laid for a larger or denser board, before drawing gives way to repair.
const HASTY_CELLS: usize = 50_000;
/// How many cells are laid for a board of a set grade, before drawing gives way to repair. As a
/// rule that is enough for Expert's rarest grade.
const GRADED_CELLS: usize = 5_000_000;

/// The search for a no-guess board ran out of budget, or was stopped. One may still exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct NoBoard {
    /// The grade that was asked for.
    pub grade: Option<Grade>,
}

impl fmt::Display for NoBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (wanted, advice) = match self.grade {
            None => ("that needs no guess", "fewer mines, or an ordinary board"),
            Some(Grade::Easy) => ("of the easiest grade", "fewer mines"),
            Some(_) => ("of that grade", "an easier one, or a larger board with about 20% mines"),
        };
        write!(f, "no board {wanted} was found: try {advice}")
    }
}

impl Solver {
    /// Returns the board that `rules`, the first click and `seed` decide.
    ///
    /// Only no-guess rules can fail, and they give no other grade than they ask for. Up to
    /// Expert's size and density such a board is drawn uniformly from all that there are; past
    /// that, or for a grade that is too rare to be drawn, one may be mended.
    pub fn deal(&mut self, rules: &Rules, first: Cell, seed: Seed) -> Result<Layout, NoBoard> {
        let mut dice = Dice::new(seed);
        if !rules.no_guess() {
            return Ok(Layout::random(rules, first, &mut dice));
        }
        let covered = self.facts(&Position::covered(rules.topology().clone(), rules.mines()));
        let deal = Deal { rules, first, covered: &covered };
        let cells = rules.topology().cell_count();
        let is_modest =
            cells <= EXPERT_CELLS && rules.mines() * EXPERT_CELLS <= EXPERT_MINES * cells;
        let budget = match (is_modest, rules.grade()) {
            (false, _) => HASTY_CELLS,
            (true, Some(_)) => GRADED_CELLS,
            (true, None) => PATIENT_CELLS,
        };
        let mut layout = self.draw(deal, &mut dice, budget);
        if layout.is_none() && (!is_modest || rules.grade().is_some()) {
            layout = self.mend(deal, &mut dice);
        }
        // A count that was stopped half way may have misjudged the grade.
        layout.filter(|_| !self.counter.is_stopped()).ok_or(NoBoard { grade: rules.grade() })
    }

    /// Returns the first random board that will do, out of as many as have `budget` cells in all.
    fn draw(&mut self, deal: Deal<'_>, dice: &mut Dice, budget: usize) -> Option<Layout> {
        let mut facts = deal.covered.clone();
        for _ in 0..budget / deal.rules.topology().area() {
            if self.counter.is_stopped() {
                return None;
            }
            let layout = Layout::random(deal.rules, deal.first, dice);
            let number = |cell| layout.number(cell).expect("it is safe");
            deal.begin(&mut facts);
            let will_do = match deal.rules.grade() {
                Some(grade) => self.grade_up_to(grade, &mut facts, &number) == Some(grade),
                None => self.clear_by_logic(&mut facts, number),
            };
            if will_do {
                return Some(layout);
            }
        }
        None
    }

    fn mend(&mut self, deal: Deal<'_>, dice: &mut Dice) -> Option<Layout> {
        match deal.rules.grade() {
            Some(grade) => self.mend_to(grade, deal, dice),
            None => repair::repair(deal, dice, || self.counter.is_stopped()),
        }
    }
}

/// A request for a no-guess board.
#[derive(Clone, Copy)]
struct Deal<'a> {
    rules: &'a Rules,
    first: Cell,
    /// What is known before the first click.
    covered: &'a Facts,
}

impl Deal<'_> {
    /// Takes `facts` back to the first click.
    fn begin(self, facts: &mut Facts) {
        facts.reset_to(self.covered);
        facts.decide(self.first, false);
    }
}
