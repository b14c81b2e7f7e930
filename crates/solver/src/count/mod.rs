//! Counts the layouts that agree with a set of clues.
//!
//! [`groups`] merges cells that touch the same clues. Groups that are linked by clues form a
//! *region*, which only the mine count ties to the rest of the board. [`sweep`] walks each region
//! once, and leaves a graph whose paths are its layouts. [`weigh`] joins the regions under the mine
//! count, and finds each group's share of the mines. If any of that is over the budget,
//! [`estimate`] gives rough chances instead.

mod estimate;
mod groups;
mod number;
mod sweep;
mod weigh;

use engine::{Cell, Dice};
pub(crate) use number::{Number, Wide, pick};
use sweep::Sweep;
use weigh::Weigher;

use crate::{
    Stop,
    facts::{Broken, Facts},
    shuffle,
};

/// With no more unknown cells than this, every count fits in an `f64`.
const PLAIN_CELLS: usize = 1000;

/// Why the layouts were not counted.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Failure {
    /// This clue cannot be satisfied along with the others.
    Clue(Cell),
    /// The clues agree, but not with the mine count. They allow from `least` to `most` more mines.
    Count { least: usize, most: usize },
    /// Counting would be over the budget, or the solver was stopped.
    TooHard,
}

impl From<Broken> for Failure {
    fn from(Broken(clue): Broken) -> Self {
        Self::Clue(clue)
    }
}

/// Counts layouts, and holds the results of the last count until the next one.
#[derive(Default)]
pub(crate) struct Counter {
    sweep: Sweep,
    plain: Weigher<f64>,
    wide: Weigher<Wide>,
    /// The last count was made with `plain`, and not with `wide`.
    is_plain: bool,
    /// The chance of a mine in a cell of each group. The first group is the untouched cells. A
    /// chance is exactly 0 or 1 only where that is certain.
    chances: Vec<f64>,
}

impl Counter {
    pub(crate) fn until(stop: Stop) -> Self {
        Self { sweep: Sweep::until(stop), ..Self::default() }
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.sweep.stop.is_raised()
    }

    /// Returns how many layouts agree with `clues` and the mine count.
    pub(crate) fn count(
        &mut self,
        facts: &Facts,
        clues: impl Iterator<Item = Cell>,
    ) -> Result<Wide, Failure> {
        self.sweep.run(facts, clues)?;
        self.join(facts)
    }

    /// Does what [`Counter::count`] does, and also works out each cell's exact [`Counter::chance`].
    pub(crate) fn weigh(
        &mut self,
        facts: &Facts,
        clues: impl Iterator<Item = Cell>,
    ) -> Result<Wide, Failure> {
        let layouts = self.count(facts, clues)?;
        self.share();
        Ok(layouts)
    }

    /// Draws one of the layouts that agree with `facts`, each as likely as the next. Returns the
    /// unknown cells that are mines in it.
    pub(crate) fn draw(&mut self, facts: &Facts, dice: &mut Dice) -> Result<Vec<Cell>, Failure> {
        self.count(facts, facts.clues())?;
        let mut held = match self.is_plain {
            true => self.plain.draw(&self.sweep, dice),
            false => self.wide.draw(&self.sweep, dice),
        };
        // After one shuffle of all the cells, each group's first few are a fair sample of it.
        let mut cells: Vec<Cell> = facts.cells().filter(|&cell| facts.is_unknown(cell)).collect();
        shuffle(&mut cells, dice);
        cells.retain(|&cell| {
            let left = &mut held[self.sweep.groups.of(cell)];
            let is_mine = *left > 0;
            *left -= usize::from(is_mine);
            is_mine
        });
        Ok(cells)
    }

    /// Finds what `clues` make certain without the mine count, which is cheaper than weighing. The
    /// [`Counter::chance`] of a certain cell is then 0 or 1, and that of any other is one half.
    pub(crate) fn prove(
        &mut self,
        facts: &Facts,
        clues: impl Iterator<Item = Cell>,
    ) -> Result<(), Broken> {
        self.sweep.run(facts, clues)?;
        self.sweep.certainties(&mut self.chances);
        Ok(())
    }

    /// Decides the cells that the clues alone make certain. If there are none, it decides those
    /// that the mine count makes certain.
    pub(crate) fn decide(&mut self, facts: &mut Facts) -> Result<Progress, Broken> {
        facts.forget_finished_clues();
        self.prove(facts, facts.clues())?;
        let before = facts.unknown;
        self.record(facts, self.frontier().iter().copied());
        if facts.unknown < before {
            return Ok(Progress::Made);
        }
        if !self.count_may_bind(facts) {
            return Ok(Progress::Stuck);
        }
        if self.join(facts).is_ok() {
            self.share();
            self.record(facts, facts.cells());
        }
        Ok(if facts.unknown < before { Progress::Made } else { Progress::Stuck })
    }

    /// Decides every certain cell at once. [`Counter::decide`], by contrast, leaves those that need
    /// the mine count until there are no others.
    pub(crate) fn decide_all(&mut self, facts: &mut Facts) -> Result<Progress, Broken> {
        facts.forget_finished_clues();
        self.prove(facts, facts.clues())?;
        let before = facts.unknown;
        if self.count_may_bind(facts) && self.join(facts).is_ok() {
            self.share();
            self.record(facts, facts.cells());
        } else {
            self.record(facts, self.frontier().iter().copied());
        }
        Ok(if facts.unknown < before { Progress::Made } else { Progress::Stuck })
    }

    /// Returns true if an exact count shows that no unknown cell is certainly safe.
    pub(crate) fn finds_nothing_safe(&mut self, facts: &Facts) -> bool {
        if self.prove(facts, facts.clues()).is_err() || !self.sweep.too_hard.is_empty() {
            return false;
        }
        if self.count_may_bind(facts) {
            if self.join(facts).is_err() {
                return false;
            }
            self.share();
            if self.untouched(facts) > 0 && self.untouched_chance() == 0.0 {
                return false;
            }
        }
        self.frontier().iter().all(|&cell| self.chance(cell) > 0.0)
    }

    /// Decides those of `cells` that the last count found to be certain.
    fn record(&self, facts: &mut Facts, cells: impl Iterator<Item = Cell>) {
        for cell in cells {
            let chance = self.chance(cell);
            if (chance == 0.0 || chance == 1.0) && facts.is_unknown(cell) {
                facts.decide(cell, chance == 1.0);
            }
        }
    }

    /// Returns false if the mine count can prove nothing, because the untouched cells hold some
    /// mines and some safe cells whatever the frontier holds.
    fn count_may_bind(&self, facts: &Facts) -> bool {
        let (least, most) = self.sweep.mines();
        let untouched = self.untouched(facts);
        facts.mines_left <= most as isize || facts.mines_left >= (least + untouched) as isize
    }

    /// Returns how many layouts the swept regions and the untouched cells make with the mines left.
    fn join(&mut self, facts: &Facts) -> Result<Wide, Failure> {
        if !self.sweep.too_hard.is_empty() {
            return Err(Failure::TooHard);
        }
        let untouched = self.untouched(facts);
        let (least, most) = self.sweep.mines();
        let impossible = Failure::Count { least, most: most + untouched };
        let mines = usize::try_from(facts.mines_left).map_err(|_| impossible)?;
        if !(least..=most + untouched).contains(&mines) {
            return Err(impossible);
        }
        self.is_plain = facts.unknown <= PLAIN_CELLS;
        let layouts = match self.is_plain {
            true => self.plain.total(&self.sweep, mines, untouched).map(Wide::from),
            false => self.wide.total(&self.sweep, mines, untouched),
        };
        match layouts {
            None => Err(Failure::TooHard),
            Some(layouts) if layouts.is_zero() => Err(impossible),
            Some(layouts) => Ok(layouts),
        }
    }

    /// Works out each group's chance. This must follow a [`Counter::join`] that succeeded.
    fn share(&mut self) {
        match self.is_plain {
            true => self.plain.share(&self.sweep, &mut self.chances),
            false => self.wide.share(&self.sweep, &mut self.chances),
        }
    }

    /// Returns a measure of how much work the last count was.
    pub(crate) fn effort(&self) -> usize {
        self.sweep.counts
    }

    /// Returns the chance that an unknown cell is a mine.
    #[inline]
    pub(crate) fn chance(&self, cell: Cell) -> f64 {
        self.chances[self.sweep.groups.of(cell)]
    }

    /// Returns the unknown cells that the counted clues touch.
    pub(crate) fn frontier(&self) -> &[Cell] {
        &self.sweep.groups.cells
    }

    /// Returns true if `cell` is on the frontier.
    pub(crate) fn touches(&self, cell: Cell) -> bool {
        self.sweep.groups.of(cell) != 0
    }

    /// Returns how many unknown cells are off the frontier.
    pub(crate) fn untouched(&self, facts: &Facts) -> usize {
        facts.unknown - self.frontier().len()
    }

    pub(crate) fn untouched_chance(&self) -> f64 {
        self.chances[0]
    }

    /// Returns the clues of each region that always holds the same number of mines, with that
    /// number.
    pub(crate) fn steady_regions(&self) -> impl Iterator<Item = (&[Cell], usize)> {
        self.sweep.regions.iter().filter_map(|region| {
            let end = self.sweep.end_of(region);
            (end.least == end.most).then(|| (self.sweep.clues_of(region), end.least as usize))
        })
    }
}

/// Whether a count decided any cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Made,
    Stuck,
}
