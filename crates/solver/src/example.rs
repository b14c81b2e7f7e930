//! Finds one way in which the mines could lie.

use engine::{Cell, Position};

use crate::{
    Solver,
    facts::{Facts, Kind},
    graph::sort_by_distance,
};

impl Solver {
    /// Returns all the mines of one layout that agrees with `position`, and has a mine on the
    /// covered `cell` or not, as `is_mine` says. Returns `None` if there is no such layout, or if
    /// finding one is over the budget.
    ///
    /// This takes an analysis for each cell beside a number, so it is meant for small boards.
    pub fn example(&mut self, position: &Position, cell: Cell, is_mine: bool) -> Option<Vec<Cell>> {
        let mut facts = self.facts(position);
        if !position.topology().contains(cell) || !facts.is_unknown(cell) {
            return None;
        }
        facts.decide(cell, is_mine);
        self.decide_frontier(&mut facts, |chance| chance > 0.5)?;
        // The mines that no number sees go far from the cell, where they distract least.
        let mut unseen: Vec<Cell> = facts.cells().filter(|&cell| facts.is_unknown(cell)).collect();
        sort_by_distance(&mut unseen, cell, position.topology());
        for other in unseen.into_iter().rev().take(facts.mines_left as usize) {
            facts.decide(other, true);
        }
        Some(facts.cells().filter(|&cell| facts.kind(cell) == Kind::Mine).collect())
    }

    /// Decides each frontier cell in turn. `is_mine` is given the cell's chance, with all the
    /// earlier decisions taken into account. Returns `None` if a count fails.
    pub(crate) fn decide_frontier(
        &mut self,
        facts: &mut Facts,
        mut is_mine: impl FnMut(f64) -> bool,
    ) -> Option<()> {
        loop {
            facts.settle().ok()?;
            self.counter.weigh(facts, facts.clues()).ok()?;
            let Some(&next) = self.counter.frontier().first() else { return Some(()) };
            facts.decide(next, is_mine(self.counter.chance(next)));
        }
    }
}
