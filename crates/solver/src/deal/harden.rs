//! Makes a repaired board, which is Easy or Medium, as hard as its rules ask.
//!
//! Mines are moved about within the *ending*, which is the cells that are solved last, since the
//! rest of the board leans on those least. A move stands if the ending still needs no guess and has
//! got no easier. Once the ending is hard enough, the whole board is graded.

use std::cell::RefCell;

use engine::{Cell, Dice, Grade, Layout};

use super::{Deal, repair::repair};
use crate::{Solver, facts::Facts};

/// As many repaired boards are tried as have this many cells in all, within the two bounds below.
const CELLS_TO_REPAIR: usize = 100_000;
const FEWEST_BOARDS: usize = 2;
const MOST_BOARDS: usize = 40;
/// Roughly how many mines an ending has. Each size is tried in turn on a board.
const ENDING_MINES: [usize; 4] = [16, 24, 40, 12];
/// The most moves that are tried in one ending.
const MOST_MOVES: usize = 1500;
/// Each move copies the facts of the whole board, so this limits the moves on a huge one.
const CELLS_PER_ENDING: usize = 400_000_000;

impl Solver {
    /// Repairs boards and hardens their endings until one has `grade`, or the budget runs out.
    pub(super) fn mend_to(
        &mut self,
        grade: Grade,
        deal: Deal<'_>,
        dice: &mut Dice,
    ) -> Option<Layout> {
        let boards = CELLS_TO_REPAIR / deal.rules.topology().area();
        for _ in 0..boards.clamp(FEWEST_BOARDS, MOST_BOARDS) {
            let repaired = repair(deal, dice, || self.counter.is_stopped())?;
            if self.has_grade(grade, &repaired, deal) {
                return Some(repaired);
            }
            let order = opening_order(&repaired, deal);
            for mines in ENDING_MINES {
                let ending = Ending::of(&repaired, &order, mines, deal);
                if let Some(layout) = self.harden(ending, grade, dice)
                    && self.has_grade(grade, &layout, deal)
                {
                    return Some(layout);
                }
            }
        }
        None
    }

    fn has_grade(&mut self, grade: Grade, layout: &Layout, deal: Deal<'_>) -> bool {
        self.grade(layout, Some(deal.first)) == Ok(grade)
    }

    /// Returns the board with an ending of the wanted grade, if moving mines leads to one.
    fn harden(&mut self, mut ending: Ending<'_>, wanted: Grade, dice: &mut Dice) -> Option<Layout> {
        let board = ending.original.topology();
        let mut facts = ending.known.clone();
        let mut reached = Grade::Easy;
        for _ in 0..MOST_MOVES.min(CELLS_PER_ENDING / board.area()) {
            if self.counter.is_stopped() {
                return None;
            }
            let from = ending.pick(true, dice)?;
            let to = ending.pick(false, dice)?;
            ending.is_mine.swap(from.index(), to.index());
            ending.begin(&mut facts);
            match self.grade_up_to(wanted, &mut facts, &|cell| ending.number(cell)) {
                Some(grade) if grade == wanted => return Some(ending.layout()),
                Some(grade) if grade >= reached => reached = grade,
                Some(_) | None => ending.is_mine.swap(from.index(), to.index()),
            }
        }
        None
    }
}

/// Returns the safe cells of a repaired board, in the order in which the quick rules open them.
fn opening_order(layout: &Layout, deal: Deal<'_>) -> Vec<Cell> {
    let order = RefCell::new(Vec::new());
    let mut facts = deal.covered.clone();
    deal.begin(&mut facts);
    facts.open_all(|cell| {
        order.borrow_mut().push(cell);
        layout.number(cell).expect("it is safe")
    });
    order.into_inner()
}

/// The last part of a board to be solved, whose mines may move.
struct Ending<'a> {
    original: &'a Layout,
    /// What is known of the original when its ending begins.
    known: Facts,
    /// The cells whose mines may move.
    cells: Vec<Cell>,
    /// Where the mines lie after the moves so far, by index, for the whole board.
    is_mine: Vec<bool>,
}

impl<'a> Ending<'a> {
    /// Takes enough of the end of the opening `order` to hold about so many `mines`.
    fn of(original: &'a Layout, order: &[Cell], mines: usize, deal: Deal<'_>) -> Self {
        let protected = deal.rules.protected(deal.first);
        let safe_cells = mines * order.len() / original.mine_count().max(1);
        let solved = order.len().saturating_sub(safe_cells).max(1);
        let mut known = deal.covered.clone();
        for &cell in &order[..solved] {
            known.open(cell, original.number(cell).expect("it is safe"));
        }
        known.settle().expect("true numbers agree");
        known.forget_finished_clues();
        let may_change = |cell: &Cell| known.is_unknown(*cell) && !protected.contains(cell);
        let cells = known.cells().filter(may_change).collect();
        let is_mine = known.cells().map(|cell| original.is_mine(cell)).collect();
        Self { original, known, cells, is_mine }
    }

    /// Picks one of the ending's mines at random, or one of its safe cells.
    fn pick(&self, is_mine: bool, dice: &mut Dice) -> Option<Cell> {
        let alike = || self.cells.iter().filter(|cell| self.is_mine[cell.index()] == is_mine);
        let count = alike().count();
        if count == 0 { None } else { alike().nth(dice.below(count)).copied() }
    }

    fn number(&self, cell: Cell) -> u8 {
        let around = self.original.topology().neighbours(cell);
        around.iter().filter(|other| self.is_mine[other.index()]).count() as u8
    }

    /// Takes `facts` to the start of the ending, with the mines as they lie after the moves so far.
    fn begin(&self, facts: &mut Facts) {
        facts.reset_to(&self.known);
        for &cell in &self.cells {
            let is_mine = self.is_mine[cell.index()];
            if is_mine != self.original.is_mine(cell) {
                facts.revise(cell, is_mine, self.number(cell));
            }
        }
    }

    fn layout(&self) -> Layout {
        let board = self.original.topology();
        let mines = board.cells().filter(|cell| self.is_mine[cell.index()]);
        Layout::new(board.clone(), mines).expect("moves keep the mine count")
    }
}
