//! What kind of game is played, apart from where its mines lie.

use serde::{Deserialize, Serialize};

use crate::{Cell, Grade, Grid, Layout, Lives, MAX_SIDE, Topology};

/// The most cells that a board may have under [`Guesses::Fair`] or [`Guesses::Strict`]. Those rules
/// judge each move before it is shown, which would keep the player waiting on a larger board.
pub const MAX_JUDGED_CELLS: usize = 10_000;

/// How the first open is protected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Start {
    /// The cell and its neighbours are safe. If the mines leave no room for that, only the cell is.
    #[default]
    Opening,
    /// The cell is safe.
    Safe,
    /// The cell may be a mine.
    Any,
}

/// What comes of opening a cell that is not certain. The solver judges each move, and moves the
/// mines where these rules call for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Guesses {
    /// The mines stay where they were dealt.
    #[default]
    Chance,
    /// A guess that could not be avoided is always safe.
    Fair,
    /// The board needs no guess, and any guess loses.
    Strict,
}

/// The rules that a player may choose, apart from the board and its number of mines.
///
/// Any values may be put together here, and [`Rules::with_options`] settles those that disagree.
/// Saved games, drafts and the command line's JSON hold these fields by name and in this order, so
/// a new field goes last and needs `#[serde(default)]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RuleOptions {
    /// How the first open is protected.
    pub start: Start,
    /// Whether logic alone must be able to win. Dealing such a board is the solver's job.
    pub no_guess: bool,
    /// The grade that boards are dealt at, or `None` for any.
    pub grade: Option<Grade>,
    /// Whether placing as many flags as there are mines ends the game.
    pub last_flag_ends: bool,
    /// What comes of a guess.
    #[serde(default)]
    pub guesses: Guesses,
    /// How many opened mines it takes to lose.
    #[serde(default)]
    pub lives: Lives,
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
        /// The number of mines that was asked for.
        mines: usize,
        /// The number of cells on the board, not counting holes.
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
    /// The number of lives is 0, or more than [`Lives::MOST`].
    #[error("a game cannot have {0} lives: choose from 1 to {most}", most = Lives::MOST)]
    Lives(usize),
    /// [`Guesses::Strict`] was asked for along with several lives.
    #[error(
        "strict guesses cannot go with several lives, because a guess that fails would change the board: use one life, or other guesses"
    )]
    StrictWithLives,
    /// A puzzle was given fair or strict guesses.
    #[error("a puzzle cannot have fair or strict guesses, because those would change its board")]
    GuessesInPuzzle,
    /// A board of more than [`MAX_JUDGED_CELLS`] was given fair or strict guesses.
    #[error(
        "fair and strict guesses take boards of up to {MAX_JUDGED_CELLS} cells, and this one has {cells}"
    )]
    TooLargeToJudge {
        /// The number of cells on the board, not counting holes.
        cells: usize,
    },
}

/// A board, a number of mines that fits on it, and the optional rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    topology: Topology,
    mines: usize,
    options: RuleOptions,
    puzzle: Option<Layout>,
}

impl Rules {
    /// Makes rules with the default options. Fails unless a cell is left safe.
    pub fn new(topology: Topology, mines: usize) -> Result<Self, RulesError> {
        if mines >= topology.cell_count() {
            return Err(RulesError::TooManyMines { mines, cells: topology.cell_count() });
        }
        Ok(Self { topology, mines, options: RuleOptions::default(), puzzle: None })
    }

    /// Makes rules under which every game is played on `layout`.
    pub fn of_puzzle(layout: Layout) -> Self {
        let topology = layout.topology().clone();
        let options = RuleOptions { start: Start::Any, ..RuleOptions::default() };
        Self { topology, mines: layout.mine_count(), options, puzzle: Some(layout) }
    }

    /// Moves the rules to another grid. A puzzle keeps its mines and open cells where they are.
    pub fn with_grid(self, grid: Grid, wrap: bool) -> Result<Self, RulesError> {
        let topology = self.topology.with_grid(grid, wrap)?;
        let mut puzzle = self.puzzle;
        if let Some(layout) = &mut puzzle {
            let open = layout.open_cells().iter().copied();
            *layout = Layout::new(topology.clone(), layout.mines())?.with_open(open)?;
        }
        Ok(Self { topology, puzzle, ..self })
    }

    /// Replaces all of the options, and settles any that disagree.
    ///
    /// A grade and strict guesses each imply no guessing, and no guessing implies
    /// [`Start::Opening`]. Fair guesses make the first open safe. A puzzle is never dealt, so it
    /// always has [`Start::Any`], allows guessing and has no grade. Fair or strict guesses that
    /// [`Rules::try_with_options`] would refuse are left to chance.
    pub fn with_options(self, mut options: RuleOptions) -> Self {
        if self.check_guesses(options).is_err() {
            options.guesses = Guesses::Chance;
        }
        if self.puzzle.is_some() {
            options.start = Start::Any;
            options.no_guess = false;
            options.grade = None;
        } else if options.no_guess || options.grade.is_some() || options.guesses == Guesses::Strict
        {
            options.start = Start::Opening;
            options.no_guess = true;
        } else if options.guesses == Guesses::Fair && options.start == Start::Any {
            options.start = Start::Safe;
        }
        Self { options, ..self }
    }

    /// Does what [`Rules::with_options`] does, but refuses fair or strict guesses where they cannot
    /// work. Use this for options that a player has chosen, who should be told why.
    pub fn try_with_options(self, options: RuleOptions) -> Result<Self, RulesError> {
        self.check_guesses(options)?;
        Ok(self.with_options(options))
    }

    fn check_guesses(&self, options: RuleOptions) -> Result<(), RulesError> {
        let cells = self.topology.cell_count();
        match options.guesses {
            Guesses::Chance => Ok(()),
            _ if self.puzzle.is_some() => Err(RulesError::GuessesInPuzzle),
            _ if cells > MAX_JUDGED_CELLS => Err(RulesError::TooLargeToJudge { cells }),
            Guesses::Strict if options.lives.are_several() => Err(RulesError::StrictWithLives),
            Guesses::Fair | Guesses::Strict => Ok(()),
        }
    }

    /// Keeps how boards are dealt, and turns off every rule that changes what a move does. Races
    /// and other programs' replays know no such rule.
    pub fn with_classic_moves(self) -> Self {
        let RuleOptions { start, no_guess, grade, .. } = self.options;
        self.with_options(RuleOptions { start, no_guess, grade, ..RuleOptions::default() })
    }

    /// Sets the start, unless the rules are no-guess or a puzzle's.
    pub fn with_start(self, start: Start) -> Self {
        let options = RuleOptions { start, ..self.options };
        self.with_options(options)
    }

    /// Turns no-guess on, which sets [`Start::Opening`], or off, which clears the grade and strict
    /// guesses.
    pub fn with_no_guess(self, no_guess: bool) -> Self {
        let mut options = RuleOptions { no_guess, ..self.options };
        if !no_guess {
            options.grade = None;
            if options.guesses == Guesses::Strict {
                options.guesses = Guesses::Chance;
            }
        }
        self.with_options(options)
    }

    /// Asks for boards of one grade, which turns no-guess on, or with `None` for any grade.
    pub fn with_grade(self, grade: Option<Grade>) -> Self {
        let options = RuleOptions { grade, ..self.options };
        self.with_options(options)
    }

    /// Turns [`RuleOptions::last_flag_ends`] on or off.
    pub fn with_last_flag_ends(self, last_flag_ends: bool) -> Self {
        let options = RuleOptions { last_flag_ends, ..self.options };
        self.with_options(options)
    }

    /// Chooses what comes of a guess, unless that cannot work with the other rules.
    pub fn with_guesses(self, guesses: Guesses) -> Result<Self, RulesError> {
        let options = RuleOptions { guesses, ..self.options };
        self.try_with_options(options)
    }

    /// Chooses the number of lives, unless that cannot work with the other rules.
    pub fn with_lives(self, lives: usize) -> Result<Self, RulesError> {
        let options = RuleOptions { lives: lives.try_into()?, ..self.options };
        self.try_with_options(options)
    }

    /// Returns the board's size and shape.
    pub fn topology(&self) -> &Topology {
        &self.topology
    }

    /// Returns the number of mines, which is less than the number of cells and may be 0.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// Returns the options, as [`Rules::with_options`] has settled them.
    pub fn options(&self) -> RuleOptions {
        self.options
    }

    /// Returns [`RuleOptions::start`].
    pub fn start(&self) -> Start {
        self.options.start
    }

    /// Returns [`RuleOptions::no_guess`].
    pub fn no_guess(&self) -> bool {
        self.options.no_guess
    }

    /// Returns [`RuleOptions::grade`].
    pub fn grade(&self) -> Option<Grade> {
        self.options.grade
    }

    /// Returns [`RuleOptions::last_flag_ends`].
    pub fn last_flag_ends(&self) -> bool {
        self.options.last_flag_ends
    }

    /// Returns [`RuleOptions::guesses`].
    pub fn guesses(&self) -> Guesses {
        self.options.guesses
    }

    /// Returns [`RuleOptions::lives`].
    pub fn lives(&self) -> Lives {
        self.options.lives
    }

    /// Whether opening a mine can do anything but end the game on the board as it was dealt. Races
    /// and other programs' replays cannot hold such a game.
    pub fn has_guesses_or_lives(&self) -> bool {
        self.guesses() != Guesses::Chance || self.lives().are_several()
    }

    /// Whether `other` has the same guesses and lives, so that a board is the same game under both.
    pub fn forgives_like(&self, other: &Self) -> bool {
        self.guesses() == other.guesses() && self.lives() == other.lives()
    }

    /// Whether a perfect player always wins, so that a lost board is worth another try and should
    /// keep its mines [hidden](crate::Game::unspoiled).
    pub fn hides_mines_after_loss(&self) -> bool {
        self.no_guess() || self.puzzle.is_some() || self.guesses() == Guesses::Fair
    }

    /// Returns the one layout that every game is played on, if the rules are a puzzle's.
    pub fn puzzle(&self) -> Option<&Layout> {
        self.puzzle.as_ref()
    }

    /// Returns the cells that must stay free of mines when `first` is opened first.
    pub fn protected(&self, first: Cell) -> Vec<Cell> {
        let start = self.options.start;
        let mut cells = if start == Start::Any { vec![] } else { vec![first] };
        let around = self.topology.neighbours(first);
        if start == Start::Opening && self.mines + around.len() < self.topology.cell_count() {
            cells.extend(around);
        }
        cells
    }
}
