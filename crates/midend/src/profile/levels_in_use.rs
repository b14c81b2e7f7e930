//! The list of levels, kept in step with its file.

use std::{
    path::PathBuf,
    rc::Rc,
    time::{Duration, SystemTime},
};

use levels::{Level, LevelList, Shelf};
use session::{
    coach::workshop::{DealCheck, DealChecks},
    host::{Host, Lane, SaveQueue},
};
use store::RulesKey;
use web_time::Instant;

use super::{Drafts, LevelOutcome, LevelRequest};

/// How often the file is checked for changes while the menu is on show.
const LOOK_EVERY: Duration = Duration::from_millis(250);

pub(crate) struct LevelsInUse {
    host: Rc<dyn Host>,
    shelf: Shelf,
    list: LevelList,
    /// The key of each level's rules. Hashing a large shape is too slow to do in every frame.
    keys: Vec<RulesKey>,
    /// These go on only while the menu is on show, so they never slow a game.
    checks: DealChecks,
    error: Option<levels::Error>,
    /// The path, time and length that the file had when it was last read.
    revision: Option<(PathBuf, SystemTime, u64)>,
    /// When the file was last checked for changes.
    looked: Option<Instant>,
    /// The queue never has more than one request, since the next may depend on how that one ends.
    saving: SaveQueue<LevelRequest, levels::Error, LevelOutcome>,
    /// How the last request ended, until a screen has told the player.
    outcome: Option<LevelOutcome>,
    /// The name of the level that the file last gained or changed, until the menu has shown it.
    just_saved: Option<String>,
    /// The level that the file last gained or changed in this run, and the date of that.
    last_saved: Option<(String, u64)>,
}

impl LevelsInUse {
    /// Loads the levels. If the file is broken, the built-in ones stand in until it is mended.
    pub(crate) fn new(host: Rc<dyn Host>, shelf: Shelf) -> Result<Self, levels::Error> {
        let revision = shelf.revision();
        let (list, error) = match shelf.load() {
            Ok(list) => (list, None),
            Err(error) => (shelf.built_in()?, Some(error)),
        };
        let shared = shelf.clone();
        let write = move |requests: &[LevelRequest]| requests[0].carry_out(&shared);
        let saving = SaveQueue::new(host.clone(), Lane::Profile, write);
        let keys = keys_of(&list);
        let mut checks = DealChecks::default();
        checks.set(DealCheck::of_each(&list.levels));
        Ok(Self {
            host,
            checks,
            shelf,
            keys,
            list,
            error,
            revision,
            looked: None,
            saving,
            outcome: None,
            just_saved: None,
            last_saved: None,
        })
    }

    /// Returns the last list that loaded.
    pub(crate) fn list(&self) -> &LevelList {
        &self.list
    }

    /// Returns the key by which the records know the level at `index`.
    pub(crate) fn key(&self, index: usize) -> RulesKey {
        self.keys[index]
    }

    /// Returns the first level whose rules have this key.
    pub(crate) fn with_key(&self, key: RulesKey) -> Option<&Level> {
        self.keys.iter().position(|&known| known == key).map(|index| &self.list.levels[index])
    }

    /// Returns what is known so far of which levels can be dealt.
    pub(crate) fn checks(&self) -> &DealChecks {
        &self.checks
    }

    pub(crate) fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    /// Returns what is wrong with the file, as of the last time that it was read.
    pub(crate) fn error(&self) -> Option<&levels::Error> {
        self.error.as_ref()
    }

    /// Starts a change to the file. If the disk is still failing an earlier one, that one is tried
    /// again instead, and the new one stays in its form or editor.
    pub(crate) fn change(&mut self, request: LevelRequest) {
        if self.saving.unsaved().next().is_some() {
            self.saving.try_now();
        } else {
            self.outcome = None;
            self.saving.add([request]);
        }
    }

    pub(crate) fn take_outcome(&mut self) -> Option<LevelOutcome> {
        self.outcome.take()
    }

    pub(crate) fn take_just_saved(&mut self) -> Option<String> {
        self.just_saved.take()
    }

    /// Returns the place of the level that was saved last in this run, and the date of that.
    pub(crate) fn last_saved(&self) -> Option<(usize, u64)> {
        let (name, date_ms) = self.last_saved.as_ref()?;
        Some((self.place_of(name)?, *date_ms))
    }

    /// Returns when the file was written, in milliseconds since 1970, if there is a file.
    pub(crate) fn written_ms(&self) -> Option<u64> {
        let (_, modified, _) = self.revision.as_ref()?;
        Some(modified.duration_since(SystemTime::UNIX_EPOCH).ok()?.as_millis() as u64)
    }

    /// Returns the place of the level whose plain name this is.
    pub(crate) fn place_of(&self, name: &str) -> Option<usize> {
        self.list.levels.iter().position(|level| level.name() == name)
    }

    /// Returns why a change has not been made: the disk is failing, or the change was refused after
    /// its screen had closed.
    pub(crate) fn failure(&self) -> Option<&levels::Error> {
        let refusal = self.outcome.as_ref().and_then(|outcome| outcome.result.as_ref().err());
        self.saving.failure().or(refusal)
    }

    pub(crate) fn is_saving(&self) -> bool {
        self.saving.is_busy()
    }

    /// Returns true if a write has just ended. A draft that has reached the file is removed from
    /// `drafts`.
    pub(crate) fn poll_saving(&mut self, drafts: &mut Drafts) -> bool {
        let has_ended = self.saving.poll();
        if let Some(outcome) = self.saving.take_answer() {
            if outcome.result.is_ok() {
                drafts.replace(outcome.request.draft.clone(), None);
                self.reload();
            }
            self.outcome = Some(outcome);
        }
        has_ended
    }

    pub(crate) fn finish_saving(&mut self, drafts: &mut Drafts) {
        self.saving.finish();
        self.poll_saving(drafts);
    }

    /// Follows the file and checks its levels. Returns true if the menu may have changed.
    pub(crate) fn poll(&mut self, now: Instant) -> bool {
        // Both must be polled, so `||` would not do.
        self.look(now) | self.checks.poll(&*self.host)
    }

    /// Refreshes the list if a look is due, and returns true if the file has changed.
    fn look(&mut self, now: Instant) -> bool {
        if self.looked.is_some_and(|looked| now < looked + LOOK_EVERY) {
            return false;
        }
        self.looked = Some(now);
        self.refresh()
    }

    /// Reloads the list if the file has changed, and returns true if so.
    pub(crate) fn refresh(&mut self) -> bool {
        if self.shelf.revision() == self.revision {
            return false;
        }
        self.reload();
        true
    }

    /// Reads the file even if it seems the same, as it may after a quick change of one digit.
    pub(crate) fn reload(&mut self) {
        self.revision = self.shelf.revision();
        match self.shelf.load() {
            Ok(list) => {
                if let Some(level) = first_difference(&self.list, &list) {
                    self.just_saved = Some(level.name().into());
                    self.last_saved = Some((level.name().into(), self.host.date_ms()));
                }
                self.keys = keys_of(&list);
                self.checks.set(DealCheck::of_each(&list.levels));
                self.list = list;
                self.error = None;
            }
            Err(error) => {
                log::warn!("the levels were not reloaded: {error}");
                // The disk may work at the next look, though the file has not changed.
                if error.problem.is_of_the_disk() {
                    self.revision = None;
                }
                self.error = Some(error);
            }
        }
    }
}

/// Returns the first level whose name is new, or else the first that has changed.
fn first_difference<'a>(old: &LevelList, new: &'a LevelList) -> Option<&'a Level> {
    let is_added = |level: &&Level| old.levels.iter().all(|known| known.name() != level.name());
    let is_changed = |level: &&Level| !old.levels.contains(level);
    new.levels.iter().find(is_added).or_else(|| new.levels.iter().find(is_changed))
}

fn keys_of(list: &LevelList) -> Vec<RulesKey> {
    list.levels.iter().map(|level| RulesKey::of(level.rules())).collect()
}
