//! A [`Storage`] in memory, for tests and for browsers.

mod changes;

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, ErrorKind, Read},
    ops::Range,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, SystemTime},
};

pub use changes::{Change, Tail};

use crate::{Claim, Details, Storage, UpdateLock};

/// Files in memory, which its clones share. Nothing here ever waits: where a disk would wait for
/// a claim to end, this gives an error.
///
/// As on Windows, a file that is open cannot be replaced.
#[derive(Clone, Debug, Default)]
pub struct Memory(Arc<Mutex<Contents>>);

#[derive(Debug, Default)]
struct Contents {
    files: BTreeMap<PathBuf, Shared>,
    writes: usize,
    /// The numbers of the writes that are to fail.
    failing: Range<usize>,
    reads: usize,
    /// The number of the read that is to fail.
    failing_read: Option<usize>,
    waits: usize,
    being_updated: BTreeSet<PathBuf>,
    /// The paths that have lost their file since changes were last taken.
    vacated: BTreeSet<PathBuf>,
    /// How many writes had been tried when changes were last taken.
    writes_taken: usize,
}

/// A file is shared with its claim, so that the claim follows it when it is renamed.
type Shared = Arc<Mutex<File>>;

#[derive(Debug, Default)]
struct File {
    bytes: Vec<u8>,
    /// The number of the write that last changed the file.
    written: usize,
    is_claimed: bool,
    readers: usize,
    /// How many of the file's first bytes a copy has, by the changes that have been taken.
    copied: usize,
    /// The file has changed since changes were last taken.
    has_changed: bool,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Memory {
    /// Returns how many writes have been tried. Any call that changes or syncs a file is one.
    pub fn writes(&self) -> usize {
        lock(&self.0).writes
    }

    /// Makes the writes with these numbers fail as on a full disk, counted as [`Memory::writes`] is.
    pub fn fail_writes(&self, numbers: Range<usize>) {
        lock(&self.0).failing = numbers;
    }

    /// Returns how many reads have been tried. Any call that can fail and is not a write is one, a
    /// claim included.
    pub fn reads(&self) -> usize {
        lock(&self.0).reads
    }

    /// Makes the read with this number fail, counted as [`Memory::reads`] is.
    pub fn fail_read(&self, number: Option<usize>) {
        lock(&self.0).failing_read = number;
    }

    /// Returns how many calls have been made that, on a disk, could have waited.
    pub fn waits(&self) -> usize {
        lock(&self.0).waits
    }

    /// Counts a write, and returns its number unless it is to fail.
    fn begin_write(&self) -> io::Result<usize> {
        let mut contents = lock(&self.0);
        let number = contents.writes;
        contents.writes += 1;
        if contents.failing.contains(&number) {
            Err(ErrorKind::StorageFull.into())
        } else {
            Ok(number)
        }
    }

    fn begin_read(&self) -> io::Result<()> {
        let mut contents = lock(&self.0);
        let fails = contents.failing_read == Some(contents.reads);
        contents.reads += 1;
        if fails { Err(io::Error::other("the read failed")) } else { Ok(()) }
    }

    fn count_wait(&self) {
        lock(&self.0).waits += 1;
    }

    fn find(&self, path: &Path) -> io::Result<Shared> {
        lock(&self.0).files.get(path).cloned().ok_or_else(|| ErrorKind::NotFound.into())
    }

    fn check_is_replaceable(&self, path: &Path) -> io::Result<()> {
        let Ok(file) = self.find(path) else { return Ok(()) };
        let file = lock(&file);
        if file.is_claimed || file.readers > 0 {
            return Err(ErrorKind::PermissionDenied.into());
        }
        Ok(())
    }

    fn put(&self, path: &Path, bytes: &[u8]) -> io::Result<Shared> {
        self.check_is_replaceable(path)?;
        let written = self.begin_write()?;
        let file = File { bytes: bytes.into(), written, has_changed: true, ..File::default() };
        let file = Arc::new(Mutex::new(file));
        lock(&self.0).files.insert(path.into(), file.clone());
        Ok(file)
    }

    fn take(&self, path: &Path) -> io::Result<Shared> {
        self.begin_write()?;
        let mut contents = lock(&self.0);
        let file = contents.files.remove(path).ok_or(ErrorKind::NotFound)?;
        contents.vacated.insert(path.into());
        Ok(file)
    }

    fn claim_file(&self, file: Shared) -> io::Result<Box<dyn Claim>> {
        if std::mem::replace(&mut lock(&file).is_claimed, true) {
            return Err(ErrorKind::WouldBlock.into());
        }
        Ok(Box::new(ClaimedFile { memory: self.clone(), file }))
    }
}

impl Storage for Memory {
    fn exists(&self, path: &Path) -> bool {
        let contents = lock(&self.0);
        let mut from_here = contents.files.range(path.to_owned()..);
        from_here.next().is_some_and(|(file, _)| file.starts_with(path))
    }

    fn inspect(&self, path: &Path) -> io::Result<Details> {
        self.begin_read()?;
        if self.find(path).is_err() && self.exists(path) {
            return Ok(Details { length: 0, modified: SystemTime::UNIX_EPOCH, is_folder: true });
        }
        let file = self.find(path)?;
        let file = lock(&file);
        let modified = SystemTime::UNIX_EPOCH + Duration::from_secs(file.written as u64);
        Ok(Details { length: file.bytes.len() as u64, modified, is_folder: false })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.begin_read()?;
        let contents = lock(&self.0);
        let inside = contents.files.range(folder.to_owned()..);
        let names = inside.map_while(|(file, _)| file.strip_prefix(folder).ok()?.iter().next());
        let mut paths: Vec<PathBuf> = names.map(|name| folder.join(name)).collect();
        paths.dedup();
        if paths.is_empty() { Err(ErrorKind::NotFound.into()) } else { Ok(paths) }
    }

    fn read(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        self.begin_read()?;
        Ok(Box::new(Reader::new(self.find(path)?)))
    }

    fn read_when_free(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        self.count_wait();
        let _claim = self.claim_file(self.find(path)?)?;
        self.read(path)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.count_wait();
        self.put(path, bytes).map(drop)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.check_is_replaceable(to)?;
        let file = self.take(from)?;
        lock(&file).note_change(0);
        lock(&self.0).files.insert(to.into(), file);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.take(path).map(drop)
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<Box<dyn Claim>> {
        self.claim_file(self.put(path, bytes)?)
    }

    fn claim(&self, path: &Path) -> io::Result<Option<Box<dyn Claim>>> {
        self.begin_read()?;
        Ok(self.find(path).and_then(|file| self.claim_file(file)).ok())
    }

    fn claim_when_free(&self, path: &Path) -> io::Result<Box<dyn Claim>> {
        self.begin_read()?;
        self.count_wait();
        self.claim_file(self.find(path).or_else(|_| self.put(path, b""))?)
    }

    fn lock_for_update(&self, path: &Path) -> io::Result<Box<dyn UpdateLock>> {
        self.begin_read()?;
        self.count_wait();
        if !lock(&self.0).being_updated.insert(path.into()) {
            return Err(ErrorKind::WouldBlock.into());
        }
        Ok(Box::new(LockedPath { memory: self.clone(), path: path.into() }))
    }
}

/// A file that is open for reading.
struct Reader {
    file: Shared,
    /// How many bytes have been read.
    done: usize,
}

impl Reader {
    fn new(file: Shared) -> Self {
        lock(&file).readers += 1;
        Self { file, done: 0 }
    }
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = lock(&self.file).bytes.get(self.done..).unwrap_or_default().read(buffer)?;
        self.done += count;
        Ok(count)
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        lock(&self.file).readers -= 1;
    }
}

struct LockedPath {
    memory: Memory,
    path: PathBuf,
}

impl UpdateLock for LockedPath {
    fn sync_folder(&self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for LockedPath {
    fn drop(&mut self) {
        lock(&self.memory.0).being_updated.remove(&self.path);
    }
}

struct ClaimedFile {
    memory: Memory,
    file: Shared,
}

impl ClaimedFile {
    fn change(&self, change: impl FnOnce(&mut Vec<u8>)) -> io::Result<()> {
        let number = self.memory.begin_write()?;
        let mut file = lock(&self.file);
        file.written = number;
        change(&mut file.bytes);
        let length = file.bytes.len();
        file.note_change(length);
        Ok(())
    }
}

impl Claim for ClaimedFile {
    fn length(&self) -> io::Result<u64> {
        self.memory.begin_read()?;
        Ok(lock(&self.file).bytes.len() as u64)
    }

    fn read(&self, start: u64, most: u64) -> io::Result<Vec<u8>> {
        self.memory.begin_read()?;
        let file = lock(&self.file);
        let rest = file.bytes.get(start as usize..).unwrap_or_default();
        Ok(rest[..most.min(rest.len() as u64) as usize].to_vec())
    }

    fn append(&self, bytes: &[u8]) -> io::Result<usize> {
        self.change(|file| file.extend(bytes))?;
        Ok(bytes.len())
    }

    fn truncate(&self, length: u64) -> io::Result<()> {
        self.change(|file| file.truncate(length as usize))
    }

    fn sync(&self) -> io::Result<()> {
        self.memory.count_wait();
        self.memory.begin_write().map(drop)
    }
}

impl Drop for ClaimedFile {
    fn drop(&mut self) {
        lock(&self.file).is_claimed = false;
    }
}
