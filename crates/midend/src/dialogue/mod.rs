//! Playing by typed lines and spoken answers.

mod account;
mod bulletin;
mod cell_list;
mod conversation;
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
mod racing;
mod reading;
mod records;
mod request;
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
    /// The line asked for something that the board alone does not show.
    pub informs: bool,
    /// The line asked for the levels.
    pub lists_levels: bool,
    /// The hint that the line asked for.
    pub hint: Option<Advice>,
}

/// A hint, for a program to act on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The cell to act on.
    pub cell: Coord,
    /// Never [`Mark::Clue`].
    pub kind: Mark,
    /// The reason.
    pub text: String,
    /// The same, in its parts.
    pub working: crate::words::Working,
}

impl Answer {
    /// It says what the board shows anyway.
    fn account(sentences: Vec<String>) -> Self {
        Self { sentences, ..Self::default() }
    }

    fn information(sentences: Vec<String>) -> Self {
        Self { informs: true, ..Self::account(sentences) }
    }
}
