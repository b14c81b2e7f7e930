//! Work that runs off the input path.

use std::{
    sync::{Arc, Mutex, PoisonError, Weak},
    time::Duration,
};

use solver::{Solver, Stop};

use super::{Host, PastGames};

/// The kinds of work. One kind is never held up by another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// The solver's work.
    Thinking,
    /// Work on games and the history, which may mean waiting for another process. These jobs must
    /// run one at a time, in the order in which they were started.
    Storage,
    /// Work on the settings and the levels. These jobs too must run one at a time, in order.
    Profile,
    /// Waiting for something that may be slow to answer: a peer, a name lookup, or a file that the
    /// player named.
    Waiting,
}

/// A piece of work, for a [`Host`] to run.
pub struct Job {
    lane: Lane,
    reads: PastGames,
    /// This dangles once nobody wants the result. It is `None` if the work must be done anyway.
    wanted: Option<Weak<()>>,
    work: Box<dyn FnOnce() -> HeldResult + Send>,
}

/// The result of a job that has run. The job seems to be running still, until this is dropped.
pub struct HeldResult {
    /// A task takes its result only once nothing else shares it.
    _shared: Arc<dyn Send + Sync>,
}

impl Job {
    /// Which kind of work the job is.
    pub fn lane(&self) -> Lane {
        self.lane
    }

    /// The past games whose files the job reads.
    pub fn reads(&self) -> &PastGames {
        &self.reads
    }

    /// Whether the job's task has been dropped, so that nobody wants the result.
    pub fn is_cancelled(&self) -> bool {
        self.wanted.as_ref().is_some_and(|wanted| wanted.strong_count() == 0)
    }

    /// Whether the job saves something, and so can never be cancelled. Other jobs write only to
    /// tidy up.
    pub fn is_a_save(&self) -> bool {
        self.wanted.is_none()
    }

    /// Does the work, unless it is cancelled.
    pub fn run(self) {
        drop(self.run_and_hold());
    }

    /// Does the work, unless it is cancelled, and lets the host decide when the result is seen. A
    /// host whose files reach the disk later holds it until then, so that nothing is said to be
    /// saved before it is.
    pub fn run_and_hold(self) -> Option<HeldResult> {
        (!self.is_cancelled()).then(self.work)
    }
}

/// A value that a job is working out. Dropping the task cancels the job.
pub struct Task<T> {
    running: Option<Running<T>>,
    value: Option<T>,
}

struct Running<T> {
    /// The slot for the result, which the job shares until it ends. A channel for each type would
    /// compile to much more code.
    result: Arc<Mutex<Option<T>>>,
    stop: Stop,
    _wanted: Arc<()>,
}

impl<T> Drop for Running<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

impl<T: Send + 'static> Task<T> {
    /// Has the host do `work` in the background.
    pub fn start(host: &dyn Host, lane: Lane, work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::start_reading(host, lane, PastGames::None, work)
    }

    /// Does what [`Task::start`] does, for work that reads the files of some past games.
    pub fn start_reading(
        host: &dyn Host,
        lane: Lane,
        reads: PastGames,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Self {
        let (task, job) = Self::with_job(lane, Stop::default(), work);
        host.start(Job { reads, ..job });
        task
    }

    /// Starts work that is done even if the task is dropped, as a write must be. Every save must
    /// start here, because only then does a browser hold its result until the files are stored.
    pub fn start_uncancellable(
        host: &dyn Host,
        lane: Lane,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Self {
        let (task, job) = Self::with_job(lane, Stop::default(), work);
        host.start(Job { wanted: None, ..job });
        task
    }

    /// Starts work for the solver, which gives up as soon as the task is dropped.
    pub fn think(host: &dyn Host, work: impl FnOnce(&mut Solver) -> T + Send + 'static) -> Self {
        Self::think_about(host, PastGames::None, work)
    }

    /// Does what [`Task::think`] does, for work that reads the files of some past games.
    pub fn think_about(
        host: &dyn Host,
        reads: PastGames,
        work: impl FnOnce(&mut Solver) -> T + Send + 'static,
    ) -> Self {
        let stop = Stop::default();
        let signal = stop.clone();
        let (task, job) =
            Self::with_job(Lane::Thinking, stop, move || work(&mut Solver::until(signal)));
        host.start(Job { reads, ..job });
        task
    }

    fn with_job(lane: Lane, stop: Stop, work: impl FnOnce() -> T + Send + 'static) -> (Self, Job) {
        let result = Arc::new(Mutex::new(None));
        let slot = result.clone();
        let wanted = Arc::new(());
        let job = Job {
            lane,
            reads: PastGames::None,
            wanted: Some(Arc::downgrade(&wanted)),
            work: Box::new(move || {
                let value = work();
                *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(value);
                HeldResult { _shared: slot }
            }),
        };
        (Self { running: Some(Running { result, stop, _wanted: wanted }), value: None }, job)
    }
}

/// The default task has no work and no value.
impl<T> Default for Task<T> {
    fn default() -> Self {
        Self { running: None, value: None }
    }
}

impl<T> Task<T> {
    /// Whether the work is under way. This stays true until a poll has seen the work end.
    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Returns true if the work has just ended.
    pub fn poll(&mut self) -> bool {
        let Some(running) = &mut self.running else { return false };
        let Some(result) = Arc::get_mut(&mut running.result) else { return false };
        match result.get_mut().unwrap_or_else(PoisonError::into_inner).take() {
            None => log::error!("a job ended with no result"),
            Some(value) => self.value = Some(value),
        }
        self.running = None;
        true
    }

    /// Waits for the work to end, but for no longer than `patience`, if that is given.
    pub fn wait(&mut self, host: &dyn Host, patience: Option<Duration>) {
        let deadline = patience.map(|patience| host.now() + patience);
        while !self.poll() && self.is_running() {
            let left = match deadline {
                Some(deadline) => deadline.saturating_duration_since(host.now()),
                None => Duration::from_secs(1),
            };
            if left.is_zero() {
                return;
            }
            host.wait(left);
        }
    }

    /// The value, once a poll has seen it.
    pub fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }

    /// Polls, and takes the value if it is ready.
    pub fn take(&mut self) -> Option<T> {
        self.poll();
        self.value.take()
    }
}

#[test]
fn a_held_result_is_seen_only_once_it_is_let_go() {
    let (mut task, job) = Task::with_job(Lane::Storage, Stop::default(), || "saved");
    let held = job.run_and_hold();
    assert_eq!(task.take(), None);
    assert!(task.is_running());

    drop(held);
    assert_eq!(task.take(), Some("saved"));
}
