//! What is known of a board, kept up to date as cells are decided, and the two quick rules.
//!
//! The first rule looks at a single clue: if it needs no more mines its unknown neighbours are
//! safe, and if it needs as many as it has neighbours they are all mines. The second rule compares
//! two clues that share cells. Each change to a clue puts it on a work list for one of the rules,
//! so neither has to search the board.

use std::sync::Arc;

use engine::{Cell, Dice, Layout, Position, Tile};

use crate::graph::{Few, Graph};

/// What the solver knows of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Unknown,
    Mine,
    /// The cell is known to be safe, but its number has not been seen.
    Safe,
    Open,
    Hole,
}

/// The facts about one cell.
#[derive(Clone, Copy)]
struct CellFacts {
    kind: Kind,
    /// The cell's number, or 0 until that is seen, less the known mines around it.
    need: i8,
    /// How many unknown cells touch this one.
    free: i8,
    /// The cell is in [`Facts::changed`].
    awaits_pairing: bool,
}

/// A clue that cannot be satisfied.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Broken(pub Cell);

/// What is known of every cell of one board.
#[derive(Clone)]
pub(crate) struct Facts {
    graph: Arc<Graph>,
    /// An entry for each index of the board, and a last one for the padding hole.
    places: Vec<CellFacts>,
    /// Open cells that touch unknown ones, and some that no longer do.
    clues: Vec<Cell>,
    /// The work list of clues that decide their neighbours on their own, or cannot be satisfied.
    decisive: Vec<Cell>,
    /// The work list of clues that have changed since they were compared with those near them.
    changed: Vec<Cell>,
    /// Cells that have been found safe, for the caller to open.
    pub safe: Vec<Cell>,
    /// The mines that are not yet known. This can be negative in an impossible position.
    pub mines_left: isize,
    /// How many cells are unknown.
    pub unknown: usize,
}

impl Facts {
    /// Reads a position. Flags are opinions, so they count as unknown. A mine that has gone off is
    /// known.
    pub(crate) fn of(graph: Arc<Graph>, position: &Position) -> Self {
        let place = |&tile: &Tile| {
            let (kind, need) = match tile {
                Tile::Open(number) => (Kind::Open, number.min(9) as i8),
                Tile::Hole => (Kind::Hole, 0),
                _ => (Kind::Unknown, 0),
            };
            CellFacts { kind, need, free: 0, awaits_pairing: false }
        };
        let places = position.tiles().iter().chain([&Tile::Hole]).map(place).collect();
        let work_list = || Vec::with_capacity(250);
        let mut facts = Self {
            graph,
            places,
            clues: work_list(),
            decisive: work_list(),
            changed: work_list(),
            safe: work_list(),
            mines_left: isize::try_from(position.mines()).unwrap_or(isize::MAX),
            unknown: 0,
        };
        let closed: Vec<i8> =
            facts.places.iter().map(|at| i8::from(at.kind == Kind::Unknown)).collect();
        facts.unknown = closed.iter().filter(|&&closed| closed == 1).count();
        for cell in facts.cells() {
            let free = facts.graph.around(cell).iter().map(|other| closed[other.index()]).sum();
            let place = &mut facts.places[cell.index()];
            place.free = free;
            if place.kind == Kind::Open && (free, place.need) != (0, 0) {
                facts.add_clue(cell);
            }
        }
        for cell in facts.cells().filter(|&cell| position.tile(cell) == Tile::Exploded) {
            facts.decide(cell, true);
        }
        facts
    }

    /// Makes these facts a copy of `other`, which must be on the same board, and reuses their
    /// memory.
    pub(crate) fn reset_to(&mut self, other: &Self) {
        self.places.clone_from(&other.places);
        self.clues.clone_from(&other.clues);
        self.decisive.clone_from(&other.decisive);
        self.changed.clone_from(&other.changed);
        self.safe.clone_from(&other.safe);
        self.mines_left = other.mines_left;
        self.unknown = other.unknown;
    }

    /// Returns what a player would see who had flagged every known mine.
    pub(crate) fn position(&self, layout: &Layout) -> Position {
        let mut position = Position::covered(layout.topology().clone(), layout.mine_count());
        for cell in self.cells() {
            match (self.kind(cell), layout.number(cell)) {
                (Kind::Open, Some(number)) => position.set(cell, Tile::Open(number)),
                (Kind::Mine, _) => position.set(cell, Tile::Flag),
                _ => {}
            }
        }
        position
    }

    pub(crate) fn graph(&self) -> &Arc<Graph> {
        &self.graph
    }

    /// Returns every index of the board, holes included.
    pub(crate) fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + use<> {
        (0..self.places.len() - 1).map(Cell::new)
    }

    #[inline]
    pub(crate) fn kind(&self, cell: Cell) -> Kind {
        self.places[cell.index()].kind
    }

    #[inline]
    pub(crate) fn is_unknown(&self, cell: Cell) -> bool {
        self.kind(cell) == Kind::Unknown
    }

    /// Returns how many more mines a clue needs.
    #[inline]
    pub(crate) fn need(&self, clue: Cell) -> i8 {
        self.places[clue.index()].need
    }

    /// Returns how many unknown cells touch `cell`.
    #[inline]
    pub(crate) fn free(&self, cell: Cell) -> i8 {
        self.places[cell.index()].free
    }

    /// Returns the neighbours of `cell` that are of one kind.
    #[inline]
    pub(crate) fn around(&self, cell: Cell, kind: Kind) -> Few<Cell> {
        Few::filter(self.graph.around(cell), |other| self.kind(other) == kind)
    }

    /// Returns the open cells that touch unknown ones.
    pub(crate) fn clues(&self) -> impl Iterator<Item = Cell> + '_ {
        self.clues.iter().copied().filter(|&clue| self.free(clue) > 0)
    }

    /// Picks a clue at random, and forgets any finished ones that it draws on the way.
    pub(crate) fn any_clue(&mut self, dice: &mut Dice) -> Option<Cell> {
        while !self.clues.is_empty() {
            let at = dice.below(self.clues.len());
            if self.free(self.clues[at]) > 0 {
                return Some(self.clues[at]);
            }
            self.clues.swap_remove(at);
        }
        None
    }

    /// Drops the clues that touch no unknown cell, so that later passes over the clues are shorter.
    pub(crate) fn forget_finished_clues(&mut self) {
        self.clues.retain(|clue| self.places[clue.index()].free > 0);
    }

    /// Records that an unknown cell is a mine, or is safe.
    #[inline]
    pub(crate) fn decide(&mut self, cell: Cell, is_mine: bool) {
        self.places[cell.index()].kind = if is_mine { Kind::Mine } else { Kind::Safe };
        self.unknown -= 1;
        self.mines_left -= isize::from(is_mine);
        if !is_mine {
            self.safe.push(cell);
        }
        self.adjust_around(cell, -i8::from(is_mine), -1);
    }

    /// Records that the cells which open along with the `first` one are safe.
    pub(crate) fn decide_other_openings(&mut self, layout: &Layout, first: Cell) {
        for cell in layout.other_openings(first) {
            if self.is_unknown(cell) {
                self.decide(cell, false);
            }
        }
    }

    /// Records the number that a safe cell shows.
    #[inline]
    pub(crate) fn open(&mut self, cell: Cell, number: u8) {
        if self.is_unknown(cell) {
            self.decide(cell, false);
            self.safe.pop();
        }
        let place = &mut self.places[cell.index()];
        place.kind = Kind::Open;
        place.need += number as i8;
        self.add_clue(cell);
    }

    /// Keeps the facts true after the dealer has put a mine on `cell`, or taken one off it.
    /// `number` is how many mines touch the cell.
    pub(crate) fn revise(&mut self, cell: Cell, is_mine: bool, number: u8) {
        let change = if is_mine { 1 } else { -1 };
        let place = &mut self.places[cell.index()];
        // An unknown cell stays unknown, and only the numbers around it change.
        if place.kind == Kind::Unknown {
            self.mines_left += isize::from(change);
            for clue in self.around(cell, Kind::Open) {
                self.places[clue.index()].need += change;
                self.enqueue(clue);
            }
            return;
        }
        if place.kind == Kind::Open {
            place.need -= number as i8;
            if place.free > 0 {
                self.clues.retain(|&clue| clue != cell);
            }
        }
        place.kind = if is_mine { Kind::Mine } else { Kind::Safe };
        if !is_mine {
            self.safe.push(cell);
        }
        // An open neighbour's number changes with its known mines, so its need stays.
        for other in self.graph.around(cell) {
            let place = &mut self.places[other.index()];
            if !matches!(place.kind, Kind::Open | Kind::Hole) {
                place.need -= change;
            }
        }
    }

    /// Takes note of a cell that has just been seen to be open.
    #[inline]
    fn add_clue(&mut self, clue: Cell) {
        if self.free(clue) > 0 {
            self.clues.push(clue);
        }
        self.enqueue(clue);
    }

    /// Adds to the need and the count of unknown cells of each neighbour of `cell`.
    #[inline]
    fn adjust_around(&mut self, cell: Cell, need: i8, free: i8) {
        for other in self.graph.around(cell) {
            let place = &mut self.places[other.index()];
            // The padding hole is counted down without end, so these sums must wrap.
            place.need = place.need.wrapping_add(need);
            place.free = place.free.wrapping_add(free);
            if place.kind == Kind::Open {
                self.enqueue(other);
            }
        }
    }

    /// Puts a clue that has changed on the work list of the rule that can use it.
    #[inline]
    fn enqueue(&mut self, clue: Cell) {
        let place = &mut self.places[clue.index()];
        if place.need <= 0 || place.need >= place.free {
            if place.need != 0 || place.free != 0 {
                self.decisive.push(clue);
            }
        } else if !std::mem::replace(&mut place.awaits_pairing, true) {
            self.changed.push(clue);
        }
    }

    /// Applies the rule of single clues until it decides nothing more.
    pub(crate) fn settle(&mut self) -> Result<(), Broken> {
        while let Some(clue) = self.decisive.pop() {
            let CellFacts { kind, need, free, .. } = self.places[clue.index()];
            if kind == Kind::Open && (need < 0 || need > free) {
                return Err(Broken(clue));
            }
            if kind == Kind::Open && free > 0 && (need == 0 || need == free) {
                for cell in self.around(clue, Kind::Unknown) {
                    self.decide(cell, need > 0);
                }
            }
        }
        Ok(())
    }

    /// Decides what the first useful pair of clues decides. Returns false if there is no such pair.
    pub(crate) fn settle_a_pair(&mut self) -> bool {
        while let Some(clue) = self.changed.pop() {
            self.places[clue.index()].awaits_pairing = false;
            if self.free(clue) > 0 && self.kind(clue) == Kind::Open && self.pair_up(clue) {
                return true;
            }
        }
        false
    }

    /// Compares `clue` with each clue that shares a cell with it. Returns true once a pair has
    /// decided something.
    ///
    /// If one clue needs so many more mines than another that every cell which only it touches must
    /// hold one, then every cell which only the other touches is safe.
    fn pair_up(&mut self, clue: Cell) -> bool {
        let cells = self.around(clue, Kind::Unknown);
        // Count the cells that each other clue shares. At most 24 cells are within two steps.
        let mut others = [Cell::default(); 24];
        let mut count = 0;
        let mut shared = [0; 24];
        for other in cells.iter().flat_map(|&cell| self.around(cell, Kind::Open)) {
            if other != clue {
                let at = others[..count].iter().position(|&seen| seen == other).unwrap_or(count);
                others[at] = other;
                count = count.max(at + 1);
                shared[at] += 1;
            }
        }
        for (&other, shared) in others[..count].iter().zip(shared) {
            for (high, low) in [(clue, other), (other, clue)] {
                let (only_high, only_low) = (self.free(high) - shared, self.free(low) - shared);
                if self.need(high) - self.need(low) == only_high && only_high + only_low > 0 {
                    let [high, low] = [high, low].map(|clue| self.around(clue, Kind::Unknown));
                    for (side, rest, is_mine) in [(high, low, true), (low, high, false)] {
                        let only = side.into_iter().filter(|cell| !rest.contains(cell));
                        only.for_each(|cell| self.decide(cell, is_mine));
                    }
                    // The clue may make a useful pair with another one too.
                    self.enqueue(clue);
                    return true;
                }
            }
        }
        false
    }

    /// Decides every unknown cell if none can be a mine, or all must be. Returns false otherwise.
    pub(crate) fn settle_by_count(&mut self) -> bool {
        let is_mine = self.mines_left > 0;
        let decisive = self.unknown > 0 && [0, self.unknown as isize].contains(&self.mines_left);
        if decisive {
            for cell in self.cells() {
                if self.is_unknown(cell) {
                    self.decide(cell, is_mine);
                }
            }
        }
        decisive
    }

    /// Opens every safe cell, and goes on as far as the quick rules lead. `number` tells what a
    /// safe cell shows.
    pub(crate) fn open_all(&mut self, number: impl Fn(Cell) -> u8) {
        loop {
            self.settle().expect("true numbers agree");
            if self.safe.is_empty() && !self.settle_a_pair() && !self.settle_by_count() {
                return;
            }
            self.open_safe_cells(&number);
        }
    }

    /// Does what [`Facts::open_all`] does, but never compares two clues.
    pub(crate) fn open_by_single_clues(&mut self, number: impl Fn(Cell) -> u8) {
        loop {
            self.settle().expect("true numbers agree");
            if self.safe.is_empty() && !self.settle_by_count() {
                return;
            }
            self.open_safe_cells(&number);
        }
    }

    #[inline]
    fn open_safe_cells(&mut self, number: &impl Fn(Cell) -> u8) {
        while let Some(cell) = self.safe.pop() {
            if self.kind(cell) == Kind::Safe {
                self.open(cell, number(cell));
            }
        }
    }
}
