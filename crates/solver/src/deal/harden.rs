//! Makes a repaired board, which is Easy or Medium, as hard as its rules ask.
//!
//! Mines are moved about within an [`Ending`], which is the cells that are solved last, since
//! the rest of the board leans on those least. A move stands if the ending still needs no guess and
//! has got no easier. Once the ending is hard enough, the whole board is graded.

use std::cell::RefCell;

use engine::{Cell, Dice, Grade, Layout};

use super::{Deal, ending::Ending, repair::Spread};
use crate::Solver;

/// As many repaired boards are tried as have this many cells in all, within the two bounds below.
const CELLS_TO_REPAIR: usize = 100_000;
const FEWEST_BOARDS: usize = 4;
const MOST_BOARDS: usize = 40;
/// Roughly how many mines an ending has. Each size is tried in turn on a board.
const ENDING_MINES: [usize; 4] = [16, 24, 40, 12];
/// The most moves that are tried in one ending.
const MOST_MOVES: usize = 1500;
/// The moves on a sparse board have a budget of this many cells, times the cube of the number of mines.
const CELLS_TO_SOLVE: usize = 12_000;

/// Returns the budget for all the moves of one deal, each of which costs as much as its ending has
/// cells. A hard spot takes several mines close together, so with a few on a wide board the search is
/// soon hopeless.
fn budget_for_moves(deal: &Deal<'_>) -> usize {
    if deal.is_sparse() {
        deal.at_most(CELLS_TO_SOLVE.saturating_mul(deal.rules.mines().saturating_pow(3)))
    } else {
        deal.at_most(usize::MAX)
    }
}

impl Solver {
    /// Repairs boards and hardens their endings until one has `grade`, or the budget runs out.
    pub(super) fn mend_to(
        &mut self,
        grade: Grade,
        deal: &Deal<'_>,
        dice: &mut Dice,
    ) -> Option<Layout> {
        let boards = CELLS_TO_REPAIR / deal.rules.topology().area();
        let mut spread = Spread::first(deal);
        let mut budget = budget_for_moves(deal);
        for _ in 0..boards.clamp(FEWEST_BOARDS, MOST_BOARDS) {
            let repaired = self.repair_from(&mut spread, deal, dice)?;
            let (found, order) = self.solve_up_to(grade, &repaired, deal);
            if found == Some(grade) {
                return Some(repaired);
            }
            for mines in ENDING_MINES {
                let Some(mut ending) = Ending::of(&repaired, &order, mines, deal) else { continue };
                if self.harden(&mut ending, grade, &mut budget, dice) {
                    let layout = ending.put_back(&repaired);
                    if self.solve_up_to(grade, &layout, deal).0 == Some(grade) {
                        return Some(layout);
                    }
                }
            }
            if budget == 0 {
                break;
            }
        }
        None
    }

    /// Returns the grade of `layout` unless that is over `ceiling`, and the order in which the safe
    /// cells were opened.
    fn solve_up_to(
        &mut self,
        ceiling: Grade,
        layout: &Layout,
        deal: &Deal<'_>,
    ) -> (Option<Grade>, Vec<Cell>) {
        let mut facts = deal.covered.clone();
        deal.begin(&mut facts);
        let order = RefCell::new(Vec::new());
        let number = |cell| {
            order.borrow_mut().push(cell);
            layout.number(cell).expect("it is safe")
        };
        (self.grade_up_to(ceiling, &mut facts, &number), order.into_inner())
    }

    /// Moves the ending's mines until it has the wanted grade. Returns false if it never does.
    fn harden(
        &mut self,
        ending: &mut Ending,
        wanted: Grade,
        budget: &mut usize,
        dice: &mut Dice,
    ) -> bool {
        let mut facts = ending.facts();
        let mut reached = Grade::Easy;
        for _ in 0..MOST_MOVES {
            *budget = budget.saturating_sub(ending.size());
            if *budget == 0 || self.counter.is_stopped() {
                break;
            }
            let Some((from, to)) = ending.pick_move(dice) else { break };
            ending.swap(from, to);
            ending.begin(&mut facts);
            match self.grade_up_to(wanted, &mut facts, &|cell| ending.number(cell)) {
                Some(grade) if grade == wanted => return true,
                Some(grade) if grade >= reached => reached = grade,
                Some(_) | None => ending.swap(from, to),
            }
        }
        false
    }
}
