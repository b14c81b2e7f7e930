//! What an exercise has to say about a move.

use engine::{Cell, Position, Tile};

use crate::coach::Walkthrough;

/// Why a move did not stick.
#[derive(Clone, Debug, PartialEq)]
pub enum Slip {
    OpenedMine,
    FlaggedSafe,
    /// The example shows the mines of one layout in which the move is wrong.
    Unproven {
        opens: bool,
        example: Position,
    },
    Riskier {
        risk: f64,
        lowest: f64,
    },
    TooFewFlags {
        number: u8,
        flags: usize,
    },
    RemovedFlag,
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

    /// The others are slips of the hand, which a drill does not count.
    pub fn is_miss(&self) -> bool {
        matches!(self, Self::OpenedMine | Self::FlaggedSafe | Self::Unproven { .. })
    }
}

/// What there is to say until the next move.
#[derive(Default)]
pub struct Feedback {
    pub slip: Option<(Cell, Slip)>,
    /// Of a hint, or of why the slip was one.
    pub proof: Option<Walkthrough>,
}

impl Feedback {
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
