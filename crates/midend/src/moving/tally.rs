//! What an import has done.

use crate::{
    profile::settings::{self, SettingsError, moving::ChangedSetting},
    words::{Words, say},
};

/// No more problems are kept, so that a file of nothing but damage cannot fill the memory.
const MOST_PROBLEMS: usize = 100;
/// No more levels are named in a summary, since they would crowd out the rest of it.
const MOST_NAMES: usize = 10;

/// What an import has stored so far, and what it could not.
#[derive(Default)]
pub struct Tally {
    /// Finished games that were new.
    pub added: usize,
    /// Games that were here already, finished or not.
    pub already_there: usize,
    /// Games that can now be resumed, and were not here or had not got so far.
    pub unfinished: usize,
    /// [Notes of practice](store::Note) that were new.
    pub notes: usize,
    /// Levels that were added.
    pub levels: usize,
    /// The levels that were left out, because a different level here has the same name.
    pub names_taken: Vec<String>,
    /// Unsaved changes to the levels that were new.
    pub drafts: usize,
    /// The settings that were changed.
    pub(crate) settings: Vec<ChangedSetting>,
    problems: Vec<Problem>,
}

pub(super) enum Problem {
    Store(store::Error),
    Levels(levels::Error),
    Settings(SettingsError),
}

impl From<store::Error> for Problem {
    fn from(error: store::Error) -> Self {
        Self::Store(error)
    }
}

impl Tally {
    /// Returns how many settings were changed. The last level moves too, but is not counted, since
    /// no player thinks of it as a setting.
    pub fn settings(&self) -> usize {
        self.settings.iter().filter(|value| value.is_chosen()).count()
    }

    /// Says what was stored, and then what was not.
    pub fn summary(&self, words: &Words) -> String {
        let counts = [
            ("imported-added", self.added),
            ("imported-unfinished", self.unfinished),
            ("imported-levels", self.levels),
            ("imported-drafts", self.drafts),
            ("imported-settings", self.settings()),
            ("imported-practice", self.notes),
            ("imported-already", self.already_there),
        ];
        let mut sentences = Vec::new();
        for (message, count) in counts.into_iter().filter(|&(_, count)| count > 0) {
            sentences.push(say!(words, message, count = count));
        }

        if !self.names_taken.is_empty() {
            let count = self.names_taken.len();
            let mut names = Vec::from_iter(self.names_taken.iter().take(MOST_NAMES).cloned());
            if count > MOST_NAMES {
                names.push("…".into());
            }
            let names = words.list(names);
            sentences.push(say!(words, "imported-names-taken", count = count, names = names));
        }
        if sentences.is_empty() {
            return say!(words, "imported-nothing");
        }
        words.passage(sentences)
    }

    /// Says what has gone wrong since this was last called, the latest last.
    pub fn take_complaints(&mut self, words: &Words) -> Vec<String> {
        let describe = |problem| match problem {
            Problem::Store(error) => words.store_error(&error),
            Problem::Levels(error) => words.levels_error(&error),
            Problem::Settings(error) => settings::describe(&error, words),
        };
        self.problems.drain(..).map(describe).collect()
    }

    /// Records a problem. The latest is always kept, since it may be the one that stopped the
    /// import.
    pub(super) fn note(&mut self, problem: Problem) {
        self.problems.truncate(MOST_PROBLEMS - 1);
        self.problems.push(problem);
    }
}
