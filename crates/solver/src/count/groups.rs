//! Cells that touch the same clues are interchangeable, and are counted as one group.

use engine::Cell;

use crate::{
    facts::{Facts, Kind},
    graph::Few,
};

/// Unknown cells that all touch the same clues.
#[derive(Clone, Copy, Default)]
pub(super) struct Group {
    pub size: u8,
    /// The clues that touch the group, as indexes into [`Groups::clues`].
    pub clues: Few<u32>,
    /// The sweep has given the group a step.
    pub is_swept: bool,
    /// The latest clue to touch some of the group's cells, and the group that those cells moved to.
    split: Option<(u32, u32)>,
}

#[derive(Clone, Copy)]
pub(super) struct Clue {
    pub cell: Cell,
    pub need: u8,
    /// How many of the clue's cells the sweep has yet to reach.
    pub room: u8,
    /// The groups that the clue touches, as indexes into [`Groups::all`].
    pub groups: Few<u32>,
    /// The slot of a state's key that holds the clue's need, once the sweep has reached the clue.
    pub slot: Option<u8>,
}

#[derive(Default)]
pub(super) struct Groups {
    /// Each cell's group, by the cell's index.
    group_of: Vec<u32>,
    /// Every cell that some clue touches.
    pub cells: Vec<Cell>,
    /// The first group stands for the untouched cells. Splitting leaves some of the others empty.
    pub all: Vec<Group>,
    pub clues: Vec<Clue>,
}

impl Groups {
    /// Starts with one group, and lets each clue split off the cells that it touches.
    pub(super) fn form(&mut self, facts: &Facts, clues: impl Iterator<Item = Cell>) {
        self.cells.drain(..).for_each(|cell| self.group_of[cell.index()] = 0);
        self.group_of.resize(facts.cells().len() + 1, 0);
        self.clues.clear();
        self.all.clear();
        self.all.push(Group::default());
        for (index, cell) in (0..).zip(clues) {
            let (need, room) = (facts.need(cell) as u8, facts.free(cell) as u8);
            self.clues.push(Clue { cell, need, room, groups: Few::default(), slot: None });
            for &cell in facts.around(cell, Kind::Unknown).iter() {
                self.split_off(cell, index);
            }
        }
        for (index, group) in (0..).zip(&self.all).filter(|(_, group)| group.size > 0) {
            group.clues.iter().for_each(|&clue| self.clues[clue as usize].groups.push(index));
        }
    }

    /// Moves `cell` to the group that has its present clues and `clue` too, making that if need be.
    #[inline]
    fn split_off(&mut self, cell: Cell, clue: u32) {
        let old = self.of(cell);
        let next = self.all.len() as u32;
        let group = &mut self.all[old];
        match old {
            0 => self.cells.push(cell),
            _ => group.size -= 1,
        }
        let new = match group.split {
            Some((by, into)) if by == clue => into,
            _ => {
                group.split = Some((clue, next));
                let mut clues = group.clues;
                clues.push(clue);
                self.all.push(Group { clues, ..Group::default() });
                next
            }
        };
        self.all[new as usize].size += 1;
        self.group_of[cell.index()] = new;
    }

    /// Returns the index of the group that `cell` is in.
    #[inline]
    pub(super) fn of(&self, cell: Cell) -> usize {
        self.group_of[cell.index()] as usize
    }
}
