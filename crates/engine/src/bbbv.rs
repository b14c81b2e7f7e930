//! 3BV: the fewest left clicks that clear a board.

use crate::{Cell, Layout, Position, Tile};

/// A board's 3BV, and the groups of cells that it comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bbbv {
    /// Openings plus isolated cells.
    pub total: usize,
    /// Connected groups of blanks.
    pub openings: usize,
    /// Connected groups of isolated cells, which are numbers that touch no blank.
    pub islands: usize,
}

const NO_TARGET: u32 = u32::MAX;

/// The things that a player must click: each opening once, and each isolated cell.
#[derive(Clone, Debug)]
pub struct Targets {
    of_cell: Vec<u32>,
    bbbv: Bbbv,
}

impl Targets {
    /// Finds them all, in one sweep for openings and one for islands.
    pub fn of(layout: &Layout) -> Self {
        let topology = layout.topology();
        let mut of_cell = vec![NO_TARGET; topology.area()];
        let mut seen = vec![false; topology.area()];
        let mut bbbv = Bbbv::default();
        let mut pending = Vec::new();
        // A cell that starts open takes no click, and no flood passes through it.
        for cell in layout.open_cells() {
            seen[cell.index()] = true;
        }

        // Openings go first, and mark their shores as seen: the numbers left over are isolated.
        for blanks in [true, false] {
            let belongs = |cell| layout.number(cell).is_some_and(|number| (number == 0) == blanks);
            for start in topology.cells() {
                if seen[start.index()] || !belongs(start) {
                    continue;
                }
                seen[start.index()] = true;
                pending.push(start);
                while let Some(cell) = pending.pop() {
                    of_cell[cell.index()] = bbbv.total as u32;
                    bbbv.total += usize::from(!blanks);
                    for next in topology.neighbours(cell) {
                        if !std::mem::replace(&mut seen[next.index()], true) && belongs(next) {
                            pending.push(next);
                        }
                    }
                }
                bbbv.total += usize::from(blanks);
                *(if blanks { &mut bbbv.openings } else { &mut bbbv.islands }) += 1;
            }
        }
        Self { of_cell, bbbv }
    }

    /// The figures for the whole board, however much of it is open.
    pub fn bbbv(&self) -> Bbbv {
        self.bbbv
    }

    /// Which target a blank or isolated cell is part of, as a number below [`Bbbv::total`].
    #[inline]
    pub fn of_cell(&self, cell: Cell) -> Option<usize> {
        Some(self.of_cell[cell.index()]).filter(|&id| id != NO_TARGET).map(|id| id as usize)
    }

    /// Open isolated cells, plus openings whose blanks are all open.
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
