//! The state of a board, as it is to be drawn.

use engine::{Cell, Coord, Game, Grid, Position, State, Tile};
use serde::Serialize;

use crate::{Action, Cursor, Face, Handle, Mark, Meaning, Motion, Odds};

/// A board, its gauges, and all that is drawn on it.
#[derive(Clone, Debug)]
pub struct BoardView<'a> {
    /// What the player can see. Draw [`BoardView::face`], which adds the rest.
    pub position: &'a Position,
    /// Words to show in place of the cells, as while the game is paused.
    pub cover: Option<String>,
    /// Whole seconds until play starts. A frontend may show these in place of the `cover`, which
    /// says the same in words.
    pub countdown: Option<u8>,
    /// The number of mines minus the number of flags.
    pub counter: i64,
    /// The lives, which are counted only in a game that starts with several.
    pub lives: Option<LifeGauge>,
    /// The text of the clock: whole seconds, with their unit. A puzzle has no clock, and its text is
    /// empty.
    pub clock: String,
    /// The mood of the face between the counter and the clock.
    pub mood: Mood,
    /// What a click on the mood's picture does.
    pub mood_handle: Handle,
    /// What a screen reader calls that click, unless it starts a new game.
    pub mood_label: Option<String>,
    /// The cell to scroll into sight whenever it changes.
    pub follow: Option<Cell>,
    /// A replay's recent pointer path, oldest first, in cells from the top left corner.
    pub trail: Vec<(f32, f32)>,
    /// Where the ghost that is being raced is, in cells from the top left corner.
    pub ghost: Option<(f32, f32)>,
    /// The running motions, oldest first. There are none if the player has turned them off.
    pub motions: Vec<Motion>,
    /// The timeline, which only a replay has.
    pub timeline: Option<Timeline>,
    /// An explanation is on show and has not reached its answer, which nothing may give away.
    pub is_explaining: bool,
    /// The cell that the message is most about. It counts as [marked](BoardView::marked).
    pub subject: Option<Cell>,
    /// The cell that the keys act on, if it is to be drawn.
    pub cursor: Option<Cell>,
    /// The cell under the pointer.
    pub hover: Option<Cell>,
    /// The cells that look pushed in, because a button is held over them.
    pub pressed: Vec<Cell>,
    /// Numbers that have nothing more to tell are drawn faintly.
    pub dims_finished: bool,
    /// The marks of a hint or a review, sorted by cell.
    pub marks: Vec<(Cell, Mark)>,
    /// The letters that name an explanation's groups, each with its tint, sorted by cell.
    pub letters: Vec<(Cell, (char, usize))>,
    /// Sorted cells that are drawn as wrong flags, whatever the position has there.
    pub crossed_out: Vec<Cell>,
    /// The odds of each cell by its index, while odds are on.
    pub odds: Option<&'a [Option<Odds>]>,
}

/// How many lives a player has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LifeGauge {
    /// The word for lives, for a frontend that does not draw [their icon](crate::Icon::Life).
    pub label: String,
    /// The lives that are left.
    pub left: usize,
    /// The lives that the game started with.
    pub all: usize,
    /// Whether the gauge is to be drawn as a warning, because no life is left to spare.
    pub is_low: bool,
}

/// How the game's face feels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Mood {
    /// The game is on.
    Calm,
    /// A button is down.
    Tense,
    /// The game is won.
    Won,
    /// The game is lost.
    Lost,
}

/// A replay from its start to its end.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Timeline {
    /// How much of the replay has been played, from 0 to 1.
    pub played: f32,
    /// Where the mistakes are, from 0 to 1.
    pub mistakes: Vec<f32>,
}

impl Timeline {
    /// A click can choose among this many points of a timeline.
    pub const STEPS: u16 = 1000;

    /// The handle of the point `along` the timeline, from 0 to 1.
    pub fn handle(&self, along: f32) -> Handle {
        Handle(Meaning::Seek((along.clamp(0.0, 1.0) * f32::from(Self::STEPS)).round() as u16))
    }
}

impl<'a> BoardView<'a> {
    /// The board of a game, with `clock` as the text of its clock.
    pub fn of(game: &'a Game, clock: String) -> Self {
        let mood = match game.state() {
            State::Ready | State::Playing => Mood::Calm,
            State::Won => Mood::Won,
            State::Lost => Mood::Lost,
        };
        Self { counter: game.mines_left(), clock, mood, ..Self::still(game.position()) }
    }

    /// A position that is not being played.
    pub fn still(position: &'a Position) -> Self {
        Self {
            position,
            cover: None,
            countdown: None,
            counter: position.mines() as i64,
            lives: None,
            clock: String::new(),
            mood: Mood::Calm,
            mood_handle: Action::Deal.into(),
            mood_label: None,
            follow: None,
            trail: Vec::new(),
            ghost: None,
            motions: Vec::new(),
            timeline: None,
            is_explaining: false,
            subject: None,
            cursor: None,
            hover: None,
            pressed: Vec::new(),
            dims_finished: false,
            marks: Vec::new(),
            letters: Vec::new(),
            crossed_out: Vec::new(),
            odds: None,
        }
    }

    /// Sets the marks. A cell that is given two keeps the one that [`Mark`] lists first.
    pub fn mark(&mut self, mut marks: Vec<(Cell, Mark)>) {
        marks.sort();
        marks.dedup_by_key(|&mut (cell, _)| cell);
        self.marks = marks;
    }

    /// Draws wrong flags on these cells, in place of any marks that they have been given.
    pub fn cross_out(&mut self, cells: &[Cell]) {
        self.crossed_out = cells.to_vec();
        self.crossed_out.sort_unstable();
        self.marks.retain(|(cell, _)| self.crossed_out.binary_search(cell).is_err());
    }

    /// How many places of echo surround the board: one if it wraps, to show that its edges join.
    pub fn margin(&self) -> usize {
        self.position.topology().wraps().into()
    }

    /// The columns and rows of places to draw, the margin included.
    pub fn size(&self) -> (usize, usize) {
        let board = self.position.topology();
        (board.width() + 2 * self.margin(), board.height() + 2 * self.margin())
    }

    /// Whether a row of places sits half a cell to the right.
    pub fn is_shifted(&self, row: usize) -> bool {
        self.position.topology().grid() == Grid::Hex && (row + self.margin()) % 2 == 1
    }

    /// The column and row of places at which `cell` is drawn.
    pub fn place_of(&self, cell: Cell) -> (usize, usize) {
        let at = self.position.topology().coord(cell);
        (at.column + self.margin(), at.row + self.margin())
    }

    /// Returns the cells that the message points at, each once: the subject, and those with a mark,
    /// a letter or a cross.
    pub fn marked(&self) -> Vec<Cell> {
        let mut cells = Vec::from_iter(self.marks.iter().map(|&(cell, _)| cell));
        cells.extend(self.letters.iter().map(|&(cell, _)| cell));
        cells.extend(&self.crossed_out);
        cells.extend(self.subject);
        cells.sort();
        cells.dedup();
        cells
    }

    /// The cell drawn at a place, and its look, unless the place is empty.
    pub fn face(&self, column: usize, row: usize) -> Option<(Cell, Face)> {
        let (columns, rows) = self.size();
        if column >= columns || row >= rows {
            return None;
        }
        let board = self.position.topology();
        let margin = self.margin();
        let unwrapped = |place: usize, side: usize| (place + side - margin) % side;
        let at = Coord::new(unwrapped(column, board.width()), unwrapped(row, board.height()));
        let cell = board.cell_at(at)?;
        let letter = self.letters.binary_search_by_key(&cell, |&(lettered, _)| lettered);
        let letter = letter.ok().map(|index| self.letters[index].1);
        let tile = match self.position.tile(cell) {
            _ if self.cover.is_some() || letter.is_some() => Tile::Covered,
            _ if self.crossed_out.binary_search(&cell).is_ok() => Tile::WrongFlag,
            Tile::Flag if self.mood == Mood::Won => Tile::Mine,
            tile => tile,
        };
        let mark = self.marks.binary_search_by_key(&cell, |&(marked, _)| marked);
        let face = Face {
            tile,
            tint: match board.grid() {
                Grid::Square => (column + row) % 2 * 2,
                Grid::Hex => (column + 2 * usize::from(self.is_shifted(row))) % 3,
            },
            pressed: self.pressed.contains(&cell),
            cursor: if self.cursor == Some(cell) {
                Some(Cursor::Keys)
            } else {
                (self.hover == Some(cell)).then_some(Cursor::Pointer)
            },
            mark: mark.ok().map(|index| self.marks[index].1),
            letter: letter.map(|(letter, _)| letter),
            letter_tint: letter.map_or(0, |(_, tint)| tint),
            odds: self
                .odds
                .filter(|_| tile.is_openable() && letter.is_none())
                .and_then(|odds| *odds.get(cell.index())?),
            echo: (at.column + margin, at.row + margin) != (column, row),
            ghost: self.ghost.is_some_and(|(x, y)| {
                x.min(y) >= 0.0 && (x as usize, y as usize) == (at.column, at.row)
            }),
            finished: self.dims_finished && self.cover.is_none() && self.is_finished(cell),
        };
        Some((cell, face))
    }

    /// Returns whether a cell is a number with nothing left to do around it. A number with too many
    /// flags is not finished, because it shows a mistake.
    fn is_finished(&self, cell: Cell) -> bool {
        let Tile::Open(number @ 1..) = self.position.tile(cell) else { return false };
        let neighbours = self.position.topology().neighbours(cell);
        let tiles = || neighbours.iter().map(|&next| self.position.tile(next));
        !tiles().any(Tile::is_openable)
            && tiles().filter(|tile| tile.counts_as_flag()).count() == usize::from(number)
    }
}
