//! Deals boards, including those that logic alone can clear.

mod repair;

use engine::{Cell, Dice, Layout, Position, Rules, Seed};

use crate::{Solver, facts::Facts};

/// Up to this size and density, boards are drawn uniformly or not at all.
const EXPERT_CELLS: usize = 480;
const EXPERT_MINES: usize = 99;
/// Cells laid, over all tries, before drawing gives up; and before it gives way to repair.
const PATIENT_CELLS: usize = 30_000_000;
const HASTY_CELLS: usize = 50_000;

/// The search for a no-guess board ran out of budget, or was stopped. One may still exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no board that needs no guess was found: try fewer mines, or an ordinary board")]
#[non_exhaustive]
pub struct NoBoard;

impl Solver {
    /// The board that `rules`, the first click and `seed` decide.
    ///
    /// Only no-guess rules can fail. Up to Expert's size and density such a board is drawn
    /// uniformly from all that there are; past that, one may be repaired.
    pub fn deal(&mut self, rules: &Rules, first: Cell, seed: Seed) -> Result<Layout, NoBoard> {
        let mut dice = Dice::new(seed);
        if !rules.no_guess() {
            return Ok(Layout::random(rules, first, &mut dice));
        }
        let board = rules.topology();
        let cells = board.cell_count();
        let must_be_uniform =
            cells <= EXPERT_CELLS && rules.mines() * EXPERT_CELLS <= EXPERT_MINES * cells;
        let budget = if must_be_uniform { PATIENT_CELLS } else { HASTY_CELLS };
        let covered = self.facts(&Position::covered(board.clone(), rules.mines()));
        let mut facts: Facts = covered.clone();
        for _ in 0..budget / board.area() {
            if self.counter.is_stopped() {
                return Err(NoBoard);
            }
            let layout = Layout::random(rules, first, &mut dice);
            facts.reset_to(&covered);
            facts.decide(first, false);
            if self.clear_by_logic(&mut facts, |cell| layout.number(cell).expect("it is safe")) {
                return Ok(layout);
            }
        }
        if must_be_uniform {
            return Err(NoBoard);
        }
        repair::repair(rules, first, &covered, &mut dice, || self.counter.is_stopped())
    }
}
