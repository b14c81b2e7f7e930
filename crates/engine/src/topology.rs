//! Which cells exist, and which of them touch.

use std::sync::Arc;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::{Cell, Coord, RulesError};

/// The most columns, and the most rows, that a board may have.
pub const MAX_SIDE: usize = 1000;

/// The shape of the cells, which decides which of them touch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Grid {
    /// Eight neighbours, diagonals included.
    #[default]
    Square,
    /// Six neighbours. The second, fourth, sixth... rows sit half a cell to the right.
    Hex,
}

/// The cells that touch one cell.
pub type Neighbours = ArrayVec<Cell, 8>;

// The steps across and down from a cell to each of its neighbours. A row of hexagons is either
// flush with the left edge, or shifted half a cell to the right.
const SQUARE: &[(isize, isize)] =
    &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
const HEX_FLUSH: &[(isize, isize)] = &[(-1, -1), (0, -1), (-1, 0), (1, 0), (-1, 1), (0, 1)];
const HEX_SHIFTED: &[(isize, isize)] = &[(0, -1), (1, -1), (-1, 0), (1, 0), (0, 1), (1, 1)];

/// A board's size and shape. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Topology {
    width: usize,
    height: usize,
    grid: Grid,
    wrap: bool,
    holes: Option<Arc<[bool]>>,
    cell_count: usize,
}

impl Topology {
    /// Makes a plain rectangle of square cells.
    pub fn new(width: usize, height: usize) -> Result<Self, RulesError> {
        if !(1..=MAX_SIDE).contains(&width) || !(1..=MAX_SIDE).contains(&height) {
            return Err(RulesError::Size { width, height });
        }
        let cell_count = width * height;
        Ok(Self { width, height, grid: Grid::Square, wrap: false, holes: None, cell_count })
    }

    /// Moves the board to another grid, with or without its opposite edges joined.
    pub fn with_grid(self, grid: Grid, wrap: bool) -> Result<Self, RulesError> {
        if wrap && self.width.min(self.height) < 3 {
            return Err(RulesError::WrapTooSmall);
        }
        if wrap && grid == Grid::Hex && self.height % 2 == 1 {
            return Err(RulesError::WrapOddHex);
        }
        Ok(Self { grid, wrap, ..self })
    }

    /// Gives the board a hole wherever `is_hole` says, and nowhere else.
    pub fn with_holes(self, is_hole: impl Fn(Coord) -> bool) -> Result<Self, RulesError> {
        let holes: Arc<[bool]> =
            (0..self.area()).map(|index| is_hole(self.coord(Cell::new(index)))).collect();
        let cell_count = holes.iter().filter(|&&hole| !hole).count();
        if cell_count == 0 {
            return Err(RulesError::NoCells);
        }
        Ok(Self { holes: (cell_count < self.area()).then_some(holes), cell_count, ..self })
    }

    /// Returns the number of columns, from 1 to [`MAX_SIDE`].
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// Returns the number of rows, from 1 to [`MAX_SIDE`].
    #[inline]
    pub fn height(&self) -> usize {
        self.height
    }

    /// Returns the shape of the board's cells.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// Whether opposite edges are joined: left to right, and top to bottom.
    pub fn wraps(&self) -> bool {
        self.wrap
    }

    /// Returns the number of cells and holes, which is one more than the largest [`Cell::index`].
    #[inline]
    pub fn area(&self) -> usize {
        self.width * self.height
    }

    /// Returns the number of cells, which leaves out the holes and is at least 1.
    pub fn cell_count(&self) -> usize {
        self.cell_count
    }

    /// Whether any place in the board's rectangle is not a cell.
    pub fn has_holes(&self) -> bool {
        self.holes.is_some()
    }

    /// Whether this is the classic board: square cells, hard edges, no holes.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.grid == Grid::Square && !self.wrap && self.holes.is_none()
    }

    /// Whether `cell` is on the board and not a hole.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.index() < self.area() && self.holes.as_ref().is_none_or(|holes| !holes[cell.index()])
    }

    /// Returns every cell, row by row, without the holes.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.area()).map(Cell::new).filter(|&cell| self.contains(cell))
    }

    /// Returns the cell at `coord`, unless that is a hole or off the board.
    #[inline]
    pub fn cell_at(&self, coord: Coord) -> Option<Cell> {
        (coord.column < self.width && coord.row < self.height)
            .then(|| Cell::new(coord.row * self.width + coord.column))
            .filter(|&cell| self.contains(cell))
    }

    /// Returns the column and row of `cell`, which is not checked to be on the board.
    #[inline]
    pub fn coord(&self, cell: Cell) -> Coord {
        Coord::new(cell.index() % self.width, cell.index() / self.width)
    }

    /// Returns the cell nearest the middle of the board.
    pub fn middle(&self) -> Cell {
        let middle = Coord::new(self.width / 2, self.height / 2);
        self.cell_at(middle)
            .or_else(|| self.cells().min_by_key(|&cell| squared_gap(self.coord(cell), middle)))
            .expect("a board has at least one cell")
    }

    /// Returns the cells that touch `cell`, across any joined edges and without the holes.
    #[inline]
    pub fn neighbours(&self, cell: Cell) -> Neighbours {
        let at = self.coord(cell);
        let is_inner =
            (1..self.width - 1).contains(&at.column) && (1..self.height - 1).contains(&at.row);
        // Most cells have all eight neighbours, which then need no checks.
        if is_inner && self.grid == Grid::Square && self.holes.is_none() {
            let index = cell.index();
            let (up, down) = (index - self.width, index + self.width);
            let all = [up - 1, up, up + 1, index - 1, index + 1, down - 1, down, down + 1];
            return all.map(Cell::new).into();
        }
        let offsets = match self.grid {
            Grid::Square => SQUARE,
            Grid::Hex if at.row.is_multiple_of(2) => HEX_FLUSH,
            Grid::Hex => HEX_SHIFTED,
        };
        offsets.iter().filter_map(|&(dx, dy)| self.cell_at(self.offset(at, dx, dy)?)).collect()
    }

    /// Returns where a cursor goes from `cell`: to the next cell in that direction, past any holes,
    /// and round the edge of a wrapped board. At a hard edge the cursor stays put.
    pub fn step(&self, cell: Cell, dx: isize, dy: isize) -> Cell {
        let (dx, dy) = (dx.signum(), dy.signum());
        let start = self.coord(cell);
        let line = || {
            std::iter::successors(Some(start), |&at| self.offset(at, dx, dy))
                .skip(1)
                .take_while(|&at| at != start)
        };
        // On a ragged outline the straight line may be all holes. The cursor then steps aside, so
        // that every cell can be reached by keyboard.
        let step_aside = |at: Coord| {
            if dx == 0 {
                self.nearest(at, (0..self.width).map(|column| Coord::new(column, at.row)))
            } else {
                self.nearest(at, (0..self.height).map(|row| Coord::new(at.column, row)))
            }
        };
        let straight_on = line().find_map(|at| self.cell_at(at));
        straight_on.or_else(|| line().find_map(step_aside)).unwrap_or(cell)
    }

    /// Returns the cell among `places` that is nearest to `target`, or `None` if all are holes.
    fn nearest(&self, target: Coord, places: impl Iterator<Item = Coord>) -> Option<Cell> {
        let cells = places.filter_map(|coord| self.cell_at(coord));
        cells.min_by_key(|&cell| squared_gap(self.coord(cell), target))
    }

    /// Returns the square of the distance between two cells, the short way round a wrapped board.
    pub fn squared_distance(&self, a: Cell, b: Cell) -> usize {
        let gap = |a: usize, b: usize, side: usize| {
            let direct = a.abs_diff(b);
            if self.wrap { direct.min(side - direct) } else { direct }
        };
        let (a, b) = (self.coord(a), self.coord(b));
        gap(a.column, b.column, self.width).pow(2) + gap(a.row, b.row, self.height).pow(2)
    }

    /// Returns the place one step from `from`, or `None` beyond a hard edge.
    #[inline]
    fn offset(&self, from: Coord, dx: isize, dy: isize) -> Option<Coord> {
        let shift = |at: usize, by: isize, side: usize| match at.checked_add_signed(by) {
            Some(moved) if moved < side => Some(moved),
            Some(_) => self.wrap.then_some(0),
            None => self.wrap.then_some(side - 1),
        };
        Some(Coord::new(shift(from.column, dx, self.width)?, shift(from.row, dy, self.height)?))
    }
}

fn squared_gap(a: Coord, b: Coord) -> usize {
    a.column.abs_diff(b.column).pow(2) + a.row.abs_diff(b.row).pow(2)
}
