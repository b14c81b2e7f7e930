//! How much logic a board takes.

use serde::{Deserialize, Serialize};

/// How hard a board is that needs no guess. A *stall* is a moment at which no single clue, and no
/// pair of clues, proves anything. Finding a board's grade is the solver's job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// Single clues clear it.
    Easy,
    /// It needs pairs of clues, and has no stall.
    Medium,
    /// It has one stall.
    Hard,
    /// It has two or more.
    Evil,
}

impl Grade {
    /// From the easiest up.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Evil];

    /// As JSON and the message catalogues call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Evil => "evil",
        }
    }
}
