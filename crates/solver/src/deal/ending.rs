//! The part of a board in which mines are moved about to make it harder.
//!
//! An ending is cut out as a small board of its own, on which all the other cells are known. So
//! trying a move takes no longer on a huge board than on a small one.

use engine::{Cell, Coord, Dice, Layout, Position, Topology};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Deal;
use crate::{Solver, facts::Facts};

/// The cut-out is at most this wide and this high. It is even, so that rows of hexagons still fit.
const SIDE: usize = 32;

/// The cells that are solved last, whose mines may move. Every cell here is one of the cut-out.
pub(super) struct Ending {
    /// The cut-out, with its mines as they were at first.
    original: Layout,
    /// The cell of the whole board that each place of the cut-out stands for, by index.
    sources: Vec<Cell>,
    /// What is known of the cut-out when the ending begins.
    known: Facts,
    /// The cells whose mines may move.
    cells: Vec<Cell>,
    /// Where the mines lie after the moves so far, by index.
    is_mine: Vec<bool>,
    is_sparse: bool,
}

impl Ending {
    /// Takes enough cells to hold about so many `mines`, from the end of the `order` in which the
    /// safe cells open. Those that are far from the very last one are passed over.
    pub(super) fn of(
        whole: &Layout,
        order: &[Cell],
        mines: usize,
        deal: &Deal<'_>,
    ) -> Option<Self> {
        let board = whole.topology();
        let (cut, sources) = cut_out(board, *order.last()?)?;
        let source = |cell: Cell| sources[cell.index()];
        let original =
            Layout::new(cut.clone(), cut.cells().filter(|&it| whole.is_mine(source(it)))).ok()?;

        // A cell at the edge of the cut-out has lost some of its neighbours, or gained false ones.
        let may_be_covered = |&cell: &Cell| {
            let around = cut.neighbours(cell).into_iter().map(source);
            around.eq(board.neighbours(source(cell))) && !deal.openings.contains(&source(cell))
        };
        let free: FxHashMap<Cell, Cell> =
            cut.cells().filter(may_be_covered).map(|cell| (source(cell), cell)).collect();
        let latest = order.iter().rev().filter_map(|cell| free.get(cell).copied());
        let covered: FxHashSet<Cell> =
            latest.take(mines * order.len() / whole.mine_count().max(1)).collect();

        let mut known = Solver::new().facts(&Position::covered(cut.clone(), original.mine_count()));
        for cell in cut.cells().filter(|cell| !covered.contains(cell)) {
            match original.number(cell) {
                Some(number) => known.open(cell, number),
                None if free.contains_key(&source(cell)) => {}
                None => known.decide(cell, true),
            }
        }
        known.settle().expect("true numbers agree");
        let may_change = |&cell: &Cell| known.is_unknown(cell) && !deal.is_protected(source(cell));
        let cells = cut.cells().filter(may_change).collect();
        known.forget_finished_clues();
        let is_mine = known.cells().map(|cell| original.is_mine(cell)).collect();
        Some(Self { original, sources, known, cells, is_mine, is_sparse: deal.is_sparse() })
    }

    /// Returns how many cells may change.
    pub(super) fn size(&self) -> usize {
        self.cells.len()
    }

    /// Picks a mine at random, and a safe cell for it to move to. A hard spot takes several mines
    /// close together, so where they are few, that cell touches another mine.
    pub(super) fn pick_move(&self, dice: &mut Dice) -> Option<(Cell, Cell)> {
        let is_mine = |cell: Cell| self.is_mine[cell.index()];
        let from = self.pick(is_mine, dice)?;
        let to =
            self.pick(|cell| !is_mine(cell) && (!self.is_sparse || self.number(cell) > 0), dice)?;
        Some((from, to))
    }

    fn pick(&self, will_do: impl Fn(Cell) -> bool, dice: &mut Dice) -> Option<Cell> {
        let choices = || self.cells.iter().copied().filter(|&cell| will_do(cell));
        let count = choices().count();
        if count == 0 { None } else { choices().nth(dice.below(count)) }
    }

    pub(super) fn swap(&mut self, one: Cell, other: Cell) {
        self.is_mine.swap(one.index(), other.index());
    }

    pub(super) fn number(&self, cell: Cell) -> u8 {
        let around = self.known.graph().around(cell);
        around.iter().filter(|other| self.is_mine.get(other.index()) == Some(&true)).count() as u8
    }

    /// Returns facts that [`Ending::begin`] can reuse.
    pub(super) fn facts(&self) -> Facts {
        self.known.clone()
    }

    /// Takes `facts` to the start of the ending, with the mines as they lie after the moves so far.
    pub(super) fn begin(&self, facts: &mut Facts) {
        facts.reset_to(&self.known);
        for &cell in &self.cells {
            let is_mine = self.is_mine[cell.index()];
            if is_mine != self.original.is_mine(cell) {
                facts.revise(cell, is_mine, self.number(cell));
            }
        }
    }

    /// Returns the `whole` board, with the ending's mines as they lie now.
    pub(super) fn put_back(&self, whole: &Layout) -> Layout {
        let board = whole.topology();
        let mut is_mine: Vec<bool> =
            (0..board.area()).map(|at| whole.is_mine(Cell::new(at))).collect();
        for cell in &self.cells {
            is_mine[self.sources[cell.index()].index()] = self.is_mine[cell.index()];
        }
        let mines = board.cells().filter(|cell| is_mine[cell.index()]);
        Layout::new(board.clone(), mines).expect("moves keep the mine count")
    }
}

/// Returns a small board that is like `board` around `near`, and the source of each of its places.
fn cut_out(board: &Topology, near: Cell) -> Option<(Topology, Vec<Cell>)> {
    let [width, height] = [board.width(), board.height()].map(|side| side.min(SIDE));
    let start = |centre: usize, side: usize| match side {
        ..=SIDE => 0,
        _ if board.wraps() => (centre + side - SIDE / 2) % side,
        _ => centre.saturating_sub(SIDE / 2).min(side - SIDE),
    };
    let centre = board.coord(near);
    let left = start(centre.column, board.width());
    // Hexagons are shifted in odd rows, so the cut-out starts on an even one.
    let top = start(centre.row, board.height()) / 2 * 2;
    let source = |at: Coord| {
        Cell::new(
            (top + at.row) % board.height() * board.width() + (left + at.column) % board.width(),
        )
    };
    let cut = Topology::new(width, height).ok()?.with_grid(board.grid(), board.wraps()).ok()?;
    let sources = cut.cells().map(|cell| source(cut.coord(cell))).collect();
    Some((cut.with_holes(|at| !board.contains(source(at))).ok()?, sources))
}
