//! Which past games a job reads.

use store::Entry;

/// The past games whose own files a job reads. A browser keeps those in its database, and brings in
/// only the ones that a job names, before it runs the job. The history's index is always at hand.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum PastGames {
    /// The job reads no game's file.
    #[default]
    None,
    /// The job reads the games with these ids.
    These(Vec<String>),
    /// The job mends the index, and so reads any game that the index lacks.
    Unlisted,
    /// The job may read any game.
    All,
}

impl PastGames {
    /// Names the games of some entries in the history.
    pub fn of(entries: &[Entry]) -> Self {
        Self::These(entries.iter().map(|entry| entry.id.clone()).collect())
    }
}
