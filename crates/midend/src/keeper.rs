//! Keeps every game. Moves are appended here, before they are drawn; whatever waits for the
//! disk or for another process is done in order on one thread.

use std::{
    sync::mpsc::{self, Sender},
    thread,
};

use engine::{Rules, State};
use replay::Log;
use store::{Entry, Journal, Outcome, Store};

use crate::{App, play::Play, task::Task, view::Tone, words::say};

/// A record that a win has broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Best {
    FirstWin,
    /// By this many milliseconds.
    Time(u64),
    Speed,
}

pub(crate) struct Keeper {
    store: Store,
    jobs: Sender<Box<dyn FnOnce() + Send>>,
    /// The level and rules of the game that "Continue" would bring back from the disk.
    pub(crate) saved: Option<(String, Rules)>,
    /// Why games are not being saved.
    pub(crate) failure: Option<store::Error>,
    /// What could not be read at the start.
    pub(crate) damage: Vec<store::Error>,
    syncing: Task<()>,
    unsynced: bool,
    finishing: Vec<Task<Option<store::Error>>>,
}

impl Keeper {
    pub(crate) fn new(store: Store) -> Self {
        let (jobs, queue) = mpsc::channel::<Box<dyn FnOnce() + Send>>();
        thread::spawn(move || queue.into_iter().for_each(|job| job()));
        let survey = store.survey();
        let saved =
            survey.unfinished.first().map(|(_, log)| (log.level.clone(), log.rules.clone()));
        let (failure, syncing, unsynced, finishing) = Default::default();
        Self { store, jobs, saved, failure, damage: survey.problems, syncing, unsynced, finishing }
    }

    /// Runs after everything that was asked for before it.
    pub(crate) fn queue<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> T + Send + 'static,
    ) -> Task<T> {
        let store = self.store.clone();
        let (task, job) = Task::deferred(move || work(&store));
        _ = self.jobs.send(Box::new(job));
        task
    }

    /// Into the history: as abandoned, if it is not over.
    pub(crate) fn finish(&mut self, journal: Journal, log: Log) {
        self.finishing.push(self.queue(move |store| finish(store, journal, &log)));
    }

    /// Waits until all is on the disk.
    pub(crate) fn flush(&mut self) {
        self.queue(|_| ()).wait();
        self.poll();
    }

    fn poll(&mut self) -> bool {
        self.syncing.poll();
        let failure = self.finishing.iter_mut().filter_map(|task| task.take()?).last();
        self.finishing.retain(Task::is_running);
        failure.map(|failure| self.failure = Some(failure)).is_some()
    }

    fn append(&mut self, play: &mut Play) {
        let Some(journal) = &mut play.journal else { return };
        if std::mem::take(&mut play.unsaved) {
            self.failure = journal.append(&play.log).err();
            self.unsynced = true;
        }
        if self.unsynced
            && !self.syncing.is_running()
            && let Some(file) = journal.syncer()
        {
            // A disk that cannot sync says so again when the game is finished.
            self.syncing = self.queue(move |_| {
                if let Err(error) = file.sync() {
                    log::warn!("a game was not synced: {error}");
                }
            });
            self.unsynced = false;
        }
    }

    /// Once the player has moved in a new game, those that earlier runs left are abandoned.
    fn abandon_others(&mut self) {
        self.saved = None;
        self.finishing.push(self.queue(|store| {
            let others = store.survey().unfinished.into_iter();
            others.filter_map(|(journal, log)| finish(store, journal, &log)).last()
        }));
    }
}

impl App {
    pub(crate) fn keep(&mut self) {
        let was_failing = self.keeper.failure.is_some();
        self.stale |= self.keeper.poll();
        if let Some(play) = &mut self.play {
            self.keeper.append(play);
            let has_moved = play.played.is_some() && play.game().state() != State::Ready;
            if has_moved && std::mem::take(&mut play.is_new) {
                self.keeper.abandon_others();
            }
            let time_ms = play.time_ms(self.now);
            play.journal.iter_mut().for_each(|journal| journal.note_time(time_ms));
            if play.is_over()
                && let Some(journal) = play.journal.take()
            {
                let (id, may_be_best) = (
                    journal.id().to_owned(),
                    play.is_ranked() && play.game().state() == State::Won,
                );
                self.keeper.finish(journal, play.log.clone());
                if may_be_best {
                    play.best =
                        self.keeper.queue(move |store| best_of(&id, &store.history().entries));
                }
            }
        }
        if !was_failing && let Some(complaint) = self.not_saving() {
            log::warn!("{complaint}");
            self.announce_trouble(complaint);
        }
    }

    pub(crate) fn journal_for(&self, log: &Log) -> Journal {
        self.keeper.store.begin(log)
    }

    pub(crate) fn not_saving(&self) -> Option<String> {
        let why = self.words().store_error(self.keeper.failure.as_ref()?);
        Some(say!(self.words(), "not-saving", why = why))
    }

    /// Brings back the latest unfinished game, paused, or says that there is none.
    pub fn resume(&mut self) -> Result<(), String> {
        self.keeper.saved = None;
        let (journal, log) = (self.keeper.store.survey().unfinished.into_iter().next())
            .ok_or_else(|| say!(self.words(), "nothing-to-resume"))?;
        let mut play = Play::new(log, journal);
        play.paused = play.game().state() == State::Playing;
        play.is_new = !play.paused;
        self.take_up(play);
        Ok(())
    }

    pub(crate) fn resume_from_menu(&mut self) {
        if let Err(nothing) = self.resume() {
            self.tell(Tone::Bad, nothing);
        }
    }
}

fn finish(store: &Store, journal: Journal, log: &Log) -> Option<store::Error> {
    store.finish(journal, log).inspect_err(|error| log::warn!("finishing a game: {error}")).err()
}

fn best_of(id: &str, entries: &[Entry]) -> Option<Best> {
    let at = entries.iter().rposition(|entry| entry.id == id)?;
    let new = &entries[at];
    let mut wins = entries[..at]
        .iter()
        .filter(|old| old.rules == new.rules && old.ranked && old.outcome == Outcome::Won);
    match wins.clone().map(|old| old.time_ms).min() {
        None => Some(Best::FirstWin),
        Some(old_ms) if new.time_ms < old_ms => Some(Best::Time(old_ms - new.time_ms)),
        Some(_) => wins.all(|old| old.speed() < new.speed()).then_some(Best::Speed),
    }
}
