//! The options that say what a slip costs. Unlike a level's other options, they apply to a known
//! board too. The comments on their fields are their `--help`.

use anyhow::Result;
use clap::ValueEnum;
use engine::{Board, Guesses, Lives, RuleOptions, Rules, RulesError, Start};
use solver::Solver;

use super::context::Context;

#[derive(Debug, Default, PartialEq, clap::Args)]
pub(crate) struct RuleArgs {
    /// What comes of a guess
    #[arg(long, ignore_case = true)]
    guesses: Option<GuessesArg>,
    /// How many opened mines it takes to lose, from 1 to 99
    #[arg(long, value_name = "N")]
    lives: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum GuessesArg {
    /// The mines stay where they were dealt
    Chance,
    /// A guess that cannot be avoided is safe
    Fair,
    /// The board needs no guess, and any guess loses
    Strict,
}

impl From<GuessesArg> for Guesses {
    fn from(guesses: GuessesArg) -> Self {
        match guesses {
            GuessesArg::Chance => Self::Chance,
            GuessesArg::Fair => Self::Fair,
            GuessesArg::Strict => Self::Strict,
        }
    }
}

impl RuleArgs {
    pub(crate) fn is_given(&self) -> bool {
        *self != Self::default()
    }

    /// Returns `rules` with these options, or why they cannot go together.
    pub(crate) fn applied_to(&self, rules: Rules) -> Result<Rules, RulesError> {
        let given = rules.options();
        let lives = self.lives.map(Lives::try_from).transpose()?;
        rules.try_with_options(RuleOptions {
            guesses: self.guesses.map_or(given.guesses, Into::into),
            lives: lives.unwrap_or(given.lives),
            ..given
        })
    }
}

impl Context {
    /// Returns the rules to play `board` under: any that its share code `holds`, with `args`.
    pub(crate) fn rules_of_known_board(
        &self,
        board: &Board,
        holds: Option<Rules>,
        args: &RuleArgs,
    ) -> Result<Rules> {
        // The start matters only to the boards that are dealt after this one.
        let rules = holds.unwrap_or_else(|| board.layout.rules().with_start(Start::Opening));
        let rules = args.applied_to(rules).map_err(|error| self.impossible(&error))?;
        if rules.guesses() == Guesses::Strict && needs_guess(board) {
            return Err(self.mistake("strict-needs-logic", &[]));
        }
        Ok(rules)
    }
}

pub(crate) fn needs_guess(board: &Board) -> bool {
    Solver::new().grade(&board.layout, board.first).is_err()
}
