//! The host in a browser's worker has one thread, no network, and files in memory.
//!
//! A write to those files is not saved until IndexedDB has its copy. The application says that a
//! thing is saved when the job that saves it ends, so that job's result is held back until then.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    sync::Arc,
    time::Duration,
};

use engine::Seed;
use files::{Memory, Storage};
use midend::host::{HeldResult, Host, Job, Lane, Network};
use web_time::Instant;

use crate::Machine;

pub(crate) struct BrowserHost {
    machine: Machine,
    files: Memory,
    jobs: RefCell<VecDeque<Job>>,
    is_holding_storage_jobs: Cell<bool>,
    unsaved: RefCell<Vec<UnsavedResult>>,
    is_storage_stalled: Cell<bool>,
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
            is_holding_storage_jobs: Cell::new(false),
            unsaved: RefCell::default(),
            is_storage_stalled: Cell::new(false),
        }
    }

    pub(crate) fn files(&self) -> &Memory {
        &self.files
    }

    pub(crate) fn hold_storage_jobs(&self, hold: bool) {
        self.is_holding_storage_jobs.set(hold);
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
        self.jobs.borrow().iter().any(|job| !job.is_cancelled())
    }

    /// Runs one job, or returns false if none is ready. The solver's jobs go last, because only they
    /// can be long.
    pub(crate) fn run_a_job(&self) -> bool {
        let is_held = |job: &Job| job.lane() == Lane::Storage && self.is_holding_storage_jobs.get();
        let mut jobs = self.jobs.borrow_mut();
        let ready = jobs.iter().enumerate().filter(|(_, job)| !is_held(job));
        let next = ready.min_by_key(|(_, job)| job.lane() == Lane::Thinking).map(|(at, _)| at);
        let Some(job) = next.and_then(|at| jobs.remove(at)) else { return false };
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
        jobs.retain(|job| !job.is_cancelled());
        jobs.push_back(job);
    }

    /// Nothing else can happen during a wait, so whatever is being held back must go ahead.
    fn wait(&self, _: Duration) {
        self.unsaved.take();
        let job = self.jobs.borrow_mut().pop_front();
        if let Some(job) = job {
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
