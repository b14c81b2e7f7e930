//! An import that runs while the player does other things.

use std::path::PathBuf;

use session::{
    Session,
    host::{Host, Lane, PastGames, TRY_AGAIN_AFTER, Task},
};
use store::{ImportMark, Part, Unpacker};
use web_time::Instant;

use super::{Belongings, Import, Tally, tally::Problem};

/// A job ends after so many parts or bytes, so that the saving of a move never waits long.
const PARTS_IN_A_BATCH: usize = 50;
const BYTES_IN_A_BATCH: usize = 256 << 10;

/// An import of one bundle, as a series of short jobs. Each starts only when the one before has
/// ended. If the disk refuses a game, the import waits there, and tries again every second.
#[derive(Default)]
pub(crate) struct RunningImport {
    job: Task<JobOutcome>,
    progress: Progress,
    /// The work that the disk has held up, and when to go on with it.
    held_up: Option<(Box<Work>, Instant)>,
    /// Why the latest job could not store a game.
    failure: Option<store::Error>,
}

/// How far an import has got, by the jobs that have come back.
#[derive(Clone, Copy, Default)]
pub(crate) struct Progress {
    pub(crate) percent: usize,
    pub(crate) added: usize,
}

/// What the player is to be told after a job of an import.
pub(crate) enum News {
    Progress,
    /// The file is not a bundle that can be read, and nothing was done.
    Refused(store::Error),
    Ended(Tally),
}

/// How one job of an import ended.
enum JobOutcome {
    MoreToRead(Box<Work>),
    /// The disk refused a game, which is to be tried again.
    HeldUp(Box<Work>, store::Error),
    Over(News),
}

/// The state of an import, which each job hands to the next.
struct Work {
    import: Import,
    parts: Unpacker,
    /// The mark on the disk that tells a later run if this import was cut off.
    mark: ImportMark,
    /// The game that the disk has refused.
    refused: Option<Part>,
    /// The other parts that have failed. They get a second try at the end, when the disk is known
    /// to work. Waiting for them would let a read-only settings file keep every game out.
    postponed: Vec<Part>,
}

impl RunningImport {
    pub(crate) fn start(
        belongings: Belongings,
        name: PathBuf,
        text: String,
        session: &Session,
    ) -> Self {
        let job = session.autosave().read(PastGames::All, move |store| {
            let parts = match Unpacker::new(&name, text.into_bytes()) {
                Ok(parts) => parts,
                Err(error) => return JobOutcome::Over(News::Refused(error)),
            };
            let mut import = Import::new(belongings);
            import.keep_order(parts.order_of_games());
            let mark = store.mark_import();
            let work = Work { import, parts, mark, refused: None, postponed: Vec::new() };
            JobOutcome::MoreToRead(Box::new(work))
        });
        Self { job, ..Self::default() }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.is_busy() || self.held_up.is_some()
    }

    /// Whether a job is under way. Between two attempts, there is nothing to wait for.
    pub(crate) fn is_busy(&self) -> bool {
        self.job.is_running()
    }

    pub(crate) fn failure(&self) -> Option<&store::Error> {
        self.failure.as_ref()
    }

    /// Returns `None` unless an import is running.
    pub(crate) fn progress(&self) -> Option<Progress> {
        self.is_running().then_some(self.progress)
    }

    /// Takes in a job that has come back, and starts the next.
    pub(crate) fn poll(&mut self, host: &dyn Host) -> Option<News> {
        if let Some((work, _)) = self.held_up.take_if(|(_, due)| host.now() >= *due) {
            self.start_batch(work, host);
        }
        let outcome = self.job.take()?;
        self.failure = None;
        match outcome {
            JobOutcome::MoreToRead(work) => {
                self.progress = work.progress();
                self.start_batch(work, host);
            }
            JobOutcome::HeldUp(work, error) => {
                self.progress = work.progress();
                self.held_up = Some((work, host.now() + TRY_AGAIN_AFTER));
                self.failure = Some(error);
            }
            JobOutcome::Over(news) => return Some(news),
        }
        Some(News::Progress)
    }

    fn start_batch(&mut self, work: Box<Work>, host: &dyn Host) {
        self.job = Task::start_uncancellable(host, Lane::Storage, move || work.take_batch());
    }
}

impl Work {
    fn progress(&self) -> Progress {
        let percent = self.parts.place() as u64 * 100 / self.parts.length() as u64;
        Progress { percent: percent as usize, added: self.import.tally.added }
    }

    fn take_batch(mut self: Box<Self>) -> JobOutcome {
        let end = self.parts.place() + BYTES_IN_A_BATCH;
        for _ in 0..PARTS_IN_A_BATCH {
            let next = self.refused.take().or_else(|| self.import.next_part(&mut self.parts));
            let Some(mut part) = next else { return self.finish() };
            match self.import.try_to_take(&mut part) {
                Ok(()) => {}
                Err(Problem::Store(error)) if part.is_game() => {
                    self.refused = Some(part);
                    return JobOutcome::HeldUp(self, error);
                }
                Err(_) => self.postponed.push(part),
            }
            if self.parts.place() >= end {
                break;
            }
        }
        JobOutcome::MoreToRead(self)
    }

    fn finish(mut self) -> JobOutcome {
        for part in self.postponed {
            self.import.take(part);
        }
        let tally = self.import.finish();
        self.mark.end();
        JobOutcome::Over(News::Ended(tally))
    }
}
