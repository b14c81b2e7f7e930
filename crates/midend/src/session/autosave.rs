//! Keeps every game. Moves are appended before they are drawn; whatever waits for the disk or for
//! another process is a job, and those run in order.

use std::rc::Rc;

use engine::{Rules, State};
use replay::Log;
use store::{Entry, Journal, Outcome, Store};
use web_time::Instant;

use super::Play;
use crate::host::{Host, Lane, Task};

/// A record that a win has broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Best {
    FirstWin,
    /// By this many milliseconds.
    Time(u64),
    Speed,
}

/// A game that an earlier run left.
pub(crate) struct SavedGame {
    pub(crate) level: String,
    pub(crate) rules: Rules,
}

pub(crate) struct Autosave {
    host: Rc<dyn Host>,
    store: Store,
    /// Until the game in hand is over.
    current: Option<CurrentFile>,
    saved: Option<SavedGame>,
    failure: Option<store::Error>,
    damage: Vec<store::Error>,
    syncing: Task<()>,
    finishing: Vec<Task<Option<store::Error>>>,
}

struct CurrentFile {
    journal: Journal,
    /// How many events it had when it was last appended to.
    events: Option<usize>,
    is_synced: bool,
    others: OtherGames,
}

/// The unfinished games of earlier runs are abandoned once the player moves in a new one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum OtherGames {
    KeepUntilMove,
    Abandon,
    LeaveAlone,
}

impl Autosave {
    /// The game that "Continue" would bring back.
    pub(crate) fn saved(&self) -> Option<&SavedGame> {
        self.saved.as_ref()
    }

    /// Why games are not being saved.
    pub(crate) fn failure(&self) -> Option<&store::Error> {
        self.failure.as_ref()
    }

    /// What could not be read at the start.
    pub(crate) fn damage(&self) -> &[store::Error] {
        &self.damage
    }

    pub(crate) fn store(&self) -> &Store {
        &self.store
    }

    /// Looks at the store, once every game that has ended is in it.
    pub(crate) fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> T + Send + 'static,
    ) -> Task<T> {
        let store = self.store.clone();
        Task::start(&*self.host, Lane::Storage, move || work(&store))
    }

    pub(super) fn new(host: Rc<dyn Host>, store: Store) -> Self {
        let survey = store.survey();
        let latest = survey.unfinished.first();
        Self {
            host,
            store,
            current: None,
            saved: latest
                .map(|(_, log)| SavedGame { level: log.level.clone(), rules: log.rules.clone() }),
            failure: None,
            damage: survey.problems,
            syncing: Task::default(),
            finishing: Vec::new(),
        }
    }

    pub(super) fn new_journal(&self, log: &Log) -> Journal {
        self.store.begin_with_seed(log, self.host.seed())
    }

    pub(super) fn claim_saved(&mut self) -> Option<(Journal, Log)> {
        self.saved = None;
        self.store.latest_unfinished()
    }

    /// The `earlier` game goes into the history as abandoned, unless it is there already.
    pub(super) fn switch_to(&mut self, journal: Journal, earlier: Option<Log>) {
        let others = OtherGames::KeepUntilMove;
        let file = CurrentFile { journal, events: None, is_synced: true, others };
        if let (Some(old), Some(log)) = (self.current.replace(file), earlier) {
            self.finish(old.journal, log);
        }
    }

    /// The game in hand is itself one that an earlier run left.
    pub(super) fn keep_other_games(&mut self) {
        if let Some(current) = &mut self.current {
            current.others = OtherGames::LeaveAlone;
        }
    }

    /// The player has moved, and the game is now in this state.
    pub(super) fn notice_move(&mut self, state: State) {
        if let Some(current) = &mut self.current
            && current.others == OtherGames::KeepUntilMove
            && state != State::Ready
        {
            current.others = OtherGames::Abandon;
        }
    }

    pub(super) fn save(&mut self, play: &mut Play, now: Instant) {
        let Some(mut current) = self.current.take() else { return };
        let log = play.log();
        if current.events != Some(log.events.len()) {
            current.events = Some(log.events.len());
            current.is_synced = false;
            self.failure = current.journal.append(log).err();
        }
        self.sync(&mut current);
        if current.others == OtherGames::Abandon {
            current.others = OtherGames::LeaveAlone;
            self.abandon_others();
        }
        current.journal.note_time(play.time_ms(now));
        if !play.is_over() {
            self.current = Some(current);
            return;
        }
        let id = current.journal.id().to_owned();
        self.finish(current.journal, log.clone());
        if play.is_ranked() && play.state() == State::Won {
            play.expect_record(self.read(move |store| best_of(&id, &store.history().entries)));
        }
    }

    /// One sync at a time serves all the moves before it.
    fn sync(&mut self, current: &mut CurrentFile) {
        if current.is_synced || self.syncing.is_running() {
            return;
        }
        let Some(file) = current.journal.syncer() else { return };
        current.is_synced = true;
        // A disk that cannot sync says so again when the game is finished.
        self.syncing = Task::start_uncancellable(&*self.host, Lane::Storage, move || {
            if let Err(error) = file.sync() {
                log::warn!("a game was not synced: {error}");
            }
        });
    }

    fn finish(&mut self, journal: Journal, log: Log) {
        self.write(move |store| finish_now(store, journal, &log));
    }

    fn abandon_others(&mut self) {
        self.saved = None;
        self.write(|store| {
            let others = store.survey().unfinished.into_iter();
            others.filter_map(|(journal, log)| finish_now(store, journal, &log)).last()
        });
    }

    fn write(&mut self, work: impl FnOnce(&Store) -> Option<store::Error> + Send + 'static) {
        let store = self.store.clone();
        self.finishing
            .push(Task::start_uncancellable(&*self.host, Lane::Storage, move || work(&store)));
    }

    pub(super) fn poll(&mut self) {
        self.syncing.poll();
        for task in &mut self.finishing {
            if let Some(Some(failure)) = task.take() {
                self.failure = Some(failure);
            }
        }
        self.finishing.retain(Task::is_running);
    }

    /// Waits until all is on the disk.
    pub(super) fn flush(&mut self) {
        self.read(|_| ()).wait(&*self.host, None);
        self.poll();
    }
}

fn finish_now(store: &Store, journal: Journal, log: &Log) -> Option<store::Error> {
    store.finish(journal, log).inspect_err(|error| log::warn!("finishing a game: {error}")).err()
}

fn best_of(id: &str, entries: &[Entry]) -> Option<Best> {
    let at = entries.iter().rposition(|entry| entry.id == id)?;
    let new = &entries[at];
    let is_rival =
        |old: &&Entry| old.rules == new.rules && old.ranked && old.outcome == Outcome::Won;
    let mut wins = entries[..at].iter().filter(is_rival);
    match wins.clone().map(|old| old.time_ms).min() {
        None => Some(Best::FirstWin),
        Some(old_ms) if new.time_ms < old_ms => Some(Best::Time(old_ms - new.time_ms)),
        Some(_) => wins.all(|old| old.speed() < new.speed()).then_some(Best::Speed),
    }
}
