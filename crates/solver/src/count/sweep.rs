//! Walks each region group by group, and builds a graph of the ways to fill it.
//!
//! Part of the way through a region, some clues are *half-finished*: the sweep has filled some of
//! their groups and not others. All that matters for the rest of the region is what those clues
//! still need. So partial layouts that leave them needing the same are merged into one *state*.
//!
//! Each group is one *step*, which leads from one layer of states to the next, by an *edge* for
//! each number of mines that the group can hold. The first layer and the last have one state each,
//! and every path between those is one way to fill the groups. A state from which no path reaches
//! the end is a *dead end*.

use std::{collections::VecDeque, ops::Range};

use engine::Cell;
use rustc_hash::FxHashMap;

use super::groups::Groups;
use crate::{
    Stop,
    facts::{Broken, Facts},
    graph::Few,
};

/// What each half-finished clue still needs. Each such clue has a slot of four bits.
type Key = u128;
const SLOTS: usize = 32;

/// The budget of edges for one sweep. Past it, only regions that are [`ALWAYS_EASY`] are swept.
const MOST_EDGES: usize = 1_500_000;
/// The budget of counts for one sweep. A state has a count for each number of mines that can lead
/// to it.
const MOST_COUNTS: usize = 6_000_000;
/// A region with no more clues than this is swept whatever the budget.
pub(super) const ALWAYS_EASY: usize = 12;

/// The filling of one group.
pub(super) struct Step {
    pub group: usize,
    /// How many cells the group has.
    pub size: u8,
    pub edges: Range<usize>,
    /// The needs of the clues that this step is the first to touch, in their slots.
    entering: Key,
    /// For each clue that the group touches: the shift of its slot in the key, and how many of its
    /// cells are left after this step.
    limits: Few<(u8, u8)>,
}

#[derive(Clone, Copy)]
pub(super) struct State {
    /// The fewest mines on any path to this state.
    pub least: u32,
    /// The most mines on any path to this state.
    pub most: u32,
    /// Where the state's counts begin in a list of all the counts, or else [`DEAD_END`].
    pub counts: u32,
}

const DEAD_END: u32 = u32::MAX;

impl State {
    /// Returns how many counts the state has.
    #[inline]
    pub(super) fn span(self) -> usize {
        (self.most - self.least) as usize + 1
    }

    /// Returns where the state's counts are in a list of all the counts.
    #[inline]
    pub(super) fn range(self) -> Range<usize> {
        self.counts as usize..self.counts as usize + self.span()
    }
}

/// One way to take a step: with so many `mines` in its group, state `from` leads to state `to`.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub from: u32,
    pub to: u32,
    pub mines: u8,
}

/// A region's parts of the lists in a [`Sweep`].
pub(super) struct Region {
    pub steps: Range<usize>,
    /// Every path begins at the first of these states, and ends at the last.
    pub states: Range<usize>,
    clues: Range<usize>,
}

/// The graphs of all the regions, one after another in shared lists that later sweeps reuse.
#[derive(Default)]
pub(super) struct Sweep {
    pub stop: Stop,
    pub groups: Groups,
    pub regions: Vec<Region>,
    pub steps: Vec<Step>,
    pub states: Vec<State>,
    edges: Vec<Edge>,
    /// How many counts the live states have in all.
    pub counts: usize,
    /// The clues of the regions that were over the budget, in sweeping order.
    pub too_hard: Vec<Vec<Cell>>,
    /// The clues of the swept regions, in sweeping order.
    order: Vec<Cell>,
    /// The clues that the plan has touched, but has yet to choose.
    begun: VecDeque<u32>,
    /// The keys of the present layer of states, and those of the next.
    layers: [Vec<Key>; 2],
    /// The place of each key in the next layer, when that is too large to search.
    index: FxHashMap<Key, u32>,
    /// How many edges this sweep has made, counting those of regions that it gave up.
    spent: usize,
}

impl Sweep {
    pub(super) fn until(stop: Stop) -> Self {
        Self { stop, ..Self::default() }
    }

    /// Sweeps every region that `clues` make. Regions over the budget go into [`Sweep::too_hard`].
    pub(super) fn run(
        &mut self,
        facts: &Facts,
        clues: impl Iterator<Item = Cell>,
    ) -> Result<(), Broken> {
        self.groups.form(facts, clues);
        self.regions.clear();
        self.steps.clear();
        self.states.clear();
        self.edges.clear();
        self.too_hard.clear();
        self.order.clear();
        self.counts = 0;
        self.spent = 0;
        for clue in 0..self.groups.clues.len() {
            // A clue has no room left once its region has been planned.
            if self.groups.clues[clue].room > 0 {
                self.add_region(clue as u32)?;
            }
        }
        Ok(())
    }

    /// Sweeps the region that holds the clue `first`.
    fn add_region(&mut self, first: u32) -> Result<(), Broken> {
        let first_step = self.steps.len();
        let first_state = self.states.len();
        let first_clue = self.order.len();
        let first_edge = self.edges.len();
        let mut fits = self.plan(first);
        let is_easy = self.order.len() - first_clue <= ALWAYS_EASY;
        self.states.push(State { least: 0, most: 0, counts: DEAD_END });
        self.layers[0].clear();
        self.layers[0].push(0);
        for step in first_step..self.steps.len() {
            fits &= is_easy || (self.spent < MOST_EDGES && !self.stop.is_raised());
            if fits {
                self.advance(step)?;
            }
        }
        if fits && self.keep_live_states(first_state, first_edge, is_easy) {
            self.regions.push(Region {
                steps: first_step..self.steps.len(),
                states: first_state..self.states.len(),
                clues: first_clue..self.order.len(),
            });
        } else {
            self.too_hard.push(self.order.split_off(first_clue));
            self.steps.truncate(first_step);
            self.states.truncate(first_state);
            self.edges.truncate(first_edge);
        }
        Ok(())
    }

    /// Adds a step for each of a region's groups, and gives each clue a slot in the key. Returns
    /// false if more clues are half-finished at once than there are slots.
    ///
    /// The fewer clues are half-finished, the fewer states there are. So the next clue to be
    /// finished is always the one that begins the fewest others.
    fn plan(&mut self, first: u32) -> bool {
        let Groups { all, clues, .. } = &mut self.groups;
        // A bit for each slot that is in use.
        let mut taken = 0_u32;
        let mut fits = true;
        let mut next = Some(first);
        while let Some(clue) = next {
            for &index in { clues[clue as usize].groups }.iter() {
                let group = &mut all[index as usize];
                if std::mem::replace(&mut group.is_swept, true) {
                    continue;
                }
                let mut entering = 0;
                let mut limits = Few::default();
                let mut freed = 0;
                for &touched in group.clues.iter() {
                    let clue = &mut clues[touched as usize];
                    let slot = *clue.slot.get_or_insert_with(|| {
                        fits &= taken != u32::MAX;
                        let slot = taken.trailing_ones() % SLOTS as u32;
                        taken |= 1 << slot;
                        entering |= Key::from(clue.need) << (4 * slot);
                        self.begun.push_back(touched);
                        self.order.push(clue.cell);
                        slot as u8
                    });
                    clue.room -= group.size;
                    freed |= u32::from(clue.room == 0) << slot;
                    limits.push((4 * slot, clue.room));
                }
                taken &= !freed;
                let (group, size) = (index as usize, group.size);
                self.steps.push(Step { group, size, edges: 0..0, entering, limits });
            }
            let cost = |&at: &usize| {
                let clue = &clues[self.begun[at] as usize];
                let groups = clue.groups.iter().map(|&group| &all[group as usize]);
                let touched =
                    groups.filter(|group| !group.is_swept).flat_map(|group| &*group.clues);
                match self.begun.len() {
                    // With so few to choose from, any order is cheap.
                    ..=4 => usize::from(clue.room),
                    _ => touched.filter(|&&other| clues[other as usize].slot.is_none()).count(),
                }
            };
            let cheapest = (0..self.begun.len().min(SLOTS)).min_by_key(cost);
            next = cheapest.and_then(|at| self.begun.remove(at));
        }
        fits
    }

    /// Makes the next layer of states, by filling one group in every way that its clues allow.
    fn advance(&mut self, step: usize) -> Result<(), Broken> {
        let Self { layers: [current, next], index, states, edges, .. } = self;
        let step = &mut self.steps[step];
        let first_edge = edges.len();
        let first_new = states.len();
        // Taking this from a key lowers the need of each of the group's clues by one.
        let one_each: Key = step.limits.iter().map(|&(shift, _)| 1 << shift).sum();
        // Searching a short list is quicker than hashing.
        let is_small = current.len() <= 12;
        next.clear();
        for (from, &key) in (first_new - current.len()..).zip(current.iter()) {
            let key = key + step.entering;
            // The group must take what the rest of a clue has no room for, and no more than any
            // clue needs.
            let (mut fewest, mut most) = (0, step.size);
            for &(shift, room) in step.limits.iter() {
                let need = (key >> shift) as u8 & 15;
                fewest = fewest.max(need.saturating_sub(room));
                most = most.min(need);
            }
            let source = states[from];
            for mines in fewest..most + 1 {
                let key = key - one_each * Key::from(mines);
                let at = match is_small {
                    true => next.iter().position(|&seen| seen == key).unwrap_or(next.len()),
                    false => *index.entry(key).or_insert(next.len() as u32) as usize,
                };
                if at == next.len() {
                    next.push(key);
                    states.push(State { least: u32::MAX, most: 0, counts: DEAD_END });
                }
                let target = &mut states[first_new + at];
                target.least = target.least.min(source.least + u32::from(mines));
                target.most = target.most.max(source.most + u32::from(mines));
                edges.push(Edge { from: from as u32, to: (first_new + at) as u32, mines });
            }
        }
        if !is_small {
            index.clear();
            index.shrink_to(2 * next.len());
        }
        step.edges = first_edge..edges.len();
        self.spent += step.edges.len();
        std::mem::swap(current, next);
        // If the group cannot be filled at all, the clue that is nearest to finished is blamed.
        if current.is_empty() {
            let clues = self.groups.all[step.group].clues;
            let clues = clues.into_iter().map(|clue| self.groups.clues[clue as usize]);
            let tightest = clues.min_by_key(|clue| clue.room).expect("a group touches a clue");
            return Err(Broken(tightest.cell));
        }
        Ok(())
    }

    /// Gives a place for counts to each state from which the end can be reached. Returns false if
    /// the counts are over the budget.
    fn keep_live_states(&mut self, first_state: usize, first_edge: usize, is_easy: bool) -> bool {
        let last = self.states.len() - 1;
        // A live state is marked 0. `DEAD_END` is all ones, so `&` carries that mark back along
        // each edge.
        self.states[last].counts = 0;
        for edge in self.edges[first_edge..].iter().rev() {
            self.states[edge.from as usize].counts &= self.states[edge.to as usize].counts;
        }
        let mut counts = self.counts;
        for state in self.states[first_state..].iter_mut().filter(|state| state.counts == 0) {
            state.counts = counts as u32;
            counts += state.span();
        }
        let fits = is_easy || counts <= MOST_COUNTS;
        if fits {
            self.counts = counts;
        }
        fits
    }

    /// Returns the edges of `step` that lie on a whole path: from, to, and the mines in the group.
    #[inline]
    pub(super) fn live_edges(&self, step: &Step) -> impl Iterator<Item = (State, State, u8)> {
        let state = |index: u32| self.states[index as usize];
        (self.edges[step.edges.clone()].iter())
            .map(move |edge| (state(edge.from), state(edge.to), edge.mines))
            .filter(|(_, to, _)| to.counts != DEAD_END)
    }

    /// Gives each group a chance: 0 if it is always empty, 1 if it is always full, and otherwise
    /// one half.
    pub(super) fn certainties(&self, chances: &mut Vec<f64>) {
        chances.clear();
        chances.resize(self.groups.all.len(), 0.5);
        for step in &self.steps {
            // This has a bit for each number of mines that the group can hold.
            let seen = self.live_edges(step).fold(0_u16, |seen, (.., mines)| seen | 1 << mines);
            if seen == 1 || seen == 1 << step.size {
                chances[step.group] = f64::from(seen != 1);
            }
        }
    }

    pub(super) fn end_of(&self, region: &Region) -> State {
        self.states[region.states.end - 1]
    }

    pub(super) fn clues_of(&self, region: &Region) -> &[Cell] {
        &self.order[region.clues.clone()]
    }

    /// Returns the fewest and the most mines in all the regions together.
    pub(super) fn mines(&self) -> (usize, usize) {
        let ends = self.regions.iter().map(|region| self.end_of(region));
        ends.fold((0, 0), |(least, most), end| {
            (least + end.least as usize, most + end.most as usize)
        })
    }
}
