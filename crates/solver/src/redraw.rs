//! Lays the mines again, so that a move is safe or is not, with no change to what the player sees.

use engine::{Cell, Dice, Layout, Seed};

use crate::{
    Solver,
    count::{Failure, Wide, pick},
    facts::{Facts, Kind},
    graph::sort_by_distance,
};

/// In a position that is too hard to count, at first only this many frontier cells may change.
const FEWEST_FREE_CELLS: usize = 32;

/// Returns the dice for laying again a board that `seed` dealt. With the dealer's own draws, a new
/// layout would take after the first one.
pub(crate) fn dice_for(seed: Seed) -> Dice {
    Dice::new(Seed(!seed.0))
}

impl Solver {
    /// Draws a layout that agrees with `facts` and has no mine on `cells`. Each such layout is as
    /// likely as the next, unless they are too many to count. Then the new layout differs from
    /// `present` only near the cells, and away from the numbers.
    pub(crate) fn redraw_safe(
        &mut self,
        mut facts: Facts,
        cells: &[Cell],
        present: &Layout,
        dice: &mut Dice,
    ) -> Option<Layout> {
        for &cell in cells {
            match facts.kind(cell) {
                Kind::Mine => return None,
                Kind::Unknown => facts.decide(cell, false),
                Kind::Safe | Kind::Open | Kind::Hole => {}
            }
        }
        match self.draw_layout(facts.clone(), dice) {
            Err(Failure::TooHard) => {
                let mine = cells.iter().copied().find(|&cell| present.is_mine(cell))?;
                self.redraw_near(&facts, mine, present, dice)
            }
            drawn => drawn.ok(),
        }
    }

    /// Draws a layout in which the frontier is as in `present`, but for the cells nearest to `near`.
    /// More and more of those are set free, until some layout fits.
    fn redraw_near(
        &mut self,
        facts: &Facts,
        near: Cell,
        present: &Layout,
        dice: &mut Dice,
    ) -> Option<Layout> {
        let is_on_frontier =
            |&cell: &Cell| facts.is_unknown(cell) && !facts.around(cell, Kind::Open).is_empty();
        let mut frontier: Vec<Cell> = facts.cells().filter(is_on_frontier).collect();
        sort_by_distance(&mut frontier, near, present.topology());

        let mut free = FEWEST_FREE_CELLS;
        while free < frontier.len() {
            let mut held_still = facts.clone();
            for &cell in &frontier[free..] {
                held_still.decide(cell, present.is_mine(cell));
            }
            match self.draw_layout(held_still, dice) {
                Ok(layout) => return Some(layout),
                Err(Failure::TooHard) => return None,
                Err(Failure::Clue(_) | Failure::Count { .. }) => free *= 2,
            }
        }
        None
    }

    /// Draws a layout that agrees with `facts` and has a mine on at least one of `cells`. Each such
    /// layout is as likely as the next.
    pub(crate) fn redraw_fatal(
        &mut self,
        mut facts: Facts,
        cells: &[Cell],
        dice: &mut Dice,
    ) -> Option<Layout> {
        // Each such layout has just one cell that is the first of `cells` to be a mine.
        let mut cases = Vec::new();
        for &cell in cells {
            if facts.is_unknown(cell) {
                let mut case = facts.clone();
                case.decide(cell, true);
                let ways = self.count_layouts(&mut case).unwrap_or_default();
                cases.push((case, ways));
                facts.decide(cell, false);
            }
        }
        let case = pick(cases.into_iter(), dice)?;
        self.draw_layout(case, dice).ok()
    }

    /// Returns how many layouts agree with `facts`, in which it decides what single clues settle.
    pub(crate) fn count_layouts(&mut self, facts: &mut Facts) -> Result<Wide, Failure> {
        facts.settle()?;
        self.counter.count(facts, facts.clues())
    }

    fn draw_layout(&mut self, mut facts: Facts, dice: &mut Dice) -> Result<Layout, Failure> {
        facts.settle()?;
        let drawn = self.counter.draw(&facts, dice)?;
        let known = facts.cells().filter(|&cell| facts.kind(cell) == Kind::Mine);
        let layout = Layout::new(facts.graph().topology().clone(), known.chain(drawn));
        Ok(layout.expect("the mines are as many as before, and on the board"))
    }
}
