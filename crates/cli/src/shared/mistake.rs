//! A wrong command line has an error type of its own, because it has its own exit status.

use std::{error::Error, fmt};

/// A fault in a command line that the parser accepted, such as `--first` outside the board.
/// The text is in the player's language.
#[derive(Debug)]
pub(crate) struct Mistake(pub(crate) String);

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for Mistake {}
