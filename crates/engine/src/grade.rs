//! How much logic a board takes.

use serde::{Deserialize, Serialize};

/// How hard a board is that needs no guess. A *stall* is a moment at which no single clue, and no
/// pair of clues, proves anything. Finding a board's grade is the solver's job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// Single clues clear the board.
    Easy,
    /// The board needs pairs of clues, and has no stall.
    Medium,
    /// The board has one stall.
    Hard,
    /// The board has two or more stalls.
    Evil,
}

impl Grade {
    /// Every grade, from the easiest up.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Evil];

    /// Returns the grade's name in JSON and in the message catalogues.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Evil => "evil",
        }
    }
}
