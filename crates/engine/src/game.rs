//! Moves, and the three ways for a game to end.

use serde::{Deserialize, Serialize};

use crate::{Cell, Layout, Position, Rules, Tile, flood};

/// How far a game has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    /// Nothing is open yet.
    Ready,
    /// A cell is open, and the game is undecided.
    Playing,
    /// Every safe cell is open, or the last flag ended the game with every flag right.
    Won,
    /// The last life was lost, or the last flag ended the game with a flag wrong.
    Lost,
}

impl State {
    /// Whether the game is won or lost, after which no move has any effect.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// One thing done to one cell, whichever gesture or command asked for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Opens a cell with no flag on it. A blank opens its neighbours too.
    Open(Cell),
    /// Places or removes a flag.
    Flag(Cell),
    /// Like [`Move::Flag`], but a flag becomes a question mark before it goes.
    Mark(Cell),
    /// Opens the other neighbours of a number whose flags match it.
    Chord(Cell),
}

impl Move {
    /// Returns the cell that the move is made on, which for a chord is the number.
    pub fn cell(self) -> Cell {
        let (Self::Open(cell) | Self::Flag(cell) | Self::Mark(cell) | Self::Chord(cell)) = self;
        cell
    }
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The board is as it was.
    Nothing,
    /// This many safe cells opened.
    Opened(usize),
    /// A mine went off, and the game is lost.
    Exploded,
    /// One or more mines went off, each at the cost of a life, and the player has a life left. A
    /// chord may have opened safe cells too.
    LostLife,
    /// A flag was placed, which may have [ended the game](Rules::last_flag_ends).
    Flagged,
    /// A flag was removed, or became a question mark.
    Unflagged,
    /// A question mark was removed.
    Unmarked,
    /// The flag would have ended the game before any cell was open.
    LastFlagRefused,
}

/// One board in play: its mines, and what the player sees. It has no clock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    layout: Option<Layout>,
    position: Position,
    state: State,
    opened: usize,
    /// How many tiles [count as flags](Tile::counts_as_flag).
    flags: usize,
    lives_left: usize,
    /// Once the game is lost, the board that [`Game::unspoiled`] returns.
    unspoiled: Option<Position>,
}

impl Game {
    /// Starts a game whose mines are still to be laid: see [`Game::needs_layout`].
    pub fn new(rules: Rules) -> Self {
        Self {
            layout: None,
            position: Position::covered(rules.topology().clone(), rules.mines()),
            state: State::Ready,
            opened: 0,
            flags: 0,
            lives_left: rules.lives().get(),
            unspoiled: None,
            rules,
        }
    }

    /// Starts a game on a known layout, under [`Layout::rules`].
    pub fn on(layout: Layout) -> Self {
        let mut game = Self::new(layout.rules());
        game.lay(layout);
        game
    }

    /// Whether `next` is the first open, which does nothing until [`Game::lay`] has been called.
    pub fn needs_layout(&self, next: Move) -> bool {
        self.layout.is_none()
            && matches!(next, Move::Open(cell) if self.position.tile(cell).is_openable())
    }

    /// Lays the mines, and shows any cells that start open. Panics if they are already laid, or
    /// unless [`Layout::fits`] the rules.
    pub fn lay(&mut self, layout: Layout) {
        assert!(self.layout.is_none() && layout.fits(&self.rules), "one fitting layout per game");
        for &cell in layout.open_cells() {
            if self.position.tile(cell) == Tile::Flag {
                self.flags -= 1;
            }
            self.position.set(cell, Tile::Open(layout.numbers()[cell.index()]));
            self.opened += 1;
            self.state = State::Playing;
        }
        self.layout = Some(layout);
    }

    /// Puts another layout in place of the one that was laid, as fair and strict guesses do. Panics
    /// unless the layout fits the rules, and agrees with all that the player sees.
    pub fn move_mines(&mut self, layout: Layout) {
        let agrees = |cell| match self.position.tile(cell) {
            Tile::Open(number) => layout.number(cell) == Some(number),
            Tile::Exploded => layout.is_mine(cell),
            _ => true,
        };
        let fits = layout.fits(&self.rules) && self.rules.topology().cells().all(agrees);
        assert!(fits && self.layout.is_some(), "mines move only where the player cannot see it");
        self.layout = Some(layout);
    }

    /// Returns the game's rules, which never change.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Returns the layout, or `None` until the mines are laid.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// Returns what the player sees now, which after a loss includes the mines.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Returns the position with nothing that a loss gives away. A lost board is as it was before
    /// the fatal move, but for the mines which that move opened.
    pub fn unspoiled(&self) -> &Position {
        self.unspoiled.as_ref().unwrap_or(&self.position)
    }

    /// Returns the lives that have not been spent on an opened mine.
    pub fn lives_left(&self) -> usize {
        self.lives_left
    }

    /// Returns the state, which stays [`State::Ready`] until a cell opens, whatever is flagged.
    pub fn state(&self) -> State {
        self.state
    }

    /// Returns the number of mines minus the number of flags, which may be negative.
    pub fn mines_left(&self) -> i64 {
        self.rules.mines() as i64 - self.flags as i64
    }

    /// Whether one more flag would be the last, under rules where
    /// [that ends the game](Rules::last_flag_ends).
    pub fn is_next_flag_last(&self) -> bool {
        self.rules.last_flag_ends() && self.mines_left() == 1
    }

    /// Returns how many safe cells are still to be opened.
    pub fn cells_left(&self) -> usize {
        self.rules.topology().cell_count() - self.rules.mines() - self.opened
    }

    /// Whether `next` would put a flag on the board.
    pub fn places_flag(&self, next: Move) -> bool {
        matches!(next, Move::Flag(_) | Move::Mark(_))
            && self.accepts(next)
            && self.position.tile(next.cell()) == Tile::Covered
    }

    /// Returns the covered cells that must all be safe if `next` is to do no harm. A last flag that
    /// ends the game says that every other unflagged cell is.
    pub fn cells_taken_for_safe(&self, next: Move) -> Vec<Cell> {
        let board = self.rules.topology();
        let is_last_flag =
            self.state == State::Playing && self.is_next_flag_last() && self.places_flag(next);
        let mut cells = match next {
            _ if !self.accepts(next) => Vec::new(),
            Move::Open(cell) => vec![cell],
            Move::Chord(cell) if self.position.can_chord(cell) => board.neighbours(cell).to_vec(),
            _ if is_last_flag => board.cells().filter(|&cell| cell != next.cell()).collect(),
            _ => Vec::new(),
        };
        cells.retain(|&cell| self.position.tile(cell).is_openable());
        cells
    }

    fn accepts(&self, next: Move) -> bool {
        !self.state.is_over() && self.rules.topology().contains(next.cell())
    }

    /// Makes a move. A move off the board, or after the end, does nothing.
    pub fn play(&mut self, next: Move) -> Effect {
        if !self.accepts(next) {
            return Effect::Nothing;
        }
        match next {
            Move::Open(cell) if self.state == State::Ready => self.open_first(cell),
            Move::Open(cell) => self.open(&[cell]),
            Move::Chord(cell) if self.position.can_chord(cell) => {
                self.open(&self.rules.topology().neighbours(cell))
            }
            Move::Chord(_) => Effect::Nothing,
            Move::Flag(cell) => self.flag(cell, Tile::Covered),
            Move::Mark(cell) => self.flag(cell, Tile::Question),
        }
    }

    /// Opens the first cell, with any [other openings](Layout::other_openings) of the layout.
    fn open_first(&mut self, first: Cell) -> Effect {
        let Some(layout) = &self.layout else { return Effect::Nothing };
        if layout.is_mine(first) || !self.position.tile(first).is_openable() {
            return self.open(&[first]);
        }
        let mut cells = layout.other_openings(first);
        for &cell in &cells {
            // A flag that was placed blindly must not cost the player an opening.
            if self.position.tile(cell) == Tile::Flag {
                self.flag(cell, Tile::Covered);
            }
        }
        cells.push(first);
        self.open(&cells)
    }

    fn open(&mut self, cells: &[Cell]) -> Effect {
        let Some(layout) = &self.layout else { return Effect::Nothing };
        let mut hits = 0;
        for &cell in cells {
            if layout.is_mine(cell) && self.position.tile(cell).is_openable() {
                self.position.set(cell, Tile::Exploded);
                hits += 1;
            }
        }
        self.lives_left = self.lives_left.saturating_sub(hits);
        if self.lives_left == 0 {
            self.unspoiled = Some(self.position.clone());
        }

        let mut opened = 0;
        for &cell in cells {
            if self.position.tile(cell).is_openable() {
                opened += flood::open(layout, &mut self.position.tiles, cell);
            }
        }
        self.opened += opened;
        if self.rules.lives().are_several() {
            self.flags += hits;
        }
        if self.lives_left == 0 {
            self.end(State::Lost);
            return Effect::Exploded;
        }
        if opened == 0 && hits == 0 {
            return Effect::Nothing;
        }
        self.state = State::Playing;
        if self.cells_left() == 0 {
            self.end(State::Won);
        }
        if hits > 0 { Effect::LostLife } else { Effect::Opened(opened) }
    }

    /// Places a flag, removes a question mark, or turns a flag into `after_flag`.
    fn flag(&mut self, cell: Cell, after_flag: Tile) -> Effect {
        match self.position.tile(cell) {
            Tile::Covered => self.place_flag(cell),
            Tile::Flag => {
                self.position.set(cell, after_flag);
                self.flags -= 1;
                Effect::Unflagged
            }
            Tile::Question => {
                self.position.set(cell, Tile::Covered);
                Effect::Unmarked
            }
            _ => Effect::Nothing,
        }
    }

    fn place_flag(&mut self, cell: Cell) -> Effect {
        let is_last = self.is_next_flag_last();
        if is_last && self.state == State::Ready {
            return Effect::LastFlagRefused;
        }
        self.position.set(cell, Tile::Flag);
        self.flags += 1;
        if is_last && self.is_every_mine_flagged() {
            self.end(State::Won);
        } else if is_last {
            self.unspoiled = Some(self.position.clone());
            self.end(State::Lost);
        }
        Effect::Flagged
    }

    fn is_every_mine_flagged(&self) -> bool {
        let mut mines = self.layout.iter().flat_map(Layout::mines);
        mines.all(|mine| self.position.tile(mine).counts_as_flag())
    }

    /// Ends the game. A win flags every mine that has not gone off, and a loss shows the mines and
    /// the wrong flags.
    fn end(&mut self, state: State) {
        self.state = state;
        let Some(layout) = &self.layout else { return };
        if state == State::Won {
            self.flags = self.rules.mines();
            for mine in layout.mines() {
                if self.position.tile(mine) != Tile::Exploded {
                    self.position.set(mine, Tile::Flag);
                }
            }
            return;
        }
        for (index, tile) in self.position.tiles.iter_mut().enumerate() {
            match (*tile, layout.is_mine(Cell::new(index))) {
                (Tile::Covered | Tile::Question, true) => *tile = Tile::Mine,
                (Tile::Flag, false) => *tile = Tile::WrongFlag,
                _ => {}
            }
        }
    }
}
