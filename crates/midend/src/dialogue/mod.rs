//! Playing by typed lines, with answers that are fit to be read aloud.
//!
//! A line is parsed into a `Request`. A [`Conversation`] carries that out, and a `Narrator` puts
//! boards and games into sentences. Most modules here add the methods of one topic to those two.

mod account;
mod bulletin;
mod cell_list;
mod conversation;
mod daily;
mod learning;
mod memory;
mod moves;
mod narration;
mod nearness;
mod numbers;
mod objection;
mod odds;
mod pausing;
mod practising;
mod puzzles;
mod racing;
mod reading;
mod records;
mod request;
mod setbacks;
mod syllabus;
mod tutoring;
mod vocabulary;

pub(crate) use bulletin::Dialogue;
pub use bulletin::{Bulletin, Topic};
pub(crate) use conversation::Conversation;
use engine::Coord;
use view::Mark;

/// The reply to one line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    /// Short sentences, fit to be read aloud.
    pub sentences: Vec<String>,
    /// Whether the line asked for something that the board alone does not show.
    pub informs: bool,
    /// Whether the line asked for the levels.
    pub lists_levels: bool,
    /// Whether a move of the line was a forced guess, which fair guesses kept safe.
    pub has_forced_guess: bool,
    /// The hint that the line asked for.
    pub hint: Option<Advice>,
}

/// A hint, for a program to act on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The cell to act on.
    pub cell: Coord,
    /// Whether the cell is safe, a mine or a guess. This is never [`Mark::Clue`].
    pub kind: Mark,
    /// The hint and its reason, in the player's language.
    pub text: String,
    /// The reason, split into its pattern, its arithmetic and its steps.
    pub working: crate::words::Working,
}

impl Answer {
    /// Makes an answer that tells only what the board shows anyway.
    fn account(sentences: Vec<String>) -> Self {
        Self { sentences, ..Self::default() }
    }

    /// Makes an answer that tells something which the board does not show.
    fn information(sentences: Vec<String>) -> Self {
        Self { informs: true, ..Self::account(sentences) }
    }
}
