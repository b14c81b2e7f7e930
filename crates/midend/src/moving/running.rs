//! An import that runs while the player does other things.

use std::path::PathBuf;

use store::Unpacker;

use super::{Belongings, Import, Tally};
use crate::{
    host::{Host, Lane, Task},
    session::Session,
};

/// A job ends after so many parts or bytes, so that the saving of a move never waits long.
const PARTS_IN_A_BATCH: usize = 50;
const BYTES_IN_A_BATCH: usize = 256 << 10;

/// An import of one bundle, as a run of short jobs. The next starts only when the last is back.
#[derive(Default)]
pub(crate) struct RunningImport {
    job: Task<Stage>,
    progress: Progress,
}

/// How far an import has got, by the jobs that have come back.
#[derive(Clone, Copy, Default)]
pub(crate) struct Progress {
    pub(crate) percent: usize,
    pub(crate) added: usize,
}

/// What a job of an import has come back with.
pub(crate) enum News {
    Progress,
    /// The file is not a bundle that can be read, and nothing was done.
    Refused(store::Error),
    Ended {
        tally: Tally,
        is_complete: bool,
    },
}

enum Stage {
    Reading(Box<Work>),
    Over(News),
}

struct Work {
    import: Import,
    parts: Unpacker,
}

impl RunningImport {
    pub(crate) fn start(
        belongings: Belongings,
        name: PathBuf,
        text: String,
        session: &Session,
    ) -> Self {
        let job = session.autosave().read(move |_| match Unpacker::new(&name, text.into_bytes()) {
            Ok(parts) => Stage::Reading(Box::new(Work { import: Import::new(belongings), parts })),
            Err(error) => Stage::Over(News::Refused(error)),
        });
        Self { job, progress: Progress::default() }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.job.is_running()
    }

    /// `None` unless an import is running.
    pub(crate) fn progress(&self) -> Option<Progress> {
        self.is_running().then_some(self.progress)
    }

    /// Takes in a job that has come back, and starts the next.
    pub(crate) fn poll(&mut self, host: &dyn Host) -> Option<News> {
        match self.job.take()? {
            Stage::Reading(work) => {
                self.progress = work.progress();
                self.job =
                    Task::start_uncancellable(host, Lane::Storage, move || work.take_batch());
                Some(News::Progress)
            }
            Stage::Over(news) => Some(news),
        }
    }
}

impl Work {
    fn progress(&self) -> Progress {
        let percent = self.parts.place() as u64 * 100 / self.parts.length() as u64;
        Progress { percent: percent as usize, added: self.import.tally.added }
    }

    fn take_batch(mut self: Box<Self>) -> Stage {
        let end = self.parts.place() + BYTES_IN_A_BATCH;
        for _ in 0..PARTS_IN_A_BATCH {
            if !self.import.take_next(&mut self.parts) {
                let is_complete = !self.import.has_stopped();
                return Stage::Over(News::Ended { tally: self.import.finish(), is_complete });
            }
            if self.parts.place() >= end {
                break;
            }
        }
        Stage::Reading(self)
    }
}
