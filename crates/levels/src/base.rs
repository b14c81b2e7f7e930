//! What a level's `base` gives to it.

use engine::{Grid, Guesses, RuleOptions, Rules, Start};

use crate::{Level, parse::mines_at};

/// The level that gives an entry every rule that the entry leaves out.
#[derive(Clone)]
pub(crate) struct Base {
    /// The name as the entry has it, which may be any of the level's names.
    pub(crate) name: String,
    pub(crate) level: Level,
    /// The percentage that the level's mines come from, if they are not a count.
    pub(crate) density: Option<f64>,
    /// Whether the level is an earlier one of the file, and not just a shipped one.
    pub(crate) is_written: bool,
}

impl Base {
    pub(crate) fn rules(&self) -> &Rules {
        self.level.rules()
    }

    /// Whether the board is a shape or a puzzle, whose size cannot change.
    pub(crate) fn is_drawn(&self) -> bool {
        self.rules().topology().has_holes() || self.rules().puzzle().is_some()
    }

    /// Returns the grid, and whether it wraps.
    pub(crate) fn grid(&self) -> (Grid, bool) {
        let board = self.rules().topology();
        (board.grid(), board.wraps())
    }

    /// Returns the mines for a board of so many `cells`. A density follows the board's size.
    pub(crate) fn mines_among(&self, cells: usize) -> usize {
        self.density.map_or(self.rules().mines(), |percent| mines_at(percent, cells))
    }

    /// Returns the options that suit a level which `is_dealt` or is a puzzle, and which is
    /// `no_guess` or not. Whatever would overrule those two choices is withheld.
    pub(crate) fn options(&self, is_dealt: bool, no_guess: bool) -> RuleOptions {
        let mut options = self.rules().options();
        if self.rules().puzzle().is_some() {
            // Nobody chose a puzzle's start, so a board that replaces it gets the usual one.
            options.start = Start::Opening;
        }
        if !is_dealt || !no_guess {
            options.no_guess = false;
            options.grade = None;
        }
        if !is_dealt || (!no_guess && options.guesses == Guesses::Strict) {
            options.guesses = Guesses::Chance;
        }
        options
    }
}
