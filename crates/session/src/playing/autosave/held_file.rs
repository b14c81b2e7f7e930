//! The file of a game that this copy of the program holds.

use replay::Log;
use store::{Journal, OpenMark, Store};

use crate::host::{Host, Lane, Task};

/// A game's locked file, which is appended to at once and synced in the background.
pub(in crate::playing) struct HeldFile {
    journal: Journal,
    /// How many events the game had when the file was last appended to.
    events: Option<usize>,
    is_sync_due: bool,
    syncing: Task<Result<(), store::Error>>,
    write_failure: Option<store::Error>,
    sync_failure: Option<store::Error>,
    mark: Option<OpenMark>,
}

impl HeldFile {
    pub(super) fn new(journal: Journal) -> Self {
        Self {
            journal,
            events: None,
            is_sync_due: false,
            syncing: Task::default(),
            write_failure: None,
            sync_failure: None,
            mark: None,
        }
    }

    pub(super) fn id(&self) -> &str {
        self.journal.id()
    }

    pub(super) fn into_journal(self) -> Journal {
        self.journal
    }

    pub(super) fn failure(&self) -> Option<&store::Error> {
        self.write_failure.as_ref().or(self.sync_failure.as_ref())
    }

    /// Whether all of the game is on the disk, so that the file may be let go.
    pub(super) fn is_settled(&self) -> bool {
        self.events.is_some()
            && self.failure().is_none()
            && !self.is_sync_due
            && !self.syncing.is_running()
    }

    /// Appends what `log` has gained, and has it synced in the background.
    pub(super) fn save(&mut self, log: &Log, host: &dyn Host) {
        if self.events != Some(log.events.len()) {
            self.events = Some(log.events.len());
            self.is_sync_due = true;
            self.write_failure = self.journal.append(log).err();
        }
        self.poll_sync();
        // One sync at a time serves all the moves before it.
        if self.is_sync_due
            && !self.syncing.is_running()
            && let Some(file) = self.journal.syncer()
        {
            self.is_sync_due = false;
            self.syncing = Task::start(host, Lane::Storage, move || file.sync());
        }
    }

    pub(super) fn note_time(&mut self, time_ms: u64) {
        self.journal.note_time(time_ms);
    }

    /// Tells other copies which frontend the game is open in, unless they have been told.
    pub(super) fn mark_open(&mut self, store: &Store, frontend: &'static str) {
        if self.mark.is_none() && self.failure().is_none() {
            self.mark = store.mark_open(self.id(), frontend);
        }
    }

    /// Has the next save repeat whatever has failed.
    pub(super) fn try_again(&mut self) {
        if self.failure().is_some() {
            self.events = None;
        }
    }

    pub(super) fn wait_for_sync(&mut self, host: &dyn Host) {
        self.syncing.wait(host, None);
        self.poll_sync();
    }

    fn poll_sync(&mut self) {
        if let Some(outcome) = self.syncing.take() {
            self.sync_failure = outcome.err();
        }
    }
}
