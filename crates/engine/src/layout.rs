//! Where the mines are.

use std::sync::Arc;

use crate::{Cell, Dice, Rules, RulesError, Start, Topology};

/// The bit that marks a mine in [`Layout::numbers`].
const MINE: u8 = 0x80;

/// The mines of one board, and any cells that start open. At least one safe cell is covered.
/// Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    topology: Topology,
    numbers: Arc<[u8]>,
    mine_count: usize,
    /// The cells that start open, sorted and with none twice.
    open: Arc<[Cell]>,
    opens_each_piece: bool,
}

/// A layout to be played, and the cell that it starts with open, if it names one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// The board's shape and its mines.
    pub layout: Layout,
    /// The cell that is opened first. `None` leaves the first click to the player.
    pub first: Option<Cell>,
}

impl Layout {
    /// Lays `mines` on a board. A mine that is listed twice counts once.
    pub fn new(
        topology: Topology,
        mines: impl IntoIterator<Item = Cell>,
    ) -> Result<Self, RulesError> {
        let mut numbers = vec![0; topology.area()];
        let mut mine_count = 0;
        for mine in mines {
            if !topology.contains(mine) {
                return Err(RulesError::MineOffBoard);
            }
            if numbers[mine.index()] & MINE == 0 {
                numbers[mine.index()] |= MINE;
                mine_count += 1;
                for cell in &topology.neighbours(mine) {
                    numbers[cell.index()] += 1;
                }
            }
        }
        // The rules refuse a board that has no safe cell.
        Rules::new(topology.clone(), mine_count)?;
        Ok(Self {
            topology,
            numbers: numbers.into(),
            mine_count,
            open: Arc::default(),
            opens_each_piece: false,
        })
    }

    /// Makes just these cells open from the start. A blank among them does not open its neighbours.
    pub fn with_open(self, cells: impl IntoIterator<Item = Cell>) -> Result<Self, RulesError> {
        let mut open = Vec::from_iter(cells);
        open.sort_unstable();
        open.dedup();
        if open.iter().any(|&cell| !self.topology.contains(cell) || self.is_mine(cell)) {
            return Err(RulesError::OpenNotSafe);
        }
        if open.len() + self.mine_count == self.topology.cell_count() {
            return Err(RulesError::NothingToOpen);
        }
        Ok(Self { open: open.into(), ..self })
    }

    /// Chooses whether the first open also opens the middle of each other piece of the board. A board
    /// in pieces could not otherwise be cleared by logic.
    pub fn opening_each_piece(self, opens_each_piece: bool) -> Self {
        Self { opens_each_piece, ..self }
    }

    /// Returns what [`Layout::opening_each_piece`] has chosen.
    pub fn opens_each_piece(&self) -> bool {
        self.opens_each_piece
    }

    /// Returns the safe cells that open along with `first`, if that is the first cell to be opened.
    pub fn other_openings(&self, first: Cell) -> Vec<Cell> {
        if !self.opens_each_piece {
            return Vec::new();
        }
        let mut cells = self.topology.middles_of_other_pieces(first);
        cells.retain(|&cell| !self.is_mine(cell));
        cells
    }

    /// Lays the mines uniformly over the cells that `rules` do not protect around `first`.
    /// A puzzle has only its own layout.
    pub fn random(rules: &Rules, first: Cell, dice: &mut Dice) -> Self {
        if let Some(puzzle) = rules.puzzle() {
            return puzzle.clone();
        }
        Self::random_avoiding(rules, &rules.protected(first), dice)
    }

    /// Lays the mines uniformly over all but the `protected` cells. Panics if those leave no room.
    pub fn random_avoiding(rules: &Rules, protected: &[Cell], dice: &mut Dice) -> Self {
        let topology = rules.topology();
        let room = topology.cell_count() - protected.len();
        // Drawing whichever is rarer, mines or safe cells, keeps repeats rare on dense boards.
        let draw_safe_cells = rules.mines() * 2 > room;
        let wanted = if draw_safe_cells { room - rules.mines() } else { rules.mines() };

        let mut taken = vec![false; topology.area()];
        for cell in protected {
            taken[cell.index()] = true;
        }
        let mut drawn = Vec::with_capacity(wanted);
        while drawn.len() < wanted {
            let cell = Cell::new(dice.below(topology.area()));
            if topology.contains(cell) && !taken[cell.index()] {
                taken[cell.index()] = true;
                drawn.push(cell);
            }
        }
        if draw_safe_cells {
            drawn = topology.cells().filter(|cell| !taken[cell.index()]).collect();
        }
        Self::new(topology.clone(), drawn).expect("valid rules leave a safe cell")
    }

    /// Returns the board that the mines lie on.
    pub fn topology(&self) -> &Topology {
        &self.topology
    }

    /// Returns the number of mines, which is less than the number of cells and may be 0.
    pub fn mine_count(&self) -> usize {
        self.mine_count
    }

    /// Whether `cell` is a mine, which a hole never is. Panics if `cell` is beyond the board.
    #[inline]
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.numbers[cell.index()] & MINE != 0
    }

    /// Returns how many mines touch `cell`, or `None` if the cell is a mine.
    #[inline]
    pub fn number(&self, cell: Cell) -> Option<u8> {
        Some(self.numbers[cell.index()]).filter(|number| number & MINE == 0)
    }

    /// Returns the mines, row by row.
    pub fn mines(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.numbers.len()).map(Cell::new).filter(|&cell| self.is_mine(cell))
    }

    /// Returns the cells that start open, row by row. Only a puzzle has any.
    pub fn open_cells(&self) -> &[Cell] {
        &self.open
    }

    /// Whether `cell` is one of [`Layout::open_cells`].
    pub fn starts_open(&self, cell: Cell) -> bool {
        self.open.binary_search(&cell).is_ok()
    }

    /// Returns the plainest rules under which this layout is played. They protect no cell, and are
    /// a puzzle's if any cell starts open.
    pub fn rules(&self) -> Rules {
        if !self.open.is_empty() {
            return Rules::of_puzzle(self.clone());
        }
        let rules = Rules::new(self.topology.clone(), self.mine_count);
        rules.expect("checked when the layout was made").with_start(Start::Any)
    }

    /// Whether this layout has the board and the number of mines that `rules` ask for, or is
    /// their puzzle.
    pub fn fits(&self, rules: &Rules) -> bool {
        if let Some(puzzle) = rules.puzzle() {
            return self == puzzle;
        }
        self.open.is_empty()
            && self.topology == *rules.topology()
            && self.mine_count == rules.mines()
    }

    /// Returns each cell's number, by index. A mine has [`MINE`] added to its number.
    pub(crate) fn numbers(&self) -> &[u8] {
        &self.numbers
    }
}
