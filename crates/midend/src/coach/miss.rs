//! The deduction that would have saved a lost game, cut out of its board to be tried again.

use engine::{Cell, Coord, Grid, Layout, Position, Tile, Topology};
use solver::{Deduction, Solver};

/// Cells that are kept around the clues: their own, and a row behind those.
const MARGIN: isize = 2;

#[derive(Clone, Debug)]
pub(super) struct Miss {
    /// Just before the fatal move.
    pub(super) position: Position,
    pub(super) deduction: Deduction,
    pub(super) layout: Layout,
}

/// Some columns, or some rows. Round a board that wraps, they may run over its edge.
#[derive(Clone, Copy)]
struct Span {
    first: isize,
    length: usize,
}

impl Miss {
    /// The part of the board around the deduction, less any number that gives an easier move.
    pub(super) fn excerpt(&self) -> Option<Position> {
        let (frame, mut places) = self.frame()?;
        let mut solver = Solver::new().trusting_flags();
        loop {
            let excerpt = self.cut(&frame, &places)?;
            let hint = solver.hint(&excerpt, excerpt.topology().middle()).ok()??;
            let found = hint.deduction()?;
            let is_as_hard = (found.uses_count, found.clues.len())
                >= (self.deduction.uses_count, self.deduction.clues.len());
            let is_spare = |clue: &&Cell| {
                places[clue.index()].is_some_and(|cell| !self.deduction.clues.contains(&cell))
            };
            match found.clues.iter().find(is_spare) {
                Some(spare) if !is_as_hard => places[spare.index()] = None,
                _ => return Some(excerpt),
            }
        }
    }

    /// A board with no holes, and for each of its places the cell that goes there.
    fn frame(&self) -> Option<(Topology, Vec<Option<Cell>>)> {
        let (whole, deduction) = (self.position.topology(), &self.deduction);
        let is_counted = |&cell: &Cell| deduction.uses_count && self.is_undecided(cell);
        let counted = whole.cells().filter(is_counted);
        let inner = Vec::from_iter(
            deduction.clues.iter().copied().chain(counted).map(|cell| whole.coord(cell)),
        );
        let mut columns =
            Span::around(inner.iter().map(|at| at.column), whole.width(), whole.wraps())?;
        let mut rows = Span::around(inner.iter().map(|at| at.row), whole.height(), whole.wraps())?;
        // Every other row of hexagons is shifted, and must stay so.
        if whole.grid() == Grid::Hex && rows.first % 2 != 0 {
            rows = Span { first: rows.first - 1, length: rows.length + 1 };
        }
        let wraps =
            whole.wraps() && (columns.length > whole.width() || rows.length > whole.height());
        if wraps {
            [columns, rows] =
                [whole.width(), whole.height()].map(|length| Span { first: 0, length });
        }

        let frame =
            Topology::new(columns.length, rows.length).ok()?.with_grid(whole.grid(), wraps).ok()?;
        let cell_for = |place: Cell| {
            let Coord { column, row } = frame.coord(place);
            whole.cell_at(Coord::new(
                columns.nth(column, whole.width()),
                rows.nth(row, whole.height()),
            ))
        };
        let places = frame.cells().map(cell_for).collect();
        Some((frame, places))
    }

    fn cut(&self, frame: &Topology, places: &[Option<Cell>]) -> Option<Position> {
        let tiles = Vec::from_iter(frame.cells().map(|place| self.tile_for(place, frame, places)));
        let is_hole =
            |at| frame.cell_at(at).is_some_and(|place| tiles[place.index()] == Tile::Hole);
        let board = frame.clone().with_holes(is_hole).ok()?;
        let mines = places.iter().flatten().filter(|&&cell| self.layout.is_mine(cell)).count();
        let mut excerpt = Position::covered(board, mines);
        frame.cells().for_each(|place| excerpt.set(place, tiles[place.index()]));
        Some(excerpt)
    }

    /// A number loses the flags that are cut off. One that touches any other cut-off cell is gone.
    fn tile_for(&self, place: Cell, frame: &Topology, places: &[Option<Cell>]) -> Tile {
        let Some(cell) = places[place.index()] else { return Tile::Hole };
        let Tile::Open(number) = self.position.tile(cell) else {
            return if self.is_given(cell) { Tile::Flag } else { Tile::Covered };
        };
        let kept =
            Vec::from_iter(frame.neighbours(place).iter().filter_map(|next| places[next.index()]));
        let mut cut_off = self.position.topology().neighbours(cell);
        cut_off.retain(|next| self.position.tile(*next).is_closed() && !kept.contains(next));
        match cut_off.iter().all(|&next| self.is_given(next)) {
            true => Tile::Open(number - cut_off.len() as u8),
            false => Tile::Hole,
        }
    }

    fn is_undecided(&self, cell: Cell) -> bool {
        self.position.tile(cell).is_closed()
            && self.deduction.known_mines.binary_search(&cell).is_err()
    }

    /// A right flag stays, unless it was a lucky one that would give part of the answer away.
    fn is_given(&self, cell: Cell) -> bool {
        let around = self.position.topology().neighbours(cell);
        let matters = self.deduction.uses_count
            || around.iter().any(|next| self.deduction.clues.contains(next));
        let is_right_flag = self.position.tile(cell) == Tile::Flag && self.layout.is_mine(cell);
        is_right_flag && !(matters && self.is_undecided(cell))
    }
}

impl Span {
    /// With a margin, on a side of so many cells.
    fn around(places: impl Iterator<Item = usize>, side: usize, wraps: bool) -> Option<Self> {
        let (mut places, side) = (places.map(|place| place as isize).peekable(), side as isize);
        let anchor = *places.peek()?;
        let nearest = |place: isize| match wraps {
            true => anchor + (place - anchor + side / 2).rem_euclid(side) - side / 2,
            false => place,
        };
        let (low, high) = places
            .map(nearest)
            .fold((anchor, anchor), |(low, high), place| (low.min(place), high.max(place)));
        let (first, last) = match wraps {
            true => (low - MARGIN, high + MARGIN),
            false => ((low - MARGIN).max(0), (high + MARGIN).min(side - 1)),
        };
        Some(Self { first, length: (last - first + 1) as usize })
    }

    fn nth(self, place: usize, side: usize) -> usize {
        (self.first + place as isize).rem_euclid(side as isize) as usize
    }
}

#[cfg(test)]
mod tests {
    use engine::Rules;

    use super::*;

    #[test]
    fn an_excerpt_is_small_and_as_hard_as_what_was_missed() {
        let square = Topology::new(16, 16).unwrap();
        let (mut excerpts, mut small, mut as_hard) = (0, 0, 0);
        for (grid, wraps) in
            [Grid::Square, Grid::Hex].into_iter().flat_map(|grid| [(grid, false), (grid, true)])
        {
            let rules = Rules::new(square.clone().with_grid(grid, wraps).unwrap(), 50).unwrap();
            for (position, deduction) in harness::hard_hints(&rules, 15) {
                let mut solver = Solver::new();
                let cell = deduction.cells[0];
                let mines = solver.example(&position, cell, deduction.claim == solver::Claim::Mine);
                let layout = Layout::new(position.topology().clone(), mines.unwrap()).unwrap();
                let clues = deduction.clues.len();
                let excerpt = Miss { position, deduction, layout }.excerpt().unwrap();
                let hint = solver.trusting_flags().hint(&excerpt, Cell::new(0)).unwrap().unwrap();
                excerpts += 1;
                small += usize::from(excerpt.topology().area() <= 81);
                as_hard += usize::from(hint.deduction().unwrap().clues.len() >= clues);
            }
        }
        assert!(excerpts > 100 && 10 * small > 9 * excerpts, "{small} of {excerpts}");
        assert!(10 * as_hard > 9 * excerpts, "{as_hard} of {excerpts}");
    }
}
