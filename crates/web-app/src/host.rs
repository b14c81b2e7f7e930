//! The host in a browser's worker has one thread, no network, and files in memory.
//!
//! A write to those files is not saved until IndexedDB has its copy. The application says that a
//! thing is saved when the job that saves it ends, so that job's result is held back until then.
//!
//! Past games stay in IndexedDB, so a job that reads some waits until they have been fetched.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    sync::Arc,
    time::Duration,
};

use engine::Seed;
use files::{Memory, Storage};
use midend::host::{HeldResult, Host, Job, Lane, Network, PastGames};
use web_time::Instant;

use crate::Machine;

pub(crate) struct BrowserHost {
    machine: Machine,
    files: Memory,
    jobs: RefCell<VecDeque<Queued>>,
    unsaved: RefCell<Vec<UnsavedResult>>,
    is_storage_stalled: Cell<bool>,
}

struct Queued {
    job: Job,
    games: Games,
}

/// Where the past games that a job reads are.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Games {
    Stored,
    BeingFetched,
    AtHand,
}

/// The result of a job whose writes are only in memory so far.
struct UnsavedResult {
    /// The files' [revision](BrowserHost::revision) when the job ended.
    revision: usize,
    _result: HeldResult,
}

impl BrowserHost {
    pub(crate) fn new(machine: Machine) -> Self {
        Self {
            machine,
            files: Memory::default(),
            jobs: RefCell::default(),
            unsaved: RefCell::default(),
            is_storage_stalled: Cell::new(false),
        }
    }

    pub(crate) fn files(&self) -> &Memory {
        &self.files
    }

    /// Returns the games that a job is waiting for, unless they have been asked for already.
    pub(crate) fn take_wanted_games(&self) -> Option<PastGames> {
        let mut jobs = self.jobs.borrow_mut();
        let waiting = jobs.iter_mut().find(|queued| queued.games == Games::Stored)?;
        waiting.games = Games::BeingFetched;
        Some(waiting.job.reads().clone())
    }

    /// Lets the job run whose games were last asked for.
    pub(crate) fn confirm_fetched(&self) {
        let mut jobs = self.jobs.borrow_mut();
        let waiting = jobs.iter_mut().filter(|queued| queued.games == Games::BeingFetched);
        waiting.for_each(|queued| queued.games = Games::AtHand);
    }

    /// Returns a number that grows with every change to the files.
    pub(crate) fn revision(&self) -> usize {
        self.files.writes()
    }

    /// Lets the application see the results of the jobs whose writes this revision includes.
    pub(crate) fn confirm_saved(&self, revision: usize) {
        self.unsaved.borrow_mut().retain(|result| result.revision > revision);
    }

    pub(crate) fn set_storage_stalled(&self, is_stalled: bool) {
        self.is_storage_stalled.set(is_stalled);
    }

    pub(crate) fn has_unsaved_results(&self) -> bool {
        !self.unsaved.borrow().is_empty()
    }

    pub(crate) fn has_jobs(&self) -> bool {
        self.jobs.borrow().iter().any(|queued| !queued.job.is_cancelled())
    }

    pub(crate) fn has_thinking_jobs(&self) -> bool {
        let jobs = self.jobs.borrow();
        jobs.iter().any(|Queued { job, .. }| job.lane() == Lane::Thinking && !job.is_cancelled())
    }

    /// Runs one job, or returns false if none is ready. The solver's jobs go last, because only they
    /// can be long.
    pub(crate) fn run_a_job(&self) -> bool {
        let mut jobs = self.jobs.borrow_mut();
        // A job that waits for its games holds up the rest of its lane, which must run in order.
        let mut held_lanes = Vec::new();
        let ready = jobs.iter().enumerate().filter(|(_, Queued { job, games })| {
            if *games != Games::AtHand {
                held_lanes.push(job.lane());
            }
            !held_lanes.contains(&job.lane())
        });
        let next = ready.min_by_key(|(_, queued)| queued.job.lane() == Lane::Thinking);
        let next = next.map(|(at, _)| at);
        let Some(Queued { job, .. }) = next.and_then(|at| jobs.remove(at)) else { return false };
        drop(jobs);
        self.run(job);
        true
    }

    fn run(&self, job: Job) {
        if !job.is_a_save() {
            job.run();
        } else if let Some(result) = job.run_and_hold() {
            let unsaved = UnsavedResult { revision: self.revision(), _result: result };
            self.unsaved.borrow_mut().push(unsaved);
        }
    }
}

impl Host for BrowserHost {
    fn start(&self, job: Job) {
        let mut jobs = self.jobs.borrow_mut();
        jobs.retain(|queued| !queued.job.is_cancelled());
        let games = if *job.reads() == PastGames::None { Games::AtHand } else { Games::Stored };
        jobs.push_back(Queued { job, games });
    }

    /// Nothing else can happen during a wait, so whatever is being held back must go ahead.
    fn wait(&self, _: Duration) {
        self.unsaved.take();
        let first = self.jobs.borrow_mut().pop_front();
        if let Some(Queued { job, .. }) = first {
            job.run();
        }
    }

    fn now(&self) -> Instant {
        Instant::now()
    }

    fn date_ms(&self) -> u64 {
        self.machine.date_ms() as u64
    }

    fn utc_offset_seconds(&self, date_ms: u64) -> i32 {
        self.machine.utc_offset_seconds(date_ms as f64)
    }

    fn seed(&self) -> Seed {
        Seed(self.machine.seed())
    }

    fn languages(&self) -> Vec<String> {
        self.machine.languages()
    }

    fn login_name(&self) -> Option<String> {
        None
    }

    fn storage(&self) -> Arc<dyn Storage> {
        Arc::new(self.files.clone())
    }

    fn is_storage_stalled(&self) -> bool {
        self.is_storage_stalled.get()
    }

    fn opens_files(&self) -> bool {
        false
    }

    fn network(&self) -> Option<Arc<dyn Network>> {
        None
    }

    fn can_quit(&self) -> bool {
        false
    }

    fn app_address(&self) -> Option<String> {
        self.machine.address()
    }
}
