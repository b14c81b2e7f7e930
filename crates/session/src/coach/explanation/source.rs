//! What a step starts from: a number, a few numbers together, or the count of mines left.

use engine::{Cell, Position, Tile};
use solver::Deduction;

/// A set of cells that must hold a known number of mines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// The numbers that make up the source, no two of which share a cell. The count of mines has
    /// none.
    pub clues: Vec<Clue>,
    /// The covered cells that are not yet proven safe or mines, sorted.
    pub cells: Vec<Cell>,
    /// The proven mines beside the clues. This is empty for the count, whose mines are all over the
    /// board.
    pub mines: Vec<Cell>,
    /// Whether the flags beside the clues are on exactly those proven mines. A mine that has gone
    /// off has no flag, and so is spoken of as a known one.
    pub are_flagged: bool,
    /// The covered cells beside the clues that are proven safe.
    pub safe: Vec<Cell>,
    /// Whether one of the source's cells has a flag, which is then not proven.
    pub has_doubtful_flag: bool,
    need: usize,
}

/// An open number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    /// Where the number is.
    pub cell: Cell,
    /// What the cell shows.
    pub number: u8,
    /// The number, less the proven mines beside it.
    pub need: usize,
}

pub(super) fn number(position: &Position, clue: Cell) -> u8 {
    if let Tile::Open(number) = position.tile(clue) { number } else { 0 }
}

impl Source {
    pub(super) fn clue(position: &Position, deduction: &Deduction, cell: Cell) -> Self {
        let mut around = position.topology().neighbours(cell);
        around.sort();
        let among = |known: &[Cell]| {
            Vec::from_iter(around.iter().copied().filter(|cell| known.binary_search(cell).is_ok()))
        };
        let mines = among(&deduction.known_mines);
        let safe = among(&deduction.known_safe);
        let number = number(position, cell);
        let need = usize::from(number) - mines.len();
        Self {
            clues: vec![Clue { cell, number, need }],
            are_flagged: around
                .iter()
                .all(|next| (position.tile(*next) == Tile::Flag) == mines.contains(next)),
            mines,
            safe,
            ..Self::among(around.into_iter(), need, position, deduction)
        }
    }

    pub(super) fn count(position: &Position, deduction: &Deduction) -> Self {
        let need = position.mines() - deduction.known_mines.len();
        Self::among(position.topology().cells(), need, position, deduction)
    }

    fn among(
        cells: impl Iterator<Item = Cell>,
        need: usize,
        position: &Position,
        deduction: &Deduction,
    ) -> Self {
        let known = [&deduction.known_mines, &deduction.known_safe];
        let is_unknown = |cell: &Cell| known.iter().all(|known| known.binary_search(cell).is_err());
        let closed = cells.filter(|&cell| position.tile(cell).is_closed());
        let cells: Vec<Cell> = closed.filter(is_unknown).collect();
        Self {
            has_doubtful_flag: cells.iter().any(|&cell| position.tile(cell) == Tile::Flag),
            cells,
            need,
            clues: Vec::new(),
            mines: Vec::new(),
            are_flagged: true,
            safe: Vec::new(),
        }
    }

    /// How many mines lie among the source's cells.
    pub fn need(&self) -> usize {
        self.need
    }

    /// Whether the source is the count of mines, and not a number on the board.
    pub fn is_count(&self) -> bool {
        self.clues.is_empty()
    }

    pub(super) fn touches(&self, cell: Cell) -> bool {
        self.cells.binary_search(&cell).is_ok()
    }

    pub(super) fn can_join(&self, other: &Self) -> bool {
        !self.is_count() && !other.is_count() && !other.cells.iter().any(|&cell| self.touches(cell))
    }

    pub(super) fn join(&mut self, other: Self) {
        self.clues.extend(other.clues);
        self.cells.extend(other.cells);
        self.cells.sort();
        self.mines.extend(other.mines);
        self.safe.extend(other.safe);
        self.are_flagged &= other.are_flagged;
        self.has_doubtful_flag |= other.has_doubtful_flag;
        self.need += other.need;
    }
}
