//! How many mines a player may open before the game is lost.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::RulesError;

/// The lives that a game starts with, from 1 to 99. Each opened mine costs one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize")]
pub struct Lives(u8);

impl Lives {
    /// The usual game, which the first opened mine ends.
    pub const ONE: Self = Self(1);
    /// The most lives that a game may have.
    pub const MOST: Self = Self(99);

    /// Returns the number of lives.
    pub fn get(self) -> usize {
        self.0.into()
    }

    /// Whether the game can go on after a mine is opened.
    pub fn are_several(self) -> bool {
        self != Self::ONE
    }
}

impl Default for Lives {
    fn default() -> Self {
        Self::ONE
    }
}

impl TryFrom<usize> for Lives {
    type Error = RulesError;

    fn try_from(lives: usize) -> Result<Self, RulesError> {
        if !(1..=Self::MOST.get()).contains(&lives) {
            return Err(RulesError::Lives(lives));
        }
        Ok(Self(lives as u8))
    }
}

impl fmt::Display for Lives {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
