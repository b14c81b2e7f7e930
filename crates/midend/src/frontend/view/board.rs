//! A board as it should look now.

use engine::{Cell, Coord, Game, Grid, Position, State, Tile};

use super::{Handle, Meaning};
use crate::frontend::Action;

/// A board, its gauges, and all that is drawn on it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BoardView<'a> {
    /// What the player can see. Draw [`BoardView::face`], which adds the rest.
    pub position: &'a Position,
    /// If set, this is shown in place of the cells.
    pub cover: Option<String>,
    /// Mines minus flags.
    pub counter: i64,
    /// Whole seconds, with their unit.
    pub clock: String,
    /// For the face between the gauges.
    pub mood: Mood,
    /// What a click on the mood's picture does.
    pub mood_handle: Handle,
    /// The cell to scroll into sight whenever it changes.
    pub follow: Option<Cell>,
    /// A replay's recent pointer path, oldest first, in cells from the top left corner.
    pub trail: Vec<(f32, f32)>,
    /// Only a replay has one.
    pub timeline: Option<Timeline>,
    pub(crate) cursor: Option<(Cell, Cursor)>,
    pub(crate) pressed: Vec<Cell>,
    /// Sorted by cell.
    pub(crate) marks: Vec<(Cell, Mark)>,
    /// By cell index.
    pub(crate) odds: Option<&'a [Option<Odds>]>,
}

/// How the game's face feels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// What moved the cursor last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cursor {
    /// The keyboard, or a hint.
    Keys,
    /// The mouse.
    Pointer,
}

/// A cell's part in an explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Mark {
    /// It is proved to be safe.
    Safe,
    /// It is proved to be a mine.
    Mine,
    /// It is a guess.
    Guess,
    /// The proof rests on it.
    Clue,
}

/// The chance that a cell is a mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Odds {
    /// None.
    Safe,
    /// From 1 to 99.
    Percent(u8),
    /// It is certain.
    Mine,
}

/// Everything that decides how one cell looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Face {
    /// After a win, mines are [`Tile::Mine`].
    pub tile: Tile,
    /// Which of three tints keeps it apart from its neighbours.
    pub tint: usize,
    /// A button that is down would open it.
    pub pressed: bool,
    /// The cursor, if it is here.
    pub cursor: Option<Cursor>,
    /// Its part in the explanation that is on show.
    pub mark: Option<Mark>,
    /// Its odds, while those are on.
    pub odds: Option<Odds>,
    /// It repeats a cell from the far side of a wrapped board.
    pub echo: bool,
}

/// What is drawn on a cell's tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    /// Nothing: the cell is pressed, or is a hole.
    Nothing,
    /// It is covered, and nothing is said of it.
    Covered,
    /// It is open, and touches no mine.
    Empty,
    /// It is open, and touches from 1 to 8.
    Number(u8),
    /// The player's flag.
    Flag,
    /// The player's question mark, or a hint's guess.
    Question,
    /// It is covered, and certainly safe.
    Safe,
    /// It is covered, and certainly a mine.
    Danger,
    /// It is covered, with this chance of a mine, from 1 to 99.
    Percent(u8),
    /// A mine, at the end of a game.
    Mine,
    /// The mine that lost the game.
    Exploded,
    /// A flag on a safe cell, after a loss.
    WrongFlag,
}

impl Face {
    /// What to draw on it, out of all that is known of it.
    pub fn symbol(self) -> Symbol {
        match (self.tile, self.mark, self.odds) {
            _ if self.pressed => Symbol::Nothing,
            (Tile::Covered, Some(Mark::Safe), _) | (.., Some(Odds::Safe)) => Symbol::Safe,
            (Tile::Covered, Some(Mark::Mine), _) | (.., Some(Odds::Mine)) => Symbol::Danger,
            (.., Some(Odds::Percent(percent))) => Symbol::Percent(percent),
            (Tile::Covered, Some(Mark::Guess), _) | (Tile::Question, ..) => Symbol::Question,
            (Tile::Hole, ..) => Symbol::Nothing,
            (Tile::Covered, ..) => Symbol::Covered,
            (Tile::Open(0), ..) => Symbol::Empty,
            (Tile::Open(number), ..) => Symbol::Number(number),
            (Tile::Flag, ..) => Symbol::Flag,
            (Tile::Mine, ..) => Symbol::Mine,
            (Tile::Exploded, ..) => Symbol::Exploded,
            (Tile::WrongFlag, ..) => Symbol::WrongFlag,
        }
    }
}

/// A replay from its start to its end.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Timeline {
    /// From 0 to 1.
    pub played: f32,
    /// Where the mistakes are, from 0 to 1.
    pub mistakes: Vec<f32>,
}

impl Timeline {
    pub(crate) const STEPS: u16 = 1000;

    /// The handle of the point `along` the timeline, from 0 to 1.
    pub fn handle(&self, along: f32) -> Handle {
        Handle(Meaning::Seek((along.clamp(0.0, 1.0) * f32::from(Self::STEPS)).round() as u16))
    }
}

impl<'a> BoardView<'a> {
    pub(crate) fn of(game: &'a Game, clock: String) -> Self {
        Self {
            position: game.position(),
            cover: None,
            counter: game.mines_left(),
            clock,
            mood: match game.state() {
                State::Ready | State::Playing => Mood::Calm,
                State::Won => Mood::Won,
                State::Lost => Mood::Lost,
            },
            mood_handle: Action::Deal.into(),
            follow: None,
            trail: Vec::new(),
            timeline: None,
            cursor: None,
            pressed: Vec::new(),
            marks: Vec::new(),
            odds: None,
        }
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

    /// The cell drawn at a place, and its look, unless the place is empty.
    pub fn face(&self, column: usize, row: usize) -> Option<(Cell, Face)> {
        let (board, margin, size) = (self.position.topology(), self.margin(), self.size());
        if column >= size.0 || row >= size.1 {
            return None;
        }
        let unwrapped = |place: usize, side: usize| (place + side - margin) % side;
        let at = Coord::new(unwrapped(column, board.width()), unwrapped(row, board.height()));
        let cell = board.cell_at(at)?;
        let tile = match self.position.tile(cell) {
            _ if self.cover.is_some() => Tile::Covered,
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
            cursor: self.cursor.filter(|&(under, _)| under == cell).map(|(_, kind)| kind),
            mark: mark.ok().map(|index| self.marks[index].1),
            odds: self
                .odds
                .filter(|_| tile.is_openable())
                .and_then(|odds| *odds.get(cell.index())?),
            echo: (at.column + margin, at.row + margin) != (column, row),
        };
        Some((cell, face))
    }
}
