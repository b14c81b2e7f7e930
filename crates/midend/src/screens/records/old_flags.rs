//! Finds out, in the background, which of an older release's wins had no flags.
//!
//! The records are on show meanwhile. The games are read a few at a time, so that a browser, which runs
//! its jobs between inputs, is never held up.

use session::host::{Lane, PastGames, Task};
use store::{Entry, FlagsRead};

use super::archive::Archive;
use crate::context::Context;

const GAMES_PER_JOB: usize = 200;

#[derive(Default)]
pub(super) struct OldFlags {
    /// The ids of the games that are still to be read.
    waiting: Vec<String>,
    read: FlagsRead,
    reading: Task<FlagsRead>,
    completing: Task<Archive>,
}

impl OldFlags {
    pub(super) fn of(games: &[Entry], context: &Context) -> Self {
        let unread = games.iter().filter(|game| game.may_be_best_without_flags());
        let mut search =
            Self { waiting: unread.map(|game| game.id.clone()).collect(), ..Self::default() };
        search.read_on(context);
        search
    }

    /// Returns the completed archive, once every game has been read.
    pub(super) fn poll(&mut self, context: &Context) -> Option<Archive> {
        if let Some(more) = self.reading.take() {
            self.read.add(more);
            self.read_on(context);
        }
        self.completing.take()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.reading.is_running() || self.completing.is_running()
    }

    /// Keeps what has been read so far, so that the next look at the records goes on from there.
    pub(super) fn stop(self, context: &Context) {
        if self.is_busy() {
            let store = context.session.autosave().store().clone();
            let keep = move || store.note_flags(&self.read);
            drop(Task::start_uncancellable(&**context.host(), Lane::Storage, keep));
        }
    }

    fn read_on(&mut self, context: &Context) {
        let autosave = context.session.autosave();
        let ids = self.waiting.split_off(self.waiting.len().saturating_sub(GAMES_PER_JOB));
        if !ids.is_empty() {
            let store = autosave.store().clone();
            let games = PastGames::These(ids.clone());
            let read = move || store.read_flags(&ids);
            self.reading = Task::start_reading(&**context.host(), Lane::Waiting, games, read);
        } else if !self.read.is_empty() {
            let read = self.read.clone();
            self.completing = autosave.read(PastGames::None, move |store| {
                store.note_flags(&read);
                let mut history = store.history();
                read.complete(&mut history.entries);
                Archive::new(history)
            });
        }
    }
}
