//! The one way in which changes wait for the disk: in order, and for as long as it takes.

use std::{mem, rc::Rc, sync::Arc, time::Duration};

use web_time::Instant;

use super::{Host, Lane, Task};

/// How long any write that has failed waits for its next attempt.
pub const TRY_AGAIN_AFTER: Duration = Duration::from_secs(1);

type Write<Change, Error, Answer> = dyn Fn(&[Change]) -> Result<Answer, Error> + Send + Sync;

/// Changes on their way to one file. A job writes all that are waiting, one job at a time, and
/// whatever fails is tried again every second.
pub struct SaveQueue<Change, Error, Answer = ()> {
    host: Rc<dyn Host>,
    lane: Lane,
    write: Arc<Write<Change, Error, Answer>>,
    being_written: Vec<Change>,
    waiting: Vec<Change>,
    attempt: Task<Result<Answer, Error>>,
    failure: Option<Failure<Error>>,
    answer: Option<Answer>,
}

struct Failure<Error> {
    error: Error,
    time: Instant,
}

impl<Change, Error, Answer> SaveQueue<Change, Error, Answer>
where
    Change: Clone + Send + 'static,
    Error: Send + 'static,
    Answer: Send + 'static,
{
    /// Makes an empty queue. After an error, `write` is given the same changes again, followed by
    /// any new ones.
    pub fn new(
        host: Rc<dyn Host>,
        lane: Lane,
        write: impl Fn(&[Change]) -> Result<Answer, Error> + Send + Sync + 'static,
    ) -> Self {
        Self {
            host,
            lane,
            write: Arc::new(write),
            being_written: Vec::new(),
            waiting: Vec::new(),
            attempt: Task::default(),
            failure: None,
            answer: None,
        }
    }

    /// Starts to write `changes` at once, or else as soon as the write under way has ended.
    pub fn add(&mut self, changes: impl IntoIterator<Item = Change>) {
        self.waiting.extend(changes);
        self.try_now();
    }

    /// Takes back the latest waiting change that `is_outdated` picks. This keeps the queue short
    /// while the disk is slow or failing.
    pub fn withdraw(&mut self, is_outdated: impl Fn(&Change) -> bool) -> Option<Change> {
        let place = self.waiting.iter().rposition(is_outdated)?;
        Some(self.waiting.remove(place))
    }

    /// The changes that are not known to be on the disk, the earliest first.
    pub fn unsaved(&self) -> impl Iterator<Item = &Change> {
        self.being_written.iter().chain(&self.waiting)
    }

    /// Why the latest attempt failed, until one succeeds.
    pub fn failure(&self) -> Option<&Error> {
        self.failure.as_ref().map(|failure| &failure.error)
    }

    /// Takes the value that the latest successful write returned.
    pub fn take_answer(&mut self) -> Option<Answer> {
        self.answer.take()
    }

    /// Whether an attempt is under way and worth waiting for. Between two attempts, or while the
    /// host's storage is stalled, there is nothing to wait for.
    pub fn is_busy(&self) -> bool {
        self.attempt.is_running() && !self.host.is_storage_stalled()
    }

    /// Takes in the end of an attempt, and starts the next if it is due. Returns true if one ended.
    pub fn poll(&mut self) -> bool {
        let outcome = self.attempt.take();
        let has_ended = outcome.is_some();
        match outcome {
            None => {}
            Some(Ok(answer)) => {
                self.being_written.clear();
                self.failure = None;
                self.answer = Some(answer);
            }
            Some(Err(error)) => {
                self.waiting.splice(..0, mem::take(&mut self.being_written));
                self.failure = Some(Failure { error, time: self.host.now() });
            }
        }

        let is_due = |failure: &Failure<_>| self.host.now() >= failure.time + TRY_AGAIN_AFTER;
        if self.failure.as_ref().is_none_or(is_due) {
            self.try_now();
        }
        has_ended
    }

    /// Starts an attempt, unless one is under way or there is nothing to write.
    pub fn try_now(&mut self) {
        if self.attempt.is_running() || self.waiting.is_empty() {
            return;
        }
        self.being_written.append(&mut self.waiting);
        let write = self.write.clone();
        let changes = self.being_written.clone();
        self.attempt = Task::start_uncancellable(&*self.host, self.lane, move || write(&changes));
    }

    /// Waits for the attempt that is under way, if one is.
    pub fn wait(&mut self) {
        self.attempt.wait(&*self.host, None);
        self.poll();
    }

    /// Makes a last attempt at whatever is unsaved, and waits for it.
    pub fn finish(&mut self) {
        self.wait();
        self.try_now();
        self.wait();
    }
}
