//! A journal is the file of a game in progress. Its lock keeps other processes away.

use std::{
    io,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use files::{Claim, Storage};
use replay::{Act, Event, Log};

use crate::{
    Error, Problem, encoding,
    error::{InFile, tolerate},
    format::{self, CodecState},
};

/// The most bytes in a game's file, which is enough for millions of moves.
pub(crate) const MAX_BYTES: u64 = 256 << 20;

/// The file of a game in progress. No other process can take it until this is dropped.
pub struct Journal {
    storage: Arc<dyn Storage>,
    pub(crate) path: PathBuf,
    /// The file, once it has been made.
    file: Option<Arc<dyn Claim>>,
    codec: CodecState,
    /// The bytes that the disk has yet to take. They are offered again with each move.
    unwritten: Vec<u8>,
    /// The length of the file's good part, if some is bad. The rest is cut off before anything is added.
    good_length: Option<u64>,
    has_failed_to_sync: Arc<AtomicBool>,
}

/// Waits for a journal to reach the disk itself, on any thread.
pub struct Syncer {
    file: Arc<dyn Claim>,
    path: PathBuf,
    has_failed: Arc<AtomicBool>,
}

impl Syncer {
    /// Returns once what has been appended would survive a power cut.
    pub fn sync(&self) -> Result<(), Error> {
        let outcome = self.file.sync();
        if outcome.is_err() {
            self.has_failed.store(true, Ordering::Relaxed);
        }
        outcome.in_file(&self.path)
    }
}

/// A game that has been taken over.
pub(crate) struct Claimed {
    pub(crate) journal: Journal,
    pub(crate) log: Log,
    pub(crate) damage: Option<Error>,
}

impl Journal {
    pub(crate) fn new(storage: Arc<dyn Storage>, path: PathBuf, log: &Log) -> Self {
        let mut journal = Self::empty(storage, path);
        journal.codec.write_head(log, format::VERSION, &mut journal.unwritten);
        journal
    }

    fn empty(storage: Arc<dyn Storage>, path: PathBuf) -> Self {
        Self {
            storage,
            path,
            file: None,
            codec: CodecState::default(),
            unwritten: Vec::new(),
            good_length: None,
            has_failed_to_sync: Arc::default(),
        }
    }

    /// Reads a claimed file. A damaged one is copied aside, and goes on from its last good line.
    pub(crate) fn take_over(
        storage: &Arc<dyn Storage>,
        path: &Path,
        file: Box<dyn Claim>,
    ) -> Result<Claimed, Problem> {
        check_length(file.length()?)?;
        let bytes = file.read(0, MAX_BYTES)?;
        let text = encoding::as_written(&bytes);
        let format::Reading { mut log, codec, good_length, damaged_line } = format::read(&text)?;
        let is_paused = |last: &Event| last.act == Act::Pause && last.time_ms >= codec.time_ms();
        if !codec.is_sealed && !log.events.last().is_none_or(is_paused) {
            log.events.push(Event { time_ms: codec.time_ms(), act: Act::Pause });
        }

        let good = &text[..good_length];
        // Only the bytes from the first difference on have to be written again.
        let same = bytes.iter().zip(good).take_while(|(found, wanted)| found == wanted).count();
        let mut journal = Self {
            file: Some(file.into()),
            codec,
            unwritten: good[same..].to_vec(),
            good_length: (same < bytes.len()).then_some(same as u64),
            ..Self::empty(storage.clone(), path.into())
        };
        let mut damage = None;
        if let Some(line) = damaged_line {
            let copy = path.with_extension("damaged");
            storage.create(&copy, &bytes)?;
            // The damage is cut off at once, so that it is reported only once.
            tolerate(journal.flush(), "cutting the damage from", path);
            damage = Some(Error { file: copy, problem: Problem::CutShort { line } });
        }
        Ok(Claimed { journal, log, damage })
    }

    /// Returns the id that the game will have in the history.
    pub fn id(&self) -> &str {
        id_of(&self.path)
    }

    /// Writes whatever `log` has gained. Once this returns, those moves survive the process. After
    /// a failure, the next call catches up.
    pub fn append(&mut self, log: &Log) -> Result<(), Error> {
        self.codec.catch_up(log, &mut self.unwritten);
        self.flush().in_file(&self.path)
    }

    /// Notes the clock, at most once a second, so that a killed game comes back with its time.
    pub fn note_time(&mut self, time_ms: u64) {
        if time_ms.saturating_sub(self.codec.time_ms()) >= 1000 && self.unwritten.is_empty() {
            self.codec.write_timed(time_ms, "", &mut self.unwritten);
            // If this fails, the next move says so.
            tolerate(self.flush(), "noting the time in", &self.path);
        }
    }

    /// Returns a way to sync the file, or `None` until the file has been made.
    pub fn syncer(&self) -> Option<Syncer> {
        let has_failed = self.has_failed_to_sync.clone();
        Some(Syncer { file: self.file.clone()?, path: self.path.clone(), has_failed })
    }

    pub(crate) fn is_sealed(&self) -> bool {
        self.codec.is_sealed
    }

    pub(crate) fn has_failed_to_sync(&self) -> bool {
        self.has_failed_to_sync.load(Ordering::Relaxed)
    }

    /// Makes the last lines, for [`Journal::flush`] to write.
    pub(crate) fn seal(&mut self, log: &Log) {
        self.codec.catch_up(log, &mut self.unwritten);
        self.codec.seal(&mut self.unwritten);
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        let Some(file) = &self.file else {
            self.file = Some(self.storage.create(&self.path, &self.unwritten)?.into());
            self.unwritten.clear();
            return Ok(());
        };
        if let Some(length) = self.good_length {
            file.truncate(length)?;
            self.good_length = None;
        }
        while !self.unwritten.is_empty() {
            let written = file.append(&self.unwritten)?;
            self.unwritten.drain(..written);
        }
        Ok(())
    }
}

pub(crate) fn id_of(path: &Path) -> &str {
    path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}

pub(crate) fn check_length(length: u64) -> io::Result<()> {
    if length > MAX_BYTES {
        let message = format!("it is over the limit of {} MiB", MAX_BYTES >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(())
}
