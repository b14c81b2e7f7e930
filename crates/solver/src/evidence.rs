//! Finds the simplest proof that some cell is certain.
//!
//! A set of clues proves a cell if counting the layouts of those clues alone leaves no doubt of it.
//! Single clues and pairs are tried first. Then one proof is found quickly, by taking ever more clues
//! around the cell and then dropping those that can be spared. Its size bounds a search of all the
//! smaller connected sets. The mine count is brought in only if the clues alone prove nothing.

use engine::{Cell, Dice, Seed};
use rustc_hash::FxHashSet;

use crate::{
    Pattern, Proof,
    count::Counter,
    facts::{Facts, Kind},
    pattern, shuffle,
};

/// How many groups of clues are tried, smallest first, before settling for a proof that merely has
/// no clue to spare.
const MOST_GROUPS: usize = 6000;
/// Proofs larger than this are not trimmed: nobody would read them.
const LONGEST_PROOF: usize = 80;
/// How many more orders of the clues are tried, for a proof by the mine count that has arithmetic.
const MORE_ORDERS: usize = 6;
/// Groups of up to this many clues are tried before anything else.
const QUICK_GROUP: usize = 2;
/// A quick proof is sought around only this many of the first targets.
const NEAREST_TARGETS: usize = 8;
/// If that finds none, groups of up to this many clues are tried for the other targets.
const LARGEST_FAR_GROUP: usize = 4;

/// What a cell is proven to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// No layout that agrees with the position has a mine there.
    Safe,
    /// Every layout that agrees with the position has a mine there.
    Mine,
}

/// A claim about some cells, with all that is needed to prove it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    /// What holds for every one of `cells`.
    pub claim: Claim,
    /// The cells that are proven, of which there is at least one. They all touch the same ones of
    /// `clues`.
    pub cells: Vec<Cell>,
    /// The numbers that the deduction rests on.
    pub clues: Vec<Cell>,
    /// The covered cells that the deduction takes to be mines. Each is proven.
    pub known_mines: Vec<Cell>,
    /// The covered cells that the deduction takes to be safe. Each is proven.
    pub known_safe: Vec<Cell>,
    /// Whether the deduction rests on the number of mines on the board.
    pub uses_count: bool,
    /// The deduction's arithmetic, unless only trying each case proves it.
    pub proof: Option<Proof>,
    /// What players call the deduction, if they have a name for it.
    pub pattern: Option<Pattern>,
    /// If the deduction is a 1-2, the 1-2-1 or 1-2-2-1 that it is part of.
    pub within: Option<Pattern>,
}

/// A search for the proof of any cell that is `wanted`, each of which is known to be certain.
pub(crate) struct Search<'a, W> {
    pub counter: &'a mut Counter,
    /// What the proof may take as known.
    pub facts: &'a Facts,
    pub wanted: W,
}

impl<W: Fn(Cell) -> bool> Search<'_, W> {
    /// Returns a proof by one clue, or else by the smallest group, or else by the mine count. Among
    /// equals, a safe cell comes before a mine, and then the earlier of `targets`.
    pub(crate) fn simplest(&mut self, targets: &[Cell]) -> Option<Deduction> {
        let found = self.fewest_clues(targets)?;
        let found = self.worked_out(found);
        if found.uses_count
            && found.proof.is_none()
            && let Some(plainer) = self.by_count_with_proof()
        {
            return Some(plainer);
        }
        Some(found)
    }

    /// Looks for a proof by the mine count that has arithmetic. Which clues are left to go with the
    /// count depends on the order in which they are dropped, so this tries several orders.
    fn by_count_with_proof(&mut self) -> Option<Deduction> {
        let mut clues = Vec::from_iter(self.facts.clues());
        let mut dice = Dice::new(Seed(0));
        for _ in 0..MORE_ORDERS {
            shuffle(&mut clues, &mut dice);
            let Some(found) = self.trim(clues.clone(), true) else { continue };
            let found = self.worked_out(found);
            if found.proof.is_some() {
                return Some(found);
            }
        }
        None
    }

    /// Adds the arithmetic and the name, which are wasted on deductions that are not chosen.
    pub(crate) fn worked_out(&mut self, mut found: Deduction) -> Deduction {
        let facts = self.facts;
        let clues_of = |cell| {
            let around = facts.around(cell, Kind::Open).into_iter();
            around.filter(|clue| found.clues.binary_search(clue).is_ok()).collect::<Vec<_>>()
        };
        // A cell that touches other clues than the first cell does needs an explanation of its own.
        let first_clues = clues_of(found.cells[0]);
        let is_alike = |&cell: &Cell| {
            let clues = clues_of(cell);
            clues.len() == first_clues.len() && clues.iter().all(|clue| first_clues.contains(clue))
        };
        found.cells.retain(is_alike);
        found.proof = match found.clues[..] {
            [clue] if !found.uses_count => Some(Proof::by_one(clue, found.claim == Claim::Mine)),
            _ => self.count(&found.clues, found.uses_count).and_then(|()| {
                Proof::find(facts, self.counter, &found.clues, found.uses_count, found.cells[0])
            }),
        };
        let proof = found.proof.as_ref();
        found.pattern = proof.and_then(|proof| pattern::name_of(facts, proof));
        found.pattern = found.pattern.or(found.uses_count.then_some(Pattern::Counting));
        if matches!(found.pattern, Some(Pattern::OneTwo | Pattern::OneTwoReduced)) {
            found.within = proof.and_then(|proof| pattern::wall_around(facts, proof));
        }
        found
    }

    fn fewest_clues(&mut self, targets: &[Cell]) -> Option<Deduction> {
        let mut seen = FxHashSet::default();
        let touching = targets.iter().flat_map(|&cell| self.facts.around(cell, Kind::Open));
        let singles: Vec<Cell> = touching.filter(|&clue| seen.insert(clue)).collect();
        let single = singles.iter().filter_map(|&clue| self.by_one(clue));
        if let Some(found) = single.min_by_key(|found| found.claim == Claim::Mine) {
            return Some(found);
        }

        // Most proofs are this small, and on a tangled board a wide circle of clues is slow to count.
        if let Some(found) = self.by_smallest_group(&singles, QUICK_GROUP) {
            return Some(found);
        }

        let nearest = targets.iter().take(NEAREST_TARGETS);
        let trimmed = nearest.filter_map(|&target| self.by_nearby_clues(target));
        let trimmed = trimmed.min_by_key(|found| found.clues.len());
        let smallest = match &trimmed {
            Some(found) => self.by_smallest_group(&singles, found.clues.len()),
            None if targets.len() > NEAREST_TARGETS => {
                self.by_smallest_group(&singles, LARGEST_FAR_GROUP)
            }
            None => None,
        };
        smallest.or(trimmed).or_else(|| self.by_count())
    }

    /// Returns what `clue` proves alone, if that includes a wanted cell.
    pub(crate) fn by_one(&self, clue: Cell) -> Option<Deduction> {
        let need = self.facts.need(clue);
        if need != 0 && need != self.facts.free(clue) {
            return None;
        }
        let cells = self.facts.around(clue, Kind::Unknown).to_vec();
        let claim = if need == 0 { Claim::Safe } else { Claim::Mine };
        let is_wanted = cells.iter().any(|&cell| (self.wanted)(cell));
        is_wanted.then(|| self.deduction(claim, cells, &[clue], false))
    }

    /// Grows connected groups from `singles`, a clue at a time and up to `longest` clues, until one
    /// proves something. A proof of a mine waits in case a group of the same size proves a safe
    /// cell.
    fn by_smallest_group(&mut self, singles: &[Cell], longest: usize) -> Option<Deduction> {
        let mut groups: Vec<Vec<Cell>> = singles.iter().map(|&clue| vec![clue]).collect();
        let mut seen = FxHashSet::default();
        for _ in 2..=longest {
            let mut larger = Vec::new();
            let mut of_a_mine = None;
            for group in &groups {
                for clue in self.linked_to(group) {
                    let mut grown = [group, &[clue][..]].concat();
                    grown.sort_unstable();
                    if seen.len() >= MOST_GROUPS {
                        return of_a_mine;
                    }
                    if seen.insert(grown.clone()) {
                        match self.proven_by(&grown, false) {
                            Some(found) if found.claim == Claim::Safe => return Some(found),
                            found => of_a_mine = of_a_mine.or(found),
                        }
                        larger.push(grown);
                    }
                }
            }
            if of_a_mine.is_some() {
                return of_a_mine;
            }
            groups = larger;
        }
        None
    }

    /// Returns a proof by the clues near `target`, with none to spare.
    pub(crate) fn by_nearby_clues(&mut self, target: Cell) -> Option<Deduction> {
        let (clues, _) = self.by_circle_of_clues(target)?;
        self.trim(clues, false)
    }

    /// Widens a circle of clues round `target` until it proves something. Returns the clues, the
    /// nearest first, and what they prove.
    pub(crate) fn by_circle_of_clues(&mut self, target: Cell) -> Option<(Vec<Cell>, Deduction)> {
        let mut clues = self.facts.around(target, Kind::Open).to_vec();
        loop {
            if let Some(found) = self.proven_by(&clues, false) {
                return Some((clues, found));
            }
            let ring = self.linked_to(&clues);
            if ring.is_empty() || clues.len() > 4 * LONGEST_PROOF {
                return None;
            }
            clues.extend(ring);
        }
    }

    /// Returns a proof that uses no clue but these, and the mine count only if it must.
    pub(crate) fn among(&mut self, clues: &[Cell]) -> Option<Deduction> {
        let clues = Vec::from_iter(self.facts.clues().filter(|clue| clues.contains(clue)));
        let found = self.trim(clues.clone(), false).or_else(|| self.trim(clues, true))?;
        Some(self.worked_out(found))
    }

    /// Returns a proof by the mine count, with no clue to spare.
    fn by_count(&mut self) -> Option<Deduction> {
        let all: Vec<Cell> = self.facts.clues().collect();
        self.proven_by(&[], true).or_else(|| self.trim(all, true))
    }

    /// Returns what `clues` prove, after dropping each clue that the proof can spare, last first.
    fn trim(&mut self, mut clues: Vec<Cell>, uses_count: bool) -> Option<Deduction> {
        let mut found = self.proven_by(&clues, uses_count)?;
        if clues.len() > LONGEST_PROOF {
            return Some(found);
        }
        for at in (0..clues.len()).rev() {
            let clue = clues.remove(at);
            match self.proven_by(&clues, uses_count) {
                Some(shorter) => found = shorter,
                None => clues.insert(at, clue),
            }
        }
        Some(found)
    }

    /// Returns the other clues that share an unknown cell with `clues`.
    fn linked_to(&self, clues: &[Cell]) -> Vec<Cell> {
        let cells = clues.iter().flat_map(|&clue| self.facts.around(clue, Kind::Unknown));
        let linked = cells.flat_map(|cell| self.facts.around(cell, Kind::Open));
        let mut linked: Vec<Cell> = linked.filter(|clue| !clues.contains(clue)).collect();
        linked.sort_unstable();
        linked.dedup();
        linked
    }

    /// Leaves what `clues` make certain in the counter. Returns `None` if the count fails.
    fn count(&mut self, clues: &[Cell], uses_count: bool) -> Option<()> {
        match uses_count {
            true => self.counter.weigh(self.facts, clues.iter().copied()).ok().map(drop),
            false => self.counter.prove(self.facts, clues.iter().copied()).ok(),
        }
    }

    /// Returns the cells that `clues` prove safe if one is wanted, or else the mines if one of
    /// those is.
    fn proven_by(&mut self, clues: &[Cell], uses_count: bool) -> Option<Deduction> {
        let facts = self.facts;
        self.count(clues, uses_count)?;
        let candidates = if uses_count {
            facts.cells().filter(|&cell| facts.is_unknown(cell)).collect()
        } else {
            self.counter.frontier().to_vec()
        };
        [(Claim::Safe, 0.0), (Claim::Mine, 1.0)].into_iter().find_map(|(claim, chance)| {
            let cells =
                candidates.iter().copied().filter(|&cell| self.counter.chance(cell) == chance);
            let is_wanted = cells.clone().any(&self.wanted);
            is_wanted.then(|| self.deduction(claim, cells.collect(), clues, uses_count))
        })
    }

    /// Makes a deduction that has no arithmetic or name yet. The wanted cells come first in it.
    fn deduction(
        &self,
        claim: Claim,
        mut cells: Vec<Cell>,
        clues: &[Cell],
        uses_count: bool,
    ) -> Deduction {
        cells.sort_by_key(|&cell| (!(self.wanted)(cell), cell));
        let known = |kind| {
            let mut known: Vec<Cell> = match uses_count {
                true => self.facts.cells().filter(|&cell| self.facts.kind(cell) == kind).collect(),
                false => clues.iter().flat_map(|&clue| self.facts.around(clue, kind)).collect(),
            };
            known.sort_unstable();
            known.dedup();
            known
        };
        let (known_mines, known_safe) = (known(Kind::Mine), known(Kind::Safe));
        let mut clues = clues.to_vec();
        clues.sort_unstable();
        Deduction {
            claim,
            cells,
            clues,
            known_mines,
            known_safe,
            uses_count,
            proof: None,
            pattern: None,
            within: None,
        }
    }
}
