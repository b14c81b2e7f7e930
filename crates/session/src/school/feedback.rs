//! What an exercise has to say about a move.

use engine::{Cell, Position, Tile};

use crate::coach::Walkthrough;

/// Why a move did not stick.
#[derive(Clone, Debug, PartialEq)]
pub enum Slip {
    /// The player opened a certain mine.
    OpenedMine,
    /// The player flagged a cell that is certainly safe.
    FlaggedSafe,
    /// The numbers allow a layout in which the move is wrong.
    Unproven {
        /// True if the move opened the cell, and false if it flagged it.
        opens: bool,
        /// The board with that layout's mines shown.
        example: Position,
    },
    /// A guess was asked for, and another cell was safer.
    Riskier {
        /// The risk of the chosen cell.
        risk: f64,
        /// The risk of the safest cell.
        lowest: f64,
    },
    /// The player chorded a number that lacks some of its flags.
    TooFewFlags {
        /// What the number shows.
        number: u8,
        /// How many flags are beside it.
        flags: usize,
    },
    /// The player took off a flag, and every flag here is right.
    RemovedFlag,
    /// The player opened a cell where a chord was asked for.
    DidNotChord,
    /// The move follows only from the count of mines in a part of a board.
    UsedFalseCount,
}

impl Slip {
    pub(super) fn unproven(opens: bool, position: &Position, mines: &[Cell]) -> Self {
        let mut example = position.clone();
        for &mine in mines.iter().filter(|&&mine| position.tile(mine).is_openable()) {
            example.set(mine, Tile::Mine);
        }
        Self::Unproven { opens, example }
    }

    /// Whether a drill counts this as a wrong answer. The other slips are only slips of the hand.
    pub fn is_miss(&self) -> bool {
        matches!(self, Self::OpenedMine | Self::FlaggedSafe | Self::Unproven { .. })
    }
}

/// What there is to say until the next move.
#[derive(Default)]
pub struct Feedback {
    /// The cell of the latest move and why it did not stick, if it did not.
    pub slip: Option<(Cell, Slip)>,
    /// The proof that is on show: a hint, or the reason why the latest move was wrong.
    pub proof: Option<Walkthrough>,
}

impl Feedback {
    /// A layout in which the latest move is wrong, if that move was a guess.
    pub fn example(&self) -> Option<&Position> {
        match &self.slip {
            Some((_, Slip::Unproven { example, .. })) => Some(example),
            _ => None,
        }
    }

    /// Whether a hint would go on with the proof on show.
    pub fn has_more_steps(&self) -> bool {
        self.proof.as_ref().is_some_and(|proof| !proof.is_at_answer())
    }
}
