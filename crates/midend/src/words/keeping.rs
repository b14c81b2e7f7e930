//! What has become of the player's games on the disk.

use store::Problem;

use super::{Words, say};

impl Words {
    /// What is wrong with one of the files that games are kept in.
    pub fn store_error(&self, error: &store::Error) -> String {
        let problem = match &error.problem {
            Problem::Damaged { line } => say!(self, "store-damaged", line = *line),
            Problem::Newer => say!(self, "store-newer"),
            other => other.to_string(),
        };
        self.about(&error.file.to_string_lossy(), problem)
    }

    pub(crate) fn not_saving(&self, failure: &store::Error) -> String {
        say!(self, "not-saving", why = self.store_error(failure))
    }
}
