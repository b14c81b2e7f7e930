//! A browser's worker, as a machine: one thread, no network, and files in memory.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    sync::Arc,
    time::Duration,
};

use engine::Seed;
use midend::host::{Host, Job, Lane, Network};
use storage::{Memory, Storage};
use web_time::Instant;

use crate::Machine;

pub(crate) struct BrowserHost {
    machine: Machine,
    files: Memory,
    jobs: RefCell<VecDeque<Job>>,
    is_holding_storage_jobs: Cell<bool>,
}

impl BrowserHost {
    pub(crate) fn new(machine: Machine) -> Self {
        Self {
            machine,
            files: Memory::default(),
            jobs: RefCell::default(),
            is_holding_storage_jobs: Cell::new(false),
        }
    }

    pub(crate) fn files(&self) -> &Memory {
        &self.files
    }

    pub(crate) fn hold_storage_jobs(&self, hold: bool) {
        self.is_holding_storage_jobs.set(hold);
    }

    /// False if none is ready. The solver's jobs go last, for only they can be long.
    pub(crate) fn run_a_job(&self) -> bool {
        let is_held = |job: &Job| job.lane() == Lane::Storage && self.is_holding_storage_jobs.get();
        let mut jobs = self.jobs.borrow_mut();
        let ready = jobs.iter().enumerate().filter(|(_, job)| !is_held(job));
        let next = ready.min_by_key(|(_, job)| job.lane() == Lane::Thinking).map(|(at, _)| at);
        let Some(job) = next.and_then(|at| jobs.remove(at)) else { return false };
        drop(jobs);
        job.run();
        true
    }
}

impl Host for BrowserHost {
    fn start(&self, job: Job) {
        let mut jobs = self.jobs.borrow_mut();
        jobs.retain(|job| !job.is_cancelled());
        jobs.push_back(job);
    }

    /// Nothing else can happen during a wait, so even a job that is held must run.
    fn wait(&self, _: Duration) {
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
