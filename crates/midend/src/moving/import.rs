//! Adding what has come from another device, and counting it.

use std::path::Path;

use store::{Draft, DraftChange, Imported, Importer, Part, TextFile, Unpacker};

use super::{Belongings, Tally, TextKind, own_levels, tally::Problem};

/// Only this many of a file's drafts are taken, the latest ones. No player leaves so many.
const MOST_DRAFTS: usize = 100;

/// One import, of any number of files. Nothing is counted until it is stored.
///
/// Bad input costs only itself. A game that cannot be stored [stops](Import::has_stopped) the
/// import, since the rest would fail alike. Importing the same files again brings what is missing.
pub struct Import {
    belongings: Belongings,
    importer: Importer,
    /// What has been imported so far.
    pub tally: Tally,
    has_stopped: bool,
}

impl Import {
    /// Begins to add to `belongings`. This reads the history.
    pub fn new(belongings: Belongings) -> Self {
        let store = &belongings.store;
        let importer = store.importer(&store.mend_history().entries);
        Self { belongings, importer, tally: Tally::default(), has_stopped: false }
    }

    /// Whether the storage has failed, so that nothing more is taken.
    pub fn has_stopped(&self) -> bool {
        self.has_stopped
    }

    /// Says in what order the games of these names ended, so that their streaks stay as they were.
    pub fn keep_order(&mut self, names: Vec<String>) {
        self.importer.keep_order(names);
    }

    /// Imports the whole of a [`store::Bundle`]. Errors call its file `name`. After each part, `report`
    /// is told what share of the bundle has been read, from 0 to 1.
    pub fn take_bundle(&mut self, name: &Path, bytes: Vec<u8>, mut report: impl FnMut(f64)) {
        match Unpacker::new(name, bytes) {
            Ok(mut parts) => {
                self.keep_order(parts.order_of_games());
                while !self.has_stopped
                    && let Some(part) = self.next_part(&mut parts)
                {
                    self.take(part);
                    report(parts.place() as f64 / parts.length() as f64);
                }
            }
            Err(error) => self.tally.note(Problem::Store(error)),
        }
    }

    /// Returns the next part of a bundle that can be read, and notes any damage before it.
    pub(super) fn next_part(&mut self, parts: &mut Unpacker) -> Option<Part> {
        for part in parts {
            match part {
                Ok(part) => return Some(part),
                Err(error) => self.tally.note(Problem::Store(error)),
            }
        }
        None
    }

    /// Takes one game, or one file of practice, levels, settings or drafts.
    pub fn take(&mut self, mut part: Part) {
        if !self.has_stopped
            && let Err(problem) = self.try_to_take(&mut part)
        {
            self.has_stopped = part.is_game();
            self.tally.note(problem);
        }
    }

    /// Stores one part. If that fails, the same part may be given again.
    pub(super) fn try_to_take(&mut self, part: &mut Part) -> Result<(), Problem> {
        match part {
            Part::Finished(game) => {
                let outcome = self.importer.add(&game.log, &game.name)?;
                self.tally.added += self.count(outcome);
            }
            Part::Unfinished(game) => {
                let outcome = self.importer.add_unfinished(&game.log, &game.name)?;
                self.tally.unfinished += self.count(outcome);
            }
            Part::Practice(practice) => {
                for error in practice.problems.drain(..) {
                    self.tally.note(Problem::Store(error));
                }
                self.tally.notes += self.belongings.store.add_practice(&practice.notes)?;
            }
            Part::Drafts(drafts) => self.take_drafts(drafts.clone())?,
            Part::Text(file) => self.take_text(file)?,
        }
        Ok(())
    }

    /// Puts the new games into the history's index, and returns the tally. Games that miss the
    /// index are safe, but slower to list.
    pub fn finish(mut self) -> Tally {
        if let Err(error) = self.importer.finish()
            && !self.has_stopped
        {
            self.tally.note(Problem::Store(error));
        }
        self.tally
    }

    /// Counts a game that was here already, and returns how many were added: one or none.
    fn count(&mut self, outcome: Imported) -> usize {
        self.tally.already_there += usize::from(outcome == Imported::AlreadyThere);
        usize::from(outcome == Imported::Added)
    }

    fn take_drafts(&mut self, mut drafts: Vec<Draft>) -> Result<(), store::Error> {
        let store = &self.belongings.store;
        let own = store.drafts()?;
        drafts.retain(|draft| !own.contains(draft));
        drafts.drain(..drafts.len().saturating_sub(MOST_DRAFTS));
        let added = drafts.len();
        if added > 0 {
            // The latest draft is offered first, so those that were typed here go to the end again.
            let add = |draft| DraftChange { old: None, new: Some(draft) };
            store.change_drafts(&Vec::from_iter(drafts.into_iter().chain(own).map(add)))?;
            self.tally.drafts += added;
        }
        Ok(())
    }

    fn take_text(&mut self, file: &TextFile) -> Result<(), Problem> {
        match TextKind::of(&file.path) {
            Some(TextKind::Levels) => {
                own_levels::add(file, &self.belongings, &mut self.tally).map_err(Problem::Levels)
            }
            Some(TextKind::Settings) => {
                let adopted = self.belongings.settings.adopt(file).map_err(Problem::Settings)?;
                self.tally.settings.extend(adopted);
                Ok(())
            }
            // A later release may put in files that this one can do without.
            None => Ok(()),
        }
    }
}
