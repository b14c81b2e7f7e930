//! Deals boards, including those that logic alone can clear.
//!
//! A no-guess board is first sought by drawing random boards and solving each. Where that would
//! take too long, [`repair`] mends a random board instead, and [`harden`] raises it to a grade.
//! Only a board that is too crowded for all of that has some of its mines packed together.

mod ending;
mod harden;
mod repair;

use std::fmt;

use engine::{Cell, Dice, Grade, Layout, Position, Rules, Seed};

use repair::{Spread, repair};

use crate::{Solver, facts::Facts};

/// Up to this size and density, boards are drawn patiently.
const EXPERT_CELLS: usize = 480;
const EXPERT_MINES: usize = 99;
/// How many cells are laid for such a board, over all tries, before drawing gives way to repair. As
/// a rule that is enough for Expert's rarest grade.
const PATIENT_CELLS: usize = 5_000_000;
/// How many cells are laid for a larger or denser board.
const HASTY_CELLS: usize = 50_000;
/// A board is sparse if it has more cells than this for each mine.
const SPARSE: usize = 15;
/// A tiny board is tried this many times for each layout that it has. A layout is then missed about
/// once in 500 million deals.
const TRIES_PER_LAYOUT: usize = 20;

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
            Some(_) => ("of that grade", "an easier one, or about one mine in five cells"),
        };
        write!(f, "no board {wanted} was found: try {advice}")
    }
}

impl Solver {
    /// Returns the board that `rules`, the first click and `seed` decide.
    ///
    /// Only no-guess rules can fail, and they give no other grade than they ask for. Such a board
    /// is drawn uniformly from all that there are, unless they are too rare. Then one is mended. If
    /// the board is in pieces, [each has an opening](Layout::opens_each_piece).
    pub fn deal(&mut self, rules: &Rules, first: Cell, seed: Seed) -> Result<Layout, NoBoard> {
        let mut dice = Dice::new(seed);
        if !rules.no_guess() {
            return Ok(Layout::random(rules, first, &mut dice));
        }
        let covered = self.facts(&Position::covered(rules.topology().clone(), rules.mines()));
        let deal = Deal::new(rules, first, covered);
        let layout = self.search(&deal, &mut dice);
        // A count that was stopped half way may have misjudged the grade.
        let layout = layout.filter(|_| !self.counter.is_stopped());
        let layout = layout.ok_or(NoBoard { grade: rules.grade() })?;
        Ok(layout.opening_each_piece(deal.openings.len() > 1))
    }

    fn search(&mut self, deal: &Deal<'_>, dice: &mut Dice) -> Option<Layout> {
        let (cells, mines) = (deal.rules.topology().cell_count(), deal.rules.mines());
        if may_be_even(cells, mines) {
            let is_modest = cells <= EXPERT_CELLS && mines * EXPERT_CELLS <= EXPERT_MINES * cells;
            let budget = if is_modest { PATIENT_CELLS } else { HASTY_CELLS };
            if let Some(layout) = self.draw(deal, dice, budget) {
                return Some(layout);
            }
        }
        match deal.rules.grade() {
            Some(grade) => self.mend_to(grade, deal, dice),
            None => self.repair_from(&mut Spread::first(deal), deal, dice),
        }
    }

    /// Returns the first random board that will do, out of as many as have `budget` cells in all.
    fn draw(&mut self, deal: &Deal<'_>, dice: &mut Dice, budget: usize) -> Option<Layout> {
        let mut facts = deal.covered.clone();
        for _ in 0..deal.at_most(budget) / deal.rules.topology().area() {
            if self.counter.is_stopped() {
                return None;
            }
            let layout = deal.random_layout(dice);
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

    /// Repairs a board with its mines as evenly spread as will work, and no more evenly than
    /// `spread`. That is left at the spread which did work, so that the next board begins there.
    fn repair_from(&self, spread: &mut Spread, deal: &Deal<'_>, dice: &mut Dice) -> Option<Layout> {
        loop {
            if let Some(layout) = repair(deal, *spread, dice, || self.counter.is_stopped()) {
                return Some(layout);
            }
            *spread = spread.tighter()?;
        }
    }
}

/// Whether it is worth seeking a board whose mines are evenly spread. This curve follows the
/// density at which that was measured to fail: 49% on 16x16, 44% on 30x16, and 34% on 100x100.
fn may_be_even(cells: usize, mines: usize) -> bool {
    let cells = cells as f64;
    mines as f64 <= 0.31 * cells + 2.9 * cells.sqrt()
}

/// A request for a no-guess board.
struct Deal<'a> {
    rules: &'a Rules,
    /// The first click, and then a cell in each other piece of the board.
    openings: Vec<Cell>,
    /// The cells that stay free of mines, sorted.
    protected: Vec<Cell>,
    /// What is known before the first click.
    covered: Facts,
}

impl<'a> Deal<'a> {
    fn new(rules: &'a Rules, first: Cell, covered: Facts) -> Self {
        let board = rules.topology();
        let mut deal = Self { rules, openings: vec![first], protected: Vec::new(), covered };
        deal.protect(rules.protected(first));
        let middles = board.middles_of_other_pieces(first);
        if deal.protect(middles.clone()) {
            deal.protect(middles.iter().flat_map(|&cell| board.neighbours(cell)).collect());
            deal.openings.extend(middles);
        }
        deal
    }

    /// Keeps `cells` free of mines too. Returns false, and does nothing, if there is no room for that.
    fn protect(&mut self, mut cells: Vec<Cell>) -> bool {
        cells.extend(&self.protected);
        cells.sort_unstable();
        cells.dedup();
        let has_room = cells.len() + self.rules.mines() <= self.rules.topology().cell_count();
        if has_room {
            self.protected = cells;
        }
        has_room
    }

    /// Returns a `budget` of cells, or less if the board has so few layouts that far fewer tries would
    /// meet them all.
    fn at_most(&self, budget: usize) -> usize {
        let board = self.rules.topology();
        let room = board.cell_count() - self.protected.len();
        let rarer = self.rules.mines().min(room - self.rules.mines());
        let mut enough = (TRIES_PER_LAYOUT * board.area()) as f64;
        for chosen in 0..rarer {
            enough *= (room - chosen) as f64 / (chosen + 1) as f64;
            if enough > budget as f64 {
                break;
            }
        }
        budget.min(enough as usize)
    }

    fn is_sparse(&self) -> bool {
        self.rules.topology().cell_count() > SPARSE * self.rules.mines()
    }

    fn is_protected(&self, cell: Cell) -> bool {
        self.protected.binary_search(&cell).is_ok()
    }

    fn random_layout(&self, dice: &mut Dice) -> Layout {
        Layout::random_avoiding(self.rules, &self.protected, dice)
    }

    /// Takes `facts` back to the first click.
    fn begin(&self, facts: &mut Facts) {
        facts.reset_to(&self.covered);
        for &cell in &self.openings {
            facts.decide(cell, false);
        }
    }
}
