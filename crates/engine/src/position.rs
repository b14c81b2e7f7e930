//! What the player sees.

use crate::{Cell, Topology};

/// What one place on the board shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// No cell is here.
    Hole,
    /// The cell is neither open nor marked.
    Covered,
    /// The cell is marked as a mine, rightly or not, and cannot be opened.
    Flag,
    /// The cell is marked as doubtful, and opens like any covered cell.
    Question,
    /// The cell is open, and this many mines touch it.
    Open(u8),
    /// A mine that was opened, and cost a life. If the game goes on, the mine counts as a flag.
    Exploded,
    /// After a loss: another mine with no flag on it.
    Mine,
    /// After a loss: a flag on a safe cell.
    WrongFlag,
}

impl Tile {
    /// Whether a click would open the cell.
    #[inline]
    pub fn is_openable(self) -> bool {
        matches!(self, Self::Covered | Self::Question)
    }

    /// Whether the tile counts as a flag, for a chord and for the mines that are left.
    #[inline]
    pub fn counts_as_flag(self) -> bool {
        matches!(self, Self::Flag | Self::Exploded)
    }

    /// Whether the tile is a cell that shows no number. A flag is only an opinion, so a flagged
    /// cell is closed too.
    #[inline]
    pub fn is_closed(self) -> bool {
        !matches!(self, Self::Hole | Self::Open(_))
    }
}

/// A board as the player sees it. It holds no layout, so whoever gets only this cannot peek.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    topology: Topology,
    mines: usize,
    pub(crate) tiles: Vec<Tile>,
}

impl Position {
    /// Makes a position with every cell covered.
    pub fn covered(topology: Topology, mines: usize) -> Self {
        let tile =
            |index| if topology.contains(Cell::new(index)) { Tile::Covered } else { Tile::Hole };
        Self { tiles: (0..topology.area()).map(tile).collect(), topology, mines }
    }

    /// Returns the board that the tiles lie on.
    pub fn topology(&self) -> &Topology {
        &self.topology
    }

    /// Returns the number of mines on the board, flagged or not.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// Returns what `cell` shows. Panics if the cell is beyond the board.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell.index()]
    }

    /// Returns every tile, holes included, by [`Cell::index`].
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// Changes what a cell shows. Holes stay holes, and cells stay cells.
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        if self.topology.contains(cell) && tile != Tile::Hole {
            self.tiles[cell.index()] = tile;
        }
    }

    /// Whether `cell` is a number with exactly that many flags around it.
    pub fn can_chord(&self, cell: Cell) -> bool {
        let around = self.topology.neighbours(cell);
        let flags = around.iter().filter(|&&other| self.tile(other).counts_as_flag()).count();
        self.tile(cell) == Tile::Open(flags as u8)
    }
}
