//! What has become of the player's games on the disk.

use store::{History, Problem};

use super::{Words, say};

impl Words {
    /// What is wrong with one of the files that games are kept in.
    pub fn store_error(&self, error: &store::Error) -> String {
        let problem = match &error.problem {
            Problem::Damaged { line } => say!(self, "store-damaged", line = *line),
            Problem::CutShort { line } => say!(self, "store-cut-short", line = *line),
            Problem::Newer => say!(self, "store-newer"),
            Problem::BundleCutShort => say!(self, "store-bundle-cut-short"),
            Problem::TooManyToBundle { left_out } => {
                say!(self, "store-too-many-to-bundle", count = *left_out)
            }
            Problem::NoSuchGame => say!(self, "find-no-such-game"),
            Problem::Io(error) => self.system_error(error),
            other => other.to_string(),
        };
        self.about(&error.file.to_string_lossy(), problem)
    }

    /// What reading the history has mended, if anything.
    pub fn mended(&self, history: &History) -> Option<String> {
        (history.recovered > 0).then(|| say!(self, "history-mended", count = history.recovered))
    }

    /// What an import did.
    pub fn imported(&self, added: usize, already_there: usize, unfinished: usize) -> String {
        let mut sentences = vec![say!(self, "imported-added", count = added)];
        if already_there > 0 {
            sentences.push(say!(self, "imported-already", count = already_there));
        }
        if unfinished > 0 {
            sentences.push(say!(self, "imported-unfinished", count = unfinished));
        }
        self.passage(sentences)
    }

    /// What an import did with games, and then that it has added so many `notes` of practice.
    pub fn with_practice(&self, imported: String, notes: usize) -> String {
        let practice = (notes > 0).then(|| say!(self, "imported-practice"));
        self.passage([imported].into_iter().chain(practice))
    }

    /// That so many games have been written to one `file`.
    pub fn bundled(&self, games: usize, file: &str) -> String {
        say!(self, "bundled", count = games, file = file)
    }

    /// How many files an import could not take.
    pub fn not_imported(&self, files: usize) -> String {
        say!(self, "imported-failed", count = files)
    }

    pub(crate) fn game_at_stake(&self) -> String {
        say!(self, "unfinished-at-stake")
    }

    /// The last word, when something could still not be saved on leaving.
    pub fn left_unsaved(&self) -> String {
        say!(self, "left-unsaved")
    }

    /// On leaving, when there will be no further try.
    pub(crate) fn not_saved(&self, why: &str) -> String {
        say!(self, "not-saved", why = why)
    }

    pub(crate) fn not_saving(&self, why: &str) -> String {
        say!(self, "system-not-saving", why = why)
    }
}
