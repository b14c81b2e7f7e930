//! What the player has typed into the levels editor or the Custom form, kept as they type.

use std::rc::Rc;

use session::host::{Host, Lane, SaveQueue};
use store::{Draft, DraftChange, Store};

/// The player's stored drafts, and the changes to them that the disk has yet to take.
pub(crate) struct Drafts {
    store: Store,
    saving: SaveQueue<DraftChange, store::Error>,
}

impl Drafts {
    pub(crate) fn new(host: Rc<dyn Host>, store: Store) -> Self {
        let shared = store.clone();
        let write = move |changes: &[DraftChange]| shared.change_drafts(changes);
        Self { store, saving: SaveQueue::new(host, Lane::Profile, write) }
    }

    /// Returns the latest draft that `is_wanted` picks, whether or not the disk has it yet.
    pub(crate) fn latest(&self, is_wanted: impl Fn(&Draft) -> bool) -> Option<Draft> {
        // A draft that cannot be read stays in its file, and is offered once it can be.
        let stored = self.store.drafts().inspect_err(|error| log::warn!("{error}"));
        let mut drafts = stored.unwrap_or_default();
        for DraftChange { old, new } in self.saving.unsaved() {
            drafts.retain(|draft| Some(draft) != old.as_ref());
            drafts.extend(new.clone());
        }
        drafts.into_iter().rfind(is_wanted)
    }

    /// Stores `new` in the place of `old`.
    pub(crate) fn replace(&mut self, mut old: Option<Draft>, new: Option<Draft>) {
        if old == new {
            return;
        }
        // If `old` is itself still waiting to be written, the two changes become one.
        if old.is_some()
            && let Some(unwritten) = self.saving.withdraw(|change| change.new == old)
        {
            old = unwritten.old;
        }
        self.saving.add([DraftChange { old, new }]);
    }

    pub(crate) fn failure(&self) -> Option<&store::Error> {
        self.saving.failure()
    }

    pub(crate) fn is_saving(&self) -> bool {
        self.saving.is_busy()
    }

    /// Returns true if a write has just ended.
    pub(crate) fn poll(&mut self) -> bool {
        self.saving.poll()
    }

    pub(crate) fn finish_saving(&mut self) {
        self.saving.finish();
    }
}
