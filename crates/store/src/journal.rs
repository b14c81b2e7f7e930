//! The file of a game in progress. Its lock keeps other processes away.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use replay::{Act, Event, Log};
use storage::{Claim, Storage};

use crate::{
    Error, Problem,
    error::{InFile, tolerate},
    format::{self, Pen},
};

/// A game of this size has millions of moves.
pub(crate) const MAX_BYTES: u64 = 256 << 20;

/// Writes a game to its file as it is played. Dropping it leaves the game to be resumed.
pub struct Journal {
    storage: Arc<dyn Storage>,
    pub(crate) path: PathBuf,
    /// Absent until it can be made.
    file: Option<Arc<dyn Claim>>,
    pen: Pen,
    /// What the disk has yet to take. It is offered again with each move.
    unwritten: Vec<u8>,
    /// Where a torn last line starts. It is cut off before anything is added.
    torn_at: Option<u64>,
}

/// Waits for a journal to reach the disk itself, on any thread.
pub struct Syncer(Arc<dyn Claim>);

impl Syncer {
    /// Blocks until all that has been written so far would survive a power cut.
    pub fn sync(&self) -> io::Result<()> {
        self.0.sync()
    }
}

impl Journal {
    pub(crate) fn new(storage: Arc<dyn Storage>, path: PathBuf, log: &Log) -> Self {
        let mut journal = Self {
            storage,
            path,
            file: None,
            pen: Pen::default(),
            unwritten: Vec::new(),
            torn_at: None,
        };
        journal.pen.head(log, &mut journal.unwritten);
        journal
    }

    /// Takes over a game, unless another process has it.
    pub(crate) fn claim(
        storage: &Arc<dyn Storage>,
        path: &Path,
    ) -> Result<Option<(Self, Log)>, Problem> {
        let Some(file) = storage.claim(path)? else { return Ok(None) };
        check_length(file.length()?)?;
        let bytes = file.read(0, MAX_BYTES)?;
        let (mut log, pen, whole) = format::read(&bytes)?;
        let torn_at = (whole < bytes.len()).then_some(whole as u64);
        if !pen.is_sealed
            && log
                .events
                .last()
                .is_some_and(|last| last.act != Act::Pause || last.time_ms < pen.time_ms())
        {
            log.events.push(Event { time_ms: pen.time_ms(), act: Act::Pause });
        }
        let (storage, file) = (storage.clone(), Some(file.into()));
        Ok(Some((
            Self { storage, path: path.into(), file, pen, unwritten: Vec::new(), torn_at },
            log,
        )))
    }

    /// What `history` will call the game.
    pub fn id(&self) -> &str {
        self.path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    /// Writes whatever `log` has gained. Once this returns, it survives the process. After a
    /// failure, the next call catches up.
    pub fn append(&mut self, log: &Log) -> Result<(), Error> {
        self.pen.catch_up(log, &mut self.unwritten);
        self.flush().in_file(&self.path)
    }

    /// Notes the clock, at most once a second, so that a killed game comes back with its time.
    pub fn note_time(&mut self, time_ms: u64) {
        if time_ms.saturating_sub(self.pen.time_ms()) >= 1000 && self.unwritten.is_empty() {
            self.pen.timed(time_ms, "", &mut self.unwritten);
            // If this fails, the next move says so.
            tolerate(self.flush(), "noting the time in", &self.path);
        }
    }

    /// `None` until the file has been made.
    pub fn syncer(&self) -> Option<Syncer> {
        self.file.clone().map(Syncer)
    }

    pub(crate) fn is_sealed(&self) -> bool {
        self.pen.is_sealed
    }

    pub(crate) fn seal(&mut self, log: &Log) -> Result<(), Error> {
        self.pen.catch_up(log, &mut self.unwritten);
        self.pen.seal(&mut self.unwritten);
        self.flush()
            .and_then(|()| self.syncer().map_or(Ok(()), |file| file.sync()))
            .in_file(&self.path)
    }

    fn flush(&mut self) -> io::Result<()> {
        let Some(file) = &self.file else {
            self.file = Some(self.storage.create(&self.path, &self.unwritten)?.into());
            self.unwritten.clear();
            return Ok(());
        };
        if let Some(length) = self.torn_at {
            file.truncate(length)?;
            self.torn_at = None;
        }
        while !self.unwritten.is_empty() {
            let written = file.append(&self.unwritten)?;
            self.unwritten.drain(..written);
        }
        Ok(())
    }
}

pub(crate) fn check_length(length: u64) -> io::Result<()> {
    if length > MAX_BYTES {
        let message = format!("it is over the limit of {} MiB", MAX_BYTES >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(())
}
