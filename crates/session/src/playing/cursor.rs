//! Where keys act, and where the pointer is.

use engine::{Cell, Coord, Position, Stride, Tile};

use crate::coach::frontier;

/// How many cells to each side are searched for an unfinished number before the whole board is.
const NEARBY: usize = 40;

/// The cell that keys act on, and the cell that the pointer is over.
#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    /// The cell that keys act on.
    pub cell: Cell,
    /// Whether the cursor is drawn, as it is when keys or a hint put it there, and not the pointer.
    pub is_drawn: bool,
    /// The cell under the pointer, unless keys have moved the cursor since.
    pub pointer: Option<Cell>,
}

impl Cursor {
    /// A cursor that keys have put on `cell`.
    pub fn at(cell: Cell) -> Self {
        Self { cell, is_drawn: true, pointer: None }
    }

    /// Moves the cursor as a key does.
    pub fn stride(&mut self, stride: Stride, position: &Position) {
        *self = Self::at(landing(position, self.cell, stride));
    }

    /// Moves from a cell that needs nothing more to the nearest unfinished number. On a number, no
    /// key can open a cell that the player has not accounted for.
    pub(super) fn move_on(&mut self, position: &Position) {
        let is_done =
            matches!(position.tile(self.cell), Tile::Open(_) | Tile::Flag | Tile::Exploded)
                && !frontier::is_unfinished(position, self.cell);
        if self.is_drawn
            && is_done
            && let Some(next) = nearest_unfinished(position, self.cell)
        {
            self.cell = next;
        }
    }

    /// Notes where the pointer is. The cursor follows, unless it `is_held` on a cell that a hint
    /// speaks of.
    pub fn point_at(&mut self, cell: Option<Cell>, is_held: bool) {
        self.pointer = cell;
        if !is_held && let Some(cell) = cell {
            self.cell = cell;
            self.is_drawn = false;
        }
    }
}

/// Returns the cell that `stride` takes the cursor to.
fn landing(position: &Position, from: Cell, stride: Stride) -> Cell {
    let board = position.topology();
    let is_unfinished = |&cell: &Cell| frontier::is_unfinished(position, cell);
    // These are all the other cells, in reading order from the cursor's and wrapping round.
    let mut onwards = (from.index() + 1..board.area()).chain(0..from.index()).map(Cell::new);
    match stride {
        Stride::Steps { across, down, count } => {
            // The cursor steps across and then down, so that a diagonal slides along an edge.
            let step = |cell, across, down| {
                if (across, down) == (0, 0) { cell } else { board.step(cell, across, down) }
            };
            (0..count).fold(from, |cell, _| step(step(cell, across, 0), 0, down))
        }
        Stride::ToEdge { across, down } => {
            let next = |at: &Coord| {
                let at = Coord::new(
                    at.column.checked_add_signed(across)?,
                    at.row.checked_add_signed(down)?,
                );
                (at.column < board.width() && at.row < board.height()).then_some(at)
            };
            let line = std::iter::successors(Some(board.coord(from)), next);
            line.filter_map(|at| board.cell_at(at)).last().unwrap_or(from)
        }
        Stride::NextNumber => onwards.find(is_unfinished).unwrap_or(from),
        Stride::PreviousNumber => onwards.rfind(is_unfinished).unwrap_or(from),
    }
}

/// Finds the nearest unfinished number. The search looks close by first, because on a huge board
/// that is nearly always enough.
fn nearest_unfinished(position: &Position, from: Cell) -> Option<Cell> {
    let board = position.topology();
    let at = board.coord(from);
    [NEARBY, engine::MAX_SIDE].into_iter().find_map(|reach| {
        let near =
            |middle: usize, side: usize| middle.saturating_sub(reach)..side.min(middle + reach + 1);
        let places = near(at.row, board.height()).flat_map(|row| {
            near(at.column, board.width()).map(move |column| Coord::new(column, row))
        });
        let numbers = places
            .filter_map(|at| board.cell_at(at))
            .filter(|&cell| frontier::is_unfinished(position, cell));
        numbers.min_by_key(|&cell| board.squared_distance(cell, from))
    })
}
