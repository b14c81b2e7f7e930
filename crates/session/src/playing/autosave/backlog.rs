//! Games that have ended, and are waiting for the disk and the history's lock.

use std::{
    rc::Rc,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, Sender},
    },
};

use store::{Ended, Placing, RulesKey, Store};

use super::bests::{Bests, Wins};
use crate::host::{Host, Lane, PastGames, SaveQueue, Task};

/// Enters ended games into the history. However many games wait, one job enters them all, and they
/// hold no file open.
pub(super) struct Backlog {
    host: Rc<dyn Host>,
    arrivals: Sender<Ended>,
    /// Only jobs lock the clerk, and they run one at a time.
    clerk: Arc<Mutex<Clerk>>,
    /// The clerk has the games themselves, so this holds only a reminder to enter them.
    entering: SaveQueue<(), store::Error>,
}

/// The part of the backlog that jobs work on.
struct Clerk {
    store: Store,
    arrivals: Receiver<Ended>,
    games: Vec<Ended>,
    bests: Bests,
    has_removed_leftovers: bool,
}

impl Clerk {
    fn lock(clerk: &Mutex<Self>) -> MutexGuard<'_, Self> {
        clerk.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn enter_all(&mut self) -> Result<(), store::Error> {
        if !self.has_removed_leftovers {
            self.store.remove_leftovers();
            self.has_removed_leftovers = true;
        }
        self.games.extend(self.arrivals.try_iter());
        self.store
            .enter(&mut self.games)
            .inspect_err(|error| log::warn!("finishing a game: {error}"))
    }
}

impl Backlog {
    pub(super) fn new(host: Rc<dyn Host>, store: Store) -> Self {
        let (sender, arrivals) = mpsc::channel();
        let clerk = Arc::new(Mutex::new(Clerk {
            store,
            arrivals,
            games: Vec::new(),
            bests: Bests::new(host.date_ms()),
            has_removed_leftovers: false,
        }));
        let shared = clerk.clone();
        let enter = move |_: &[()]| Clerk::lock(&shared).enter_all();
        let entering = SaveQueue::new(host.clone(), Lane::Storage, enter);
        Self { host, arrivals: sender, clerk, entering }
    }

    /// Why the latest attempt left some games out of the history, if it did.
    pub(super) fn failure(&self) -> Option<&store::Error> {
        self.entering.failure()
    }

    pub(super) fn add(&mut self, games: impl IntoIterator<Item = Ended>) {
        for game in games {
            self.arrivals.send(game).expect("the clerk lasts as long as the backlog");
            self.entering.add([()]);
        }
    }

    pub(super) fn poll(&mut self) {
        self.entering.poll();
    }

    /// Makes a last attempt to enter the games, and waits for it.
    pub(super) fn flush(&mut self) {
        self.entering.finish();
    }

    /// Starts a job that enters the waiting games, and then runs `work` on the store.
    pub(super) fn read<T: Send + 'static>(
        &self,
        games: PastGames,
        work: impl FnOnce(&Store) -> T + Send + 'static,
    ) -> Task<T> {
        self.after_entering(games, |clerk| work(&clerk.store))
    }

    pub(super) fn placing(&self, rules: RulesKey, id: String) -> Task<Option<Placing>> {
        self.after_entering(PastGames::None, move |clerk| {
            clerk.bests.placing(rules, &id, &clerk.store)
        })
    }

    pub(super) fn wins(&self) -> Task<Wins> {
        self.after_entering(PastGames::None, |clerk| clerk.bests.wins(&clerk.store))
    }

    fn after_entering<T: Send + 'static>(
        &self,
        games: PastGames,
        work: impl FnOnce(&mut Clerk) -> T + Send + 'static,
    ) -> Task<T> {
        let clerk = self.clerk.clone();
        Task::start_reading(&*self.host, Lane::Storage, games, move || {
            let mut clerk = Clerk::lock(&clerk);
            // A failure is reported, and tried again, by `entering`.
            _ = clerk.enter_all();
            work(&mut clerk)
        })
    }
}
