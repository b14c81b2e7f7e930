//! Judges each move of a game by what the player could see at the time.

mod finding;
mod reviewer;

use std::cmp::Reverse;

use engine::{Game, Layout, Move, Rules, State};
pub use finding::{Choice, Consequence, Finding, Verdict};
use reviewer::Reviewer;

use crate::Solver;

/// How many pauses are listed.
const PAUSES: usize = 3;
/// A shorter wait does not count as a pause.
const SHORTEST_PAUSE_MS: u64 = 1500;

/// A move that had an effect on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// When the move was made, on the game's clock.
    pub time_ms: u64,
    /// The move.
    pub made: Move,
    /// The move lost the game, and the player played on as if it had not been made.
    pub is_taken_back: bool,
}

/// A game's mistakes, its longest pauses, and what lost it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// The findings, in the order of play. A lost game has one that is fatal, and it comes last.
    pub findings: Vec<Finding>,
    /// The guesses that were made after the first click, whatever came of them.
    pub guesses: GuessCount,
    /// False if the game was too large, or some position too hard, for every move to be judged.
    pub is_complete: bool,
}

/// How many moves of a game were proved to be guesses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GuessCount {
    /// The guesses that [could not be avoided](crate::Judgement::Forced).
    pub forced: usize,
    /// The guesses that were made [while some cell was safe](crate::Judgement::Needless).
    pub needless: usize,
}

impl Solver {
    /// Reviews a game, which need not be over. If its mines moved, `layout` is the last that they
    /// had. Panics unless `layout` fits `rules`.
    pub fn review(&mut self, rules: &Rules, layout: &Layout, turns: &[Turn]) -> Review {
        let mut game = Game::new(rules.clone());
        game.lay(layout.clone());
        let mut reviewer = Reviewer::new(self, game, layout);
        let pauses = longest_pauses(turns);
        for (index, &turn) in turns.iter().enumerate() {
            if reviewer.state().is_over() || reviewer.is_stopped() {
                break;
            }
            if pauses.contains(&index) && reviewer.state() == State::Playing {
                reviewer.note_pause(index, turns[index - 1].made.cell(), wait_before(turns, index));
            }
            reviewer.play(index, turn);
        }
        reviewer.finish()
    }
}

fn wait_before(turns: &[Turn], index: usize) -> u64 {
    turns[index].time_ms.saturating_sub(turns[index - 1].time_ms)
}

/// Returns the places of the turns that came after the longest waits.
fn longest_pauses(turns: &[Turn]) -> Vec<usize> {
    let mut pauses: Vec<usize> =
        (1..turns.len()).filter(|&index| wait_before(turns, index) >= SHORTEST_PAUSE_MS).collect();
    pauses.sort_by_key(|&index| Reverse(wait_before(turns, index)));
    pauses.truncate(PAUSES);
    pauses
}
