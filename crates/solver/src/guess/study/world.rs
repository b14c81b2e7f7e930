//! A layout that gives way, so that a game can go on past a guess that would have lost it.

use std::sync::Arc;

use engine::{Cell, Dice, Layout, Seed};

use crate::{
    Solver,
    facts::{Facts, Kind},
    happens, shuffle,
};

#[derive(Clone)]
pub(super) struct World {
    pub layout: Layout,
    /// The untouched cells get their mines in this order. That keeps a layout that is drawn again
    /// much like the last, so two ways of playing meet the same luck.
    order: Arc<[Cell]>,
    seed: Seed,
}

impl World {
    pub(super) fn new(layout: Layout, seed: Seed) -> Self {
        let mut dice = Dice::new(Seed(!seed.0));
        let (mut mines, mut safe): (Vec<Cell>, Vec<Cell>) =
            layout.topology().cells().partition(|&cell| layout.is_mine(cell));
        shuffle(&mut mines, &mut dice);
        shuffle(&mut safe, &mut dice);
        Self { layout, order: [mines, safe].concat().into(), seed }
    }

    /// Opens `cell` as if it were safe, and then all that is certain. Returns whether that clears
    /// the board, or `None` if the position is over the solver's budget.
    pub(super) fn survive(
        &mut self,
        cell: Cell,
        facts: &mut Facts,
        solver: &mut Solver,
    ) -> Option<bool> {
        if self.layout.is_mine(cell) {
            self.layout = self.sparing(cell, facts.clone(), solver)?;
        }
        facts.open(cell, self.layout.number(cell)?);
        Some(solver.clear_by_logic(facts, |cell| self.layout.number(cell).expect("it is safe")))
    }

    /// Draws one of the layouts that agree with `facts` and have no mine on `cell`, each as likely
    /// as the next.
    fn sparing(&self, cell: Cell, mut facts: Facts, solver: &mut Solver) -> Option<Layout> {
        let mut dice = Dice::new(self.seed.nth((cell.index() as u64 + 1) << 32));
        facts.decide(cell, false);
        solver.decide_frontier(&mut facts, |chance| happens(chance, &mut dice))?;
        let known = facts.cells().filter(|&cell| facts.kind(cell) == Kind::Mine);
        let untouched = self.order.iter().copied().filter(|&cell| facts.is_unknown(cell));
        let mines = known.chain(untouched.take(facts.mines_left as usize));
        Layout::new(self.layout.topology().clone(), mines).ok()
    }
}
