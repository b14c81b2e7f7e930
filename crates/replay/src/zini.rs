//! ZiNi is an estimate of the fewest clicks that clear a known layout, with flags and chords.

use std::{cmp::Reverse, collections::BinaryHeap};

use engine::{Cell, Coord, Layout, Neighbours, Targets};

/// Returns the greedy ZiNi of a layout. A tie goes to the first cell, counting column by column.
pub fn zini(layout: &Layout) -> usize {
    let board = layout.topology();
    let in_scan_order = (0..board.width())
        .flat_map(|column| (0..board.height()).map(move |row| Coord::new(column, row)))
        .filter_map(|at| board.cell_at(at));
    let mut plan = Plan {
        layout,
        targets: Targets::of(layout),
        done: vec![false; board.area()],
        premiums: vec![-1; board.area()],
        best: BinaryHeap::new(),
        stale: Vec::new(),
        is_stale: vec![false; board.area()],
        clicks: 0,
    };
    for cell in layout.open_cells() {
        plan.done[cell.index()] = true;
    }
    board.cells().for_each(|cell| plan.reprice(cell));
    for fallback in in_scan_order {
        while let Some(cell) = plan.most_profitable() {
            plan.chord(cell);
        }
        if plan.targets.of_cell(fallback).is_some() {
            plan.click(fallback);
        }
    }
    plan.clicks
}

struct Plan<'a> {
    layout: &'a Layout,
    targets: Targets,
    /// Whether each cell has been opened or flagged.
    done: Vec<bool>,
    /// The clicks that chording on each cell would save.
    premiums: Vec<i8>,
    /// The premiums of 0 or more, each with its column and cell. Some are out of date.
    best: BinaryHeap<(i8, Reverse<(u32, Cell)>)>,
    /// The cells whose premium may have changed.
    stale: Vec<Cell>,
    is_stale: Vec<bool>,
    clicks: usize,
}

impl Plan<'_> {
    fn around(&self, cell: Cell) -> Neighbours {
        self.layout.topology().neighbours(cell)
    }

    /// Works out a cell's premium again.
    fn reprice(&mut self, cell: Cell) {
        if self.layout.is_mine(cell) {
            return;
        }
        // The chord costs a click, and so does opening the cell and flagging each mine. Each unit of
        // 3BV that the chord opens saves one.
        let mut premium = -1 - i8::from(!self.done[cell.index()]);
        let mut seen = [None; 9];
        for (at, other) in self.around(cell).into_iter().chain([cell]).enumerate() {
            if !self.done[other.index()] {
                let target = self.targets.of_cell(other);
                premium += i8::from(target.is_some() && !seen.contains(&target));
                premium -= i8::from(self.layout.is_mine(other));
                seen[at] = target;
            }
        }
        let before = std::mem::replace(&mut self.premiums[cell.index()], premium);
        if premium != before && premium >= 0 {
            let column = self.layout.topology().coord(cell).column as u32;
            self.best.push((premium, Reverse((column, cell))));
        }
    }

    fn most_profitable(&mut self) -> Option<Cell> {
        while let Some(cell) = self.stale.pop() {
            self.is_stale[cell.index()] = false;
            self.reprice(cell);
        }
        while let Some((premium, Reverse((_, cell)))) = self.best.pop() {
            if self.premiums[cell.index()] == premium {
                return Some(cell);
            }
        }
        None
    }

    fn chord(&mut self, cell: Cell) {
        self.click(cell);
        self.clicks += 1;
        for other in self.around(cell) {
            if self.layout.is_mine(other) {
                self.click(other);
            } else {
                self.mark_done(other);
            }
        }
    }

    /// Opens or flags `cell`, unless that has been done.
    fn click(&mut self, cell: Cell) {
        self.clicks += usize::from(!self.done[cell.index()]);
        self.mark_done(cell);
    }

    /// Marks a cell as done, with all that opens by itself around it, and counts no click.
    fn mark_done(&mut self, cell: Cell) {
        if self.done[cell.index()] {
            return;
        }
        self.done[cell.index()] = true;
        let mut pending = vec![cell];
        while let Some(cell) = pending.pop() {
            let floods = self.layout.number(cell) == Some(0);
            for other in self.around(cell).into_iter().chain([cell]) {
                if !self.is_stale[other.index()] {
                    self.is_stale[other.index()] = true;
                    self.stale.push(other);
                }
                if floods && !self.done[other.index()] {
                    self.done[other.index()] = true;
                    pending.push(other);
                }
            }
        }
    }
}
