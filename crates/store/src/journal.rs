//! The file of a game in progress. Its lock keeps other processes away.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use replay::{Act, Event, Log};

use crate::{
    Error, Problem,
    error::{InFile, tolerate},
    format::{self, Pen},
};

/// A game of this size has millions of moves.
const MAX_BYTES: u64 = 256 << 20;

pub struct Journal {
    pub(crate) path: PathBuf,
    /// Absent until it can be made.
    file: Option<Arc<File>>,
    pen: Pen,
    /// What the disk has yet to take. It is offered again with each move.
    unwritten: Vec<u8>,
}

/// Waits for a journal to reach the disk itself, on any thread.
pub struct Syncer(Arc<File>);

impl Syncer {
    pub fn sync(&self) -> io::Result<()> {
        self.0.sync_data()
    }
}

impl Journal {
    pub(crate) fn new(path: PathBuf, log: &Log) -> Self {
        let mut journal = Self { path, file: None, pen: Pen::default(), unwritten: Vec::new() };
        journal.pen.head(log, &mut journal.unwritten);
        journal
    }

    /// Takes over a game, unless another process has it.
    pub(crate) fn claim(path: &Path) -> Result<Option<(Self, Log)>, Problem> {
        let file = match File::options().read(true).write(true).open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            // On a read-only disk the game can still be played on.
            Err(error) => {
                log::warn!("opening {} for writing: {error}", path.display());
                File::open(path)?
            }
            Ok(file) => file,
        };
        // Whoever had it a moment ago may have finished it.
        if !lock(&file) || !path.exists() {
            return Ok(None);
        }
        let bytes = read_all(&file)?;
        let (mut log, pen, whole) = format::read(&bytes)?;
        if whole < bytes.len() {
            tolerate(file.set_len(whole as u64), "cutting a torn line from", path);
            io::Seek::seek(&mut &file, io::SeekFrom::Start(whole as u64))?;
        }
        if !pen.is_sealed
            && log
                .events
                .last()
                .is_some_and(|last| last.act != Act::Pause || last.time_ms < pen.time_ms())
        {
            log.events.push(Event { time_ms: pen.time_ms(), act: Act::Pause });
        }
        Ok(Some((
            Self { path: path.into(), file: Some(Arc::new(file)), pen, unwritten: Vec::new() },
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
        let Some(mut file) = self.file.as_deref() else { return self.create() };
        while !self.unwritten.is_empty() {
            match file.write(&self.unwritten) {
                Ok(0) => return Err(io::ErrorKind::WriteZero.into()),
                Ok(written) => _ = self.unwritten.drain(..written),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// The file gets its name only once it is locked and has its header.
    fn create(&mut self) -> io::Result<()> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let draft = self.path.with_extension("new");
        let mut file = File::create(&draft)?;
        lock(&file);
        let made = file.write_all(&self.unwritten).and_then(|()| fs::rename(&draft, &self.path));
        made.inspect_err(|_| tolerate(fs::remove_file(&draft), "removing", &draft))?;
        (self.file, self.unwritten) = (Some(Arc::new(file)), Vec::new());
        Ok(())
    }
}

/// Never waits. Where the file system has no locks, games are still kept.
fn lock(file: &File) -> bool {
    match file.try_lock() {
        Ok(()) => true,
        Err(TryLockError::WouldBlock) => false,
        Err(TryLockError::Error(error)) => {
            log::warn!("locking a game: {error}");
            true
        }
    }
}

pub(crate) fn read_all(file: &File) -> io::Result<Vec<u8>> {
    let length = file.metadata()?.len();
    if length > MAX_BYTES {
        let message = format!("it is over the limit of {} MiB", MAX_BYTES >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(MAX_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}
