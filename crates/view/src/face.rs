//! How one cell should look.

use engine::Tile;
use serde::Serialize;

/// What moved the cursor last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Cursor {
    /// The keyboard, or a hint.
    Keys,
    /// The mouse.
    Pointer,
}

/// A cell's part in an explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Mark {
    /// The cell is proved to be safe.
    Safe,
    /// The cell is proved to be a mine.
    Mine,
    /// The cell is the best guess.
    Guess,
    /// The proof rests on the cell's number.
    Clue,
}

/// The chance that a cell is a mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Odds {
    /// The cell is certainly safe.
    Safe,
    /// The chance as a percentage, from 1 to 99.
    Percent(u8),
    /// The cell is certainly a mine.
    Mine,
}

/// Everything that decides how one cell looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Face {
    /// What the cell shows. After a win, mines are [`Tile::Mine`].
    pub tile: Tile,
    /// Which of three tints sets the cell apart from its neighbours.
    pub tint: usize,
    /// Whether a mouse button that is held down would open the cell.
    pub pressed: bool,
    /// The cursor, if it is here.
    pub cursor: Option<Cursor>,
    /// The cell's part in the explanation that is on show.
    pub mark: Option<Mark>,
    /// The capital letter by which that explanation calls the cell's group.
    pub letter: Option<char>,
    /// Which of the [group tints](crate::GROUP_TINTS) that group has.
    pub letter_tint: usize,
    /// The cell's odds, while odds are on.
    pub odds: Option<Odds>,
    /// Whether this place repeats a cell from the far side of a wrapped board.
    pub echo: bool,
    /// Whether the ghost that is being raced is over the cell.
    pub ghost: bool,
    /// Whether the cell is a number with nothing left to do around it, and the player wants those
    /// dimmed.
    pub finished: bool,
}

/// What is drawn on a cell's tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    /// Nothing: the cell is pressed, or is a hole.
    Nothing,
    /// A covered cell of which nothing is said.
    Covered,
    /// An open cell that touches no mine.
    Empty,
    /// An open cell that touches from 1 to 8 mines.
    Number(u8),
    /// The player's flag.
    Flag,
    /// The player's question mark, or a hint's guess.
    Question,
    /// A covered cell that is certainly safe.
    Safe,
    /// A covered cell that is certainly a mine.
    Danger,
    /// A covered cell with this chance of a mine, as a percentage from 1 to 99.
    Percent(u8),
    /// A covered cell that an explanation calls by this capital letter.
    Letter(char),
    /// A mine, at the end of a game.
    Mine,
    /// A mine that was opened, and cost a life or the game.
    Exploded,
    /// A flag that is shown to be on a safe cell.
    WrongFlag,
}

impl Face {
    /// Returns whether the cell is a number that an explanation speaks of. Those are underlined, so
    /// that more than colour sets them apart.
    pub fn is_underlined(self) -> bool {
        self.mark == Some(Mark::Clue) && matches!(self.tile, Tile::Open(_))
    }

    /// Returns what to draw on the cell's tile.
    pub fn symbol(self) -> Symbol {
        if let Some(letter) = self.letter.filter(|_| !self.pressed) {
            return Symbol::Letter(letter);
        }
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
