//! Lessons and drills, and what the player has made of them. There are no screens and no words here.

mod exercise;
mod feedback;
mod lessons;
mod losses;
mod mistakes;
mod progress;
mod sitting;

use std::rc::Rc;

use engine::{Position, State};
pub use exercise::{Exercise, Goal};
pub use feedback::{Feedback, Slip};
pub use lessons::lessons;
pub use progress::{PatternForm, Progress, Subject};
pub use sitting::{Course, Sitting, Start};
use solver::Pattern;
use store::{Entry, Note, Practice, Practised, Store};

use crate::{
    host::{Host, Lane, PastGames, SaveQueue, Task},
    playing::{Refusal, Session},
};

/// Lost games are searched only until this many mistakes may be due. Older losses wait their turn.
const MOST_DUE: usize = 20;

/// The player's progress in lessons and drills, with its reading and saving.
pub struct School {
    host: Rc<dyn Host>,
    store: Store,
    progress: Progress,
    /// Whether nothing was stored when the run began, and nothing has been begun since.
    is_unused: bool,
    reading: Task<(Practice, Vec<Entry>)>,
    searching: Task<Vec<Note>>,
    damage: Vec<store::Error>,
    saving: SaveQueue<Note, store::Error>,
    last_note_ms: u64,
    /// How many recent games there were at the last [`School::keep_up`].
    games_seen: Option<usize>,
}

impl School {
    /// Starts with no progress, which [`School::open`] reads.
    pub fn new(host: Rc<dyn Host>, store: Store) -> Self {
        let shared = store.clone();
        let write = move |notes: &[Note]| shared.add_practice(notes).map(drop);
        Self {
            is_unused: store.is_unused(),
            saving: SaveQueue::new(host.clone(), Lane::Storage, write),
            host,
            store,
            progress: Progress::default(),
            reading: Task::default(),
            searching: Task::default(),
            damage: Vec::new(),
            last_note_ms: 0,
            games_seen: None,
        }
    }

    /// Whether the player has neither begun a game nor looked at the lessons.
    pub fn is_first_run(&self, session: &Session) -> bool {
        self.is_unused && !has_begun_a_game(session) && !session.is_in_a_room()
    }

    /// Notes whether the player has begun a game, so that the game still counts after it has gone.
    pub fn follow(&mut self, session: &Session) {
        self.is_unused &= !has_begun_a_game(session);
    }

    /// Reads the progress afresh, and then looks into the games that were lost since.
    pub fn open(&mut self, session: &Session) -> Result<(), Refusal> {
        if session.is_in_a_room() {
            return Err(Refusal::InARoom);
        }
        let known = self.progress.notes().to_vec();
        let read = move |store: &Store| (losses::new_practice(store, &known), losses::all(store));
        self.reading = session.autosave().read(PastGames::None, read);
        self.is_unused = false;
        Ok(())
    }

    /// Does what [`School::open`] does for the last few days' games alone, if there are new ones.
    /// That is enough to say whether mistakes are due, and never reads the whole history.
    pub fn keep_up(&mut self, session: &Session) {
        let ledger = session.autosave().ledger();
        let count = Some(ledger.lately().len());
        if ledger.is_empty() || count == self.games_seen || self.is_searching() {
            return;
        }
        self.games_seen = count;
        let known = self.progress.notes().to_vec();
        let losses = losses::among(ledger.lately().to_vec());
        let read = move |store: &Store| (losses::new_practice(store, &known), losses);
        self.reading = session.autosave().read(PastGames::None, read);
    }

    /// How many mistakes are known to be due.
    pub fn mistakes_due(&self) -> usize {
        self.progress.due(self.date_ms()).count()
    }

    /// What the player has practised.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// What is best practised now.
    pub fn suggestion(&self) -> Subject {
        self.progress.suggestion(self.date_ms())
    }

    /// The wall clock, in milliseconds since 1970.
    pub fn date_ms(&self) -> u64 {
        self.host.date_ms()
    }

    /// What could not be read of the progress.
    pub fn damage(&self) -> &[store::Error] {
        &self.damage
    }

    /// Why the progress is not saved, if it is not.
    pub fn failure(&self) -> Option<&store::Error> {
        self.saving.failure()
    }

    /// Starts to deal a drill's position, with as much clutter as the player is ready for.
    fn deal(&self, pattern: Pattern) -> Task<Option<Position>> {
        let seed = self.host.seed();
        let clutter = self.progress.clutter(pattern);
        Task::think(&*self.host, move |solver| solver.drill(pattern, seed, clutter))
    }

    /// Takes in the results of jobs. Returns true if there were any.
    pub fn poll(&mut self) -> bool {
        let mut has_news = false;
        if let Some((practice, losses)) = self.reading.take() {
            self.damage = practice.problems;
            self.progress.add(practice.notes);
            let room = MOST_DUE.saturating_sub(self.mistakes_due());
            let losses = self.progress.to_search(losses, room);
            if !losses.is_empty() {
                let store = self.store.clone();
                self.searching =
                    Task::think_about(&*self.host, PastGames::of(&losses), move |solver| {
                        losses::search(&losses, &store, solver)
                    });
            }
            has_news = true;
        }
        if let Some(notes) = self.searching.take() {
            if !notes.is_empty() {
                self.keep(notes);
            }
            has_news = true;
        }
        self.saving.poll() || has_news
    }

    /// Whether the progress is still being read.
    pub fn is_reading(&self) -> bool {
        self.reading.is_running()
    }

    /// Whether more mistakes may yet be found.
    pub fn is_searching(&self) -> bool {
        self.is_reading() || self.searching.is_running()
    }

    /// Whether any reading, searching or saving is under way.
    pub fn is_busy(&self) -> bool {
        self.is_searching() || self.saving.is_busy()
    }

    /// Waits until all reading, searching and saving has ended, so that a dialogue's answer is
    /// complete.
    pub fn wait(&mut self) {
        while self.is_busy() {
            self.reading.wait(&*self.host, None);
            self.searching.wait(&*self.host, None);
            self.saving.wait();
            self.poll();
        }
    }

    /// Cancels any reading, and makes a last attempt to save the notes.
    pub fn close(&mut self) {
        self.reading = Task::default();
        self.searching = Task::default();
        self.saving.finish();
    }

    fn note(&mut self, what: Practised) {
        // Two notes that were alike to the millisecond would be taken for one.
        self.last_note_ms = self.date_ms().max(self.last_note_ms + 1);
        self.keep(vec![Note::new(self.last_note_ms, what)]);
    }

    fn keep(&mut self, notes: Vec<Note>) {
        self.saving.add(notes.iter().cloned());
        self.progress.add(notes);
    }
}

fn has_begun_a_game(session: &Session) -> bool {
    session.play().is_some_and(|play| play.state() != State::Ready)
        || session.autosave().saved().iter().any(|game| game.is_begun)
}
