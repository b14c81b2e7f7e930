//! How one cell should look.

use engine::Tile;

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
    /// The capital letter by which that explanation calls its group of cells.
    pub letter: Option<char>,
    /// Which of four colours that group has.
    pub letter_tint: usize,
    /// Its odds, while those are on.
    pub odds: Option<Odds>,
    /// It repeats a cell from the far side of a wrapped board.
    pub echo: bool,
    /// The ghost that is being raced is over it.
    pub ghost: bool,
    /// It is a number with nothing left to do around it, and the player wants those dimmed.
    pub finished: bool,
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
    /// It is covered, and an explanation calls it by this capital letter.
    Letter(char),
    /// A mine, at the end of a game.
    Mine,
    /// The mine that lost the game.
    Exploded,
    /// A flag on a safe cell, after a loss.
    WrongFlag,
}

impl Face {
    /// A number that an explanation speaks of is told from the others by more than its colour.
    pub fn is_underlined(self) -> bool {
        self.mark == Some(Mark::Clue) && matches!(self.tile, Tile::Open(_))
    }

    /// What to draw on it, out of all that is known of it.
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
