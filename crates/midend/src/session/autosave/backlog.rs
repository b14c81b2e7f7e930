//! Games that have ended, and are waiting for the disk and the history's lock.

use std::{
    collections::HashMap,
    rc::Rc,
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Receiver, Sender},
    },
};

use store::{Ended, RulesKey, Store};

use super::bests::{Bests, Placing, TimedWin};
use crate::host::{Host, Lane, Task};

/// However many games wait, they are one job, and hold no file open.
pub(super) struct Backlog {
    host: Rc<dyn Host>,
    arrivals: Sender<Ended>,
    /// Only jobs lock it, and they run one at a time.
    clerk: Arc<Mutex<Clerk>>,
    entering: Task<Result<(), store::Error>>,
    failure: Option<store::Error>,
}

struct Clerk {
    store: Store,
    arrivals: Receiver<Ended>,
    games: Vec<Ended>,
    bests: Bests,
}

impl Clerk {
    fn enter_all(&mut self) -> Result<(), store::Error> {
        self.games.extend(self.arrivals.try_iter());
        self.store
            .enter(&mut self.games)
            .inspect_err(|error| log::warn!("finishing a game: {error}"))
    }
}

impl Backlog {
    pub(super) fn new(host: Rc<dyn Host>, store: Store) -> Self {
        let (sender, arrivals) = mpsc::channel();
        let clerk = Clerk { store, arrivals, games: Vec::new(), bests: Bests::default() };
        let clerk = Arc::new(Mutex::new(clerk));
        Self { host, arrivals: sender, clerk, entering: Task::default(), failure: None }
    }

    /// Why the latest attempt left some games out.
    pub(super) fn failure(&self) -> Option<&store::Error> {
        self.failure.as_ref()
    }

    pub(super) fn add(&mut self, games: impl IntoIterator<Item = Ended>) {
        for game in games {
            self.arrivals.send(game).expect("the clerk lasts as long as the backlog");
            self.start_entering();
        }
    }

    pub(super) fn try_again(&mut self) {
        if self.failure.is_some() && !self.entering.is_running() {
            self.start_entering();
        }
    }

    pub(super) fn poll(&mut self) {
        if let Some(outcome) = self.entering.take() {
            self.failure = outcome.err();
        }
    }

    /// Makes a last attempt, and waits for it.
    pub(super) fn flush(&mut self) {
        self.start_entering();
        self.entering.wait(&*self.host, None);
        self.poll();
    }

    /// Looks at the store, once every game that has ended is in it.
    pub(super) fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> T + Send + 'static,
    ) -> Task<T> {
        self.after_entering(|clerk, _| work(&clerk.store))
    }

    pub(super) fn placing(&self, rules: RulesKey, win: TimedWin) -> Task<Option<Placing>> {
        self.after_entering(move |clerk, _| clerk.bests.placing(rules, &win, &clerk.store))
    }

    pub(super) fn fastest(&self) -> Task<HashMap<RulesKey, TimedWin>> {
        self.after_entering(|clerk, _| clerk.bests.fastest(&clerk.store))
    }

    /// The job that this replaces, if it has not begun, leaves its games to this one.
    fn start_entering(&mut self) {
        self.entering = self.after_entering(|_, outcome| outcome);
    }

    fn after_entering<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Clerk, Result<(), store::Error>) -> T + Send + 'static,
    ) -> Task<T> {
        let clerk = self.clerk.clone();
        Task::start(&*self.host, Lane::Storage, move || {
            let mut clerk = clerk.lock().unwrap_or_else(PoisonError::into_inner);
            let outcome = clerk.enter_all();
            work(&mut clerk, outcome)
        })
    }
}
