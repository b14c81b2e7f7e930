//! Where keys act, and where the pointer is.

use engine::{Cell, Coord, Position};

use crate::{coach::frontier, frontend::Stride};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cursor {
    /// Keys act here.
    pub(crate) cell: Cell,
    /// Keys or a hint put it there, and so it is drawn. Otherwise the pointer did.
    pub(crate) is_drawn: bool,
    /// The cell under the pointer, unless keys have moved the cursor since.
    pub(crate) pointer: Option<Cell>,
}

impl Cursor {
    pub(super) fn at(cell: Cell) -> Self {
        Self { cell, is_drawn: true, pointer: None }
    }

    pub(super) fn stride(&mut self, stride: Stride, position: &Position) {
        *self = Self::at(landing(position, self.cell, stride));
    }

    /// The cursor goes with the pointer, unless it `is_held` where a sentence says that it is.
    pub(super) fn point_at(&mut self, cell: Option<Cell>, is_held: bool) {
        self.pointer = cell;
        if let Some(cell) = cell.filter(|_| !is_held) {
            (self.cell, self.is_drawn) = (cell, false);
        }
    }
}

fn landing(position: &Position, from: Cell, stride: Stride) -> Cell {
    let board = position.topology();
    let is_unfinished = |&cell: &Cell| frontier::is_unfinished(position, cell);
    // Every other place, in reading order from the cursor's and round again.
    let mut onwards = (from.index() + 1..board.area()).chain(0..from.index()).map(Cell::new);
    match stride {
        Stride::Steps { across, down, count } => {
            (0..count).fold(from, |cell, _| board.step(cell, across, down))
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
