//! What kind of game is played, apart from where its mines lie.

use serde::{Deserialize, Serialize};

use crate::{Cell, Grade, Grid, Layout, MAX_SIDE, Topology};

/// How the first open is protected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Start {
    /// The cell and its neighbours are safe; only the cell, if the mines leave no more room.
    #[default]
    Opening,
    /// The cell is safe.
    Safe,
    /// No protection.
    Any,
}

/// Why a board, or the mines on it, cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// A side is 0, or longer than [`MAX_SIDE`].
    #[error("a board of {width}x{height} is not possible: each side is from 1 to {MAX_SIDE}")]
    Size {
        /// The columns that were asked for.
        width: usize,
        /// The rows that were asked for.
        height: usize,
    },
    /// Wrapping a side of under 3 would make a cell touch itself, or another cell twice.
    #[error("a wrapped board needs a width and a height of 3 or more")]
    WrapTooSmall,
    /// With an odd height, the top and bottom rows of hexagons would not interlock.
    #[error("a wrapped board of hexagons needs an even height")]
    WrapOddHex,
    /// Every place on the board is a hole.
    #[error("the board has no cells, only holes")]
    NoCells,
    /// No cell would be left safe.
    #[error("{mines} mines leave no safe cell among {cells}: use at most {}", cells - 1)]
    TooManyMines {
        /// As many as were asked for.
        mines: usize,
        /// On the board, not counting holes.
        cells: usize,
    },
    /// A mine is beyond the edge, or in a hole.
    #[error("a mine lies outside the board")]
    MineOffBoard,
    /// A cell that is to start open is a mine, a hole, or beyond the edge.
    #[error("only a safe cell of the board can start open")]
    OpenNotSafe,
    /// Every safe cell would start open.
    #[error("every safe cell starts open, which leaves nothing to play: cover at least one")]
    NothingToOpen,
}

/// A board, a number of mines that fits on it, and the optional rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    topology: Topology,
    mines: usize,
    start: Start,
    no_guess: bool,
    grade: Option<Grade>,
    last_flag_ends: bool,
    puzzle: Option<Layout>,
}

impl Rules {
    /// Starts with an opening, with no optional rule. Fails unless a cell is left safe.
    pub fn new(topology: Topology, mines: usize) -> Result<Self, RulesError> {
        if mines >= topology.cell_count() {
            return Err(RulesError::TooManyMines { mines, cells: topology.cell_count() });
        }
        Ok(Self {
            topology,
            mines,
            start: Start::Opening,
            no_guess: false,
            grade: None,
            last_flag_ends: false,
            puzzle: None,
        })
    }

    /// Rules under which every game is played on `layout`. Nothing is dealt, so they keep
    /// [`Start::Any`], and cannot be made no-guess or given a grade.
    pub fn of_puzzle(layout: Layout) -> Self {
        let rules = Self::new(layout.topology().clone(), layout.mine_count());
        Self { start: Start::Any, puzzle: Some(layout), ..rules.expect("a layout has a safe cell") }
    }

    /// The same rules on another grid. A puzzle keeps its mines and open cells where they are.
    pub fn with_grid(self, grid: Grid, wrap: bool) -> Result<Self, RulesError> {
        let topology = self.topology.with_grid(grid, wrap)?;
        let mut puzzle = self.puzzle;
        if let Some(layout) = &mut puzzle {
            let open = layout.open_cells().iter().copied();
            *layout = Layout::new(topology.clone(), layout.mines())?.with_open(open)?;
        }
        Ok(Self { topology, puzzle, ..self })
    }

    /// No-guess rules always start with an opening, whatever is given here.
    pub fn with_start(self, start: Start) -> Self {
        if self.puzzle.is_some() {
            return self;
        }
        Self { start: if self.no_guess { Start::Opening } else { start }, ..self }
    }

    /// Turning it on also sets the start to [`Start::Opening`]. Turning it off clears the grade.
    pub fn with_no_guess(self, no_guess: bool) -> Self {
        let no_guess = no_guess && self.puzzle.is_none();
        let (start, grade) = (self.start, self.grade.filter(|_| no_guess));
        Self { no_guess, grade, ..self }.with_start(start)
    }

    /// Asks for boards of one grade, which turns no-guess on; or with `None`, for any.
    pub fn with_grade(self, grade: Option<Grade>) -> Self {
        let no_guess = self.no_guess || grade.is_some();
        Self { grade, ..self }.with_no_guess(no_guess)
    }

    /// Turns [`Rules::last_flag_ends`] on or off.
    pub fn with_last_flag_ends(self, last_flag_ends: bool) -> Self {
        Self { last_flag_ends, ..self }
    }

    /// The board's size and shape.
    pub fn topology(&self) -> &Topology {
        &self.topology
    }

    /// Fewer than the board has cells, and possibly 0.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// How the first open is protected: always by an opening under no-guess rules.
    pub fn start(&self) -> Start {
        self.start
    }

    /// Whether logic alone must win. Dealing such a board is the solver's job.
    pub fn no_guess(&self) -> bool {
        self.no_guess
    }

    /// The grade that its boards are dealt at, if it asks for one.
    pub fn grade(&self) -> Option<Grade> {
        self.grade
    }

    /// The one board that it is played on, if it is a puzzle.
    pub fn puzzle(&self) -> Option<&Layout> {
        self.puzzle.as_ref()
    }

    /// Whether placing as many flags as there are mines ends the game.
    pub fn last_flag_ends(&self) -> bool {
        self.last_flag_ends
    }

    /// The cells that must stay free of mines when `first` is opened first.
    pub fn protected(&self, first: Cell) -> Vec<Cell> {
        let mut cells = if self.start == Start::Any { vec![] } else { vec![first] };
        let around = self.topology.neighbours(first);
        if self.start == Start::Opening && self.mines + around.len() < self.topology.cell_count() {
            cells.extend(around);
        }
        cells
    }
}
