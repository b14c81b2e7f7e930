//! 3BV: the fewest left clicks that clear a board.
//!
//! A *blank* is a safe cell that touches no mine. An *opening* is a connected group of blanks: one
//! click opens them all, and the numbers that touch them. Every other number is *isolated*, and
//! takes a click of its own.

use crate::{Cell, Layout, Position, Tile};

/// A board's 3BV, and the groups of cells that it comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bbbv {
    /// The number of openings plus the number of isolated cells.
    pub total: usize,
    /// The number of connected groups of blanks.
    pub openings: usize,
    /// The number of connected groups of isolated cells, which are numbers that touch no blank.
    pub islands: usize,
}

const NO_TARGET: u32 = u32::MAX;

/// The things that a player must click: each opening once, and each isolated cell.
#[derive(Clone, Debug)]
pub struct Targets {
    /// The number of the target that each cell is part of, or `NO_TARGET`.
    of_cell: Vec<u32>,
    bbbv: Bbbv,
}

impl Targets {
    /// Finds the targets of `layout`.
    pub fn of(layout: &Layout) -> Self {
        let mut search = Search::new(layout);
        // Openings go first and mark the numbers round them as seen, so those left are isolated.
        let openings = search.count_openings();
        let islands = search.count_islands();
        let bbbv = Bbbv { total: search.targets as usize, openings, islands };
        Self { of_cell: search.of_cell, bbbv }
    }

    /// Returns the figures for the whole board, however much of it is open.
    pub fn bbbv(&self) -> Bbbv {
        self.bbbv
    }

    /// Returns the target that a blank or isolated cell is part of, as a number below
    /// [`Bbbv::total`].
    #[inline]
    pub fn of_cell(&self, cell: Cell) -> Option<usize> {
        let target = self.of_cell[cell.index()];
        (target != NO_TARGET).then_some(target as usize)
    }

    /// Counts the isolated cells that are open, and the openings whose blanks are all open.
    pub fn solved(&self, position: &Position) -> usize {
        let mut solved = vec![true; self.bbbv.total];
        for (&target, tile) in self.of_cell.iter().zip(position.tiles()) {
            if target != NO_TARGET && !matches!(tile, Tile::Open(_)) {
                solved[target as usize] = false;
            }
        }
        solved.into_iter().filter(|&solved| solved).count()
    }
}

/// The state of the search for a layout's targets.
struct Search<'a> {
    layout: &'a Layout,
    of_cell: Vec<u32>,
    /// How many targets have been found so far, which is also the number that the next one gets.
    targets: u32,
    seen: Vec<bool>,
    /// The cells that the current flood has reached, and has yet to spread from.
    pending: Vec<Cell>,
}

impl<'a> Search<'a> {
    fn new(layout: &'a Layout) -> Self {
        let area = layout.topology().area();
        let mut seen = vec![false; area];
        // A cell that starts open takes no click, and no flood passes through it.
        for cell in layout.open_cells() {
            seen[cell.index()] = true;
        }
        Self { layout, of_cell: vec![NO_TARGET; area], targets: 0, seen, pending: Vec::new() }
    }

    /// Makes one target of each opening, and returns how many openings there are.
    fn count_openings(&mut self) -> usize {
        let layout = self.layout;
        let is_blank = |cell| layout.number(cell) == Some(0);
        let mut openings = 0;
        for start in layout.topology().cells() {
            if self.start_flood(start, is_blank) {
                while let Some(cell) = self.spread(is_blank) {
                    self.of_cell[cell.index()] = self.targets;
                }
                self.targets += 1;
                openings += 1;
            }
        }
        openings
    }

    /// Makes a target of each number that is still unseen, and returns how many islands they form.
    fn count_islands(&mut self) -> usize {
        let layout = self.layout;
        let is_number = |cell| layout.number(cell).is_some_and(|number| number > 0);
        let mut islands = 0;
        for start in layout.topology().cells() {
            if self.start_flood(start, is_number) {
                while let Some(cell) = self.spread(is_number) {
                    self.of_cell[cell.index()] = self.targets;
                    self.targets += 1;
                }
                islands += 1;
            }
        }
        islands
    }

    /// Starts a flood at `cell` and returns true, if the cell is unseen and `belongs` in it.
    #[inline]
    fn start_flood(&mut self, cell: Cell, belongs: impl Fn(Cell) -> bool) -> bool {
        if self.seen[cell.index()] || !belongs(cell) {
            return false;
        }
        self.seen[cell.index()] = true;
        self.pending.push(cell);
        true
    }

    /// Returns the flood's next cell. All of that cell's neighbours are then seen, and those that
    /// belong in the flood join it.
    #[inline]
    fn spread(&mut self, belongs: impl Fn(Cell) -> bool) -> Option<Cell> {
        let cell = self.pending.pop()?;
        for next in self.layout.topology().neighbours(cell) {
            if !self.seen[next.index()] && belongs(next) {
                self.pending.push(next);
            }
            self.seen[next.index()] = true;
        }
        Some(cell)
    }
}
