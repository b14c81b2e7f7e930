//! Work that runs off the input thread.

use std::{
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use solver::{Solver, Stop};

/// A value that another thread is working out. Dropping it cancels the solver's part.
pub(crate) struct Task<T> {
    arrival: Option<Receiver<T>>,
    value: Option<T>,
    stop: Stop,
}

impl<T: Send + 'static> Task<T> {
    pub(crate) fn spawn(work: impl FnOnce(&mut Solver) -> T + Send + 'static) -> Self {
        let stop = Stop::default();
        let mut solver = Solver::until(stop.clone());
        let (mut task, job) = Self::deferred(move || work(&mut solver));
        task.stop = stop;
        thread::spawn(job);
        task
    }

    /// A task, and the job that completes it, for a thread of the caller's choice.
    pub(crate) fn deferred(
        work: impl FnOnce() -> T + Send + 'static,
    ) -> (Self, impl FnOnce() + Send) {
        let (sender, arrival) = mpsc::channel();
        (Self { arrival: Some(arrival), value: None, stop: Stop::default() }, move || {
            _ = sender.send(work())
        })
    }
}

/// No work, and no value.
impl<T> Default for Task<T> {
    fn default() -> Self {
        Self { arrival: None, value: None, stop: Stop::default() }
    }
}

impl<T> Task<T> {
    pub(crate) fn is_running(&self) -> bool {
        self.arrival.is_some()
    }

    /// True if the work has just ended.
    pub(crate) fn poll(&mut self) -> bool {
        self.wait_for(Duration::ZERO)
    }

    pub(crate) fn wait(&mut self) -> bool {
        self.wait_for(Duration::MAX)
    }

    pub(crate) fn wait_for(&mut self, patience: Duration) -> bool {
        match self.arrival.as_ref().map(|arrival| arrival.recv_timeout(patience)) {
            None | Some(Err(mpsc::RecvTimeoutError::Timeout)) => false,
            Some(ended) => {
                (self.arrival, self.value) = (None, ended.ok());
                true
            }
        }
    }

    /// The value, once a poll has seen it.
    pub(crate) fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }

    pub(crate) fn take(&mut self) -> Option<T> {
        self.poll();
        self.value.take()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}
