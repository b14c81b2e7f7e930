//! Makes a repaired board, which is Easy or Medium, as hard as its rules ask.
//!
//! Mines are moved about among the cells that are solved last, since the rest of the board leans
//! on those least. A move stands if that ending still needs no guess and has got no easier. Once
//! it is hard enough, the whole board is graded.

use std::cell::RefCell;

use engine::{Cell, Dice, Grade, Layout};

use super::{Deal, repair::repair};
use crate::{Solver, facts::Facts};

/// Repaired boards to start from: as many as have so many cells in all, within these bounds.
const CELLS_TO_REPAIR: usize = 100_000;
const FEWEST_BOARDS: usize = 2;
const MOST_BOARDS: usize = 40;
/// How many mines an ending has, roughly. Each is tried in turn on a board.
const ENDING_MINES: [usize; 4] = [16, 24, 40, 12];
/// Moves tried in one ending; on a huge board, only as many as pass over so many cells.
const MOST_MOVES: usize = 1500;
const CELLS_PER_ENDING: usize = 400_000_000;

impl Solver {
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

    /// The board with an ending of the wanted grade, if moving its mines leads to one.
    fn harden(&mut self, mut ending: Ending<'_>, wanted: Grade, dice: &mut Dice) -> Option<Layout> {
        let board = ending.original.topology();
        let mut facts = ending.known.clone();
        let mut reached = Grade::Easy;
        for _ in 0..MOST_MOVES.min(CELLS_PER_ENDING / board.area()) {
            if self.counter.is_stopped() {
                return None;
            }
            let (from, to) = (ending.pick(true, dice)?, ending.pick(false, dice)?);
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

/// The safe cells of a repaired board, as the quick rules open them.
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
    cells: Vec<Cell>,
    /// For the whole board, by index.
    is_mine: Vec<bool>,
}

impl<'a> Ending<'a> {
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

    /// Any of its mines, or any of its safe cells.
    fn pick(&self, is_mine: bool, dice: &mut Dice) -> Option<Cell> {
        let alike = || self.cells.iter().filter(|cell| self.is_mine[cell.index()] == is_mine);
        let count = alike().count();
        if count == 0 { None } else { alike().nth(dice.below(count)).copied() }
    }

    fn number(&self, cell: Cell) -> u8 {
        let around = self.original.topology().neighbours(cell);
        around.iter().filter(|other| self.is_mine[other.index()]).count() as u8
    }

    /// Takes `facts` to where it begins, with the mines as they now lie.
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
