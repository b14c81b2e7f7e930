//! What has become of the player's games on the disk.

use store::{Bundle, History};

use super::{Words, say};

impl Words {
    /// Says what reading the history has mended, if anything.
    pub fn mended(&self, history: &History) -> Option<String> {
        (history.recovered > 0).then(|| say!(self, "history-mended", count = history.recovered))
    }

    /// Says that the games of `bundle` have been written to `file`.
    pub fn bundled(&self, bundle: &Bundle, file: &str) -> String {
        let message = if bundle.unfinished == 0 { "bundled" } else { "bundled-with-unfinished" };
        say!(self, message, count = bundle.games, unfinished = bundle.unfinished, file = file)
    }

    /// Says how many files an import could not take.
    pub fn not_imported(&self, files: usize) -> String {
        say!(self, "imported-failed", count = files)
    }

    pub(crate) fn game_at_stake(&self) -> String {
        say!(self, "unfinished-at-stake")
    }

    /// Returns the error with which the program ends if something could still not be saved.
    pub fn left_unsaved(&self) -> String {
        say!(self, "left-unsaved")
    }

    /// Says on leaving that something was not saved, and will not be tried again.
    pub(crate) fn not_saved(&self, why: &str) -> String {
        say!(self, "not-saved", why = why)
    }

    pub(crate) fn not_saving(&self, why: &str) -> String {
        say!(self, "system-not-saving", why = why)
    }
}
