//! A few threads that share a queue of jobs.
#![expect(clippy::disallowed_methods)]

use std::{
    collections::VecDeque,
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, mpsc::SyncSender},
    thread,
};

use super::Job;

/// A pool of threads, which are started as they are needed. Once the pool is dropped, its threads
/// end when the queue is empty.
pub(super) struct Workers {
    most: usize,
    shared: Arc<Shared>,
}

struct Shared {
    /// This lock is never held while a job runs.
    queue: Mutex<Queue>,
    has_changed: Condvar,
    job_ended: SyncSender<()>,
}

#[derive(Default)]
struct Queue {
    jobs: VecDeque<Job>,
    threads: usize,
    idle: usize,
    is_closed: bool,
}

impl Workers {
    pub(super) fn new(most: usize, job_ended: SyncSender<()>) -> Self {
        let shared = Shared { queue: Mutex::default(), has_changed: Condvar::new(), job_ended };
        Self { most, shared: Arc::new(shared) }
    }

    pub(super) fn start(&self, job: Job) {
        let mut queue = self.shared.queue();
        queue.jobs.retain(|job| !job.is_cancelled());
        queue.jobs.push_back(job);
        if queue.jobs.len() > queue.idle && queue.threads < self.most {
            queue.threads += 1;
            let shared = self.shared.clone();
            thread::spawn(move || shared.work());
        }
        self.shared.has_changed.notify_one();
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.shared.queue().is_closed = true;
        self.shared.has_changed.notify_all();
    }
}

impl Shared {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self) {
        while let Some(job) = self.next_job() {
            // A panic has been reported by now, and must not cost the jobs behind it their thread.
            _ = panic::catch_unwind(AssertUnwindSafe(|| job.run()));
            _ = self.job_ended.try_send(());
        }
    }

    fn next_job(&self) -> Option<Job> {
        let mut queue = self.queue();
        queue.idle += 1;
        while queue.jobs.is_empty() && !queue.is_closed {
            queue = self.has_changed.wait(queue).unwrap_or_else(PoisonError::into_inner);
        }
        queue.idle -= 1;
        queue.jobs.pop_front()
    }
}
