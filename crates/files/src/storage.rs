//! The few things that lovesweeper does to files, so that they can be done to something else.

use std::{
    fmt::Debug,
    io::{self, Read},
    panic::RefUnwindSafe,
    path::{Path, PathBuf},
    time::SystemTime,
};

/// Files, which other processes may share. Folders are made as they are needed.
///
/// Only the methods that say so may wait for another process, or for the disk itself.
pub trait Storage: Debug + Send + Sync + RefUnwindSafe {
    /// Returns true if anything has this name, even a link that leads nowhere.
    fn exists(&self, path: &Path) -> bool;

    /// Returns a file's length and age.
    fn inspect(&self, path: &Path) -> io::Result<Details>;

    /// Returns the paths of what is in a folder, in no order.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// Opens a file for reading.
    fn read(&self, path: &Path) -> io::Result<Box<dyn Read>>;

    /// Opens a file for reading once nobody has a claim on it, and lets nobody have one meanwhile.
    /// This may wait.
    fn read_when_free(&self, path: &Path) -> io::Result<Box<dyn Read>>;

    /// Writes a whole file, and waits for the disk. A crash leaves the old file or the new one.
    ///
    /// Windows may refuse to replace a file that is open, so drop its readers and claims first.
    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Moves a file, even one that is claimed.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Removes a file.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Lets no other user of the machine open a file, where the system has such permissions.
    fn make_private(&self, _path: &Path) -> io::Result<()> {
        Ok(())
    }

    /// Makes a file, which nobody sees until it is claimed and has these first bytes.
    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<Box<dyn Claim>>;

    /// Claims a file. Returns `None` if the file has gone, or someone else has it.
    fn claim(&self, path: &Path) -> io::Result<Option<Box<dyn Claim>>>;

    /// Waits to claim a file, and makes it if need be.
    fn claim_when_free(&self, path: &Path) -> io::Result<Box<dyn Claim>>;

    /// Waits until no other process is updating this file. Call `update`, which takes this lock.
    fn lock_for_update(&self, path: &Path) -> io::Result<Box<dyn UpdateLock>>;
}

/// Keeps other processes from updating a file, until it is dropped or its process dies.
///
/// An update replaces its file, so a [`Claim`] on the file itself would not do.
pub trait UpdateLock {
    /// Waits until the replacing of the file would survive a power cut.
    fn sync_folder(&self) -> io::Result<()>;
}

/// A file that only its holder may write, until this is dropped or its process dies.
pub trait Claim: Send + Sync + RefUnwindSafe {
    /// Returns how many bytes the file has.
    fn length(&self) -> io::Result<u64>;

    /// Reads up to `most` bytes, from `start` on.
    fn read(&self, start: u64, most: u64) -> io::Result<Vec<u8>>;

    /// Adds bytes to the file's end, and returns how many were taken. Those then survive the
    /// process.
    fn append(&self, bytes: &[u8]) -> io::Result<usize>;

    /// Drops all but the file's first `length` bytes.
    fn truncate(&self, length: u64) -> io::Result<()>;

    /// Waits until what was written would survive a power cut.
    fn sync(&self) -> io::Result<()>;

    /// Adds all of `bytes`. After an error, some of them may have been taken.
    fn append_all(&self, mut bytes: &[u8]) -> io::Result<()> {
        while !bytes.is_empty() {
            bytes = &bytes[self.append(bytes)?..];
        }
        Ok(())
    }
}

/// What is known of a file without reading it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Details {
    /// The file's length in bytes.
    pub length: u64,
    /// When the file was last written.
    pub modified: SystemTime,
    /// The path is a folder, which can be listed but not read.
    pub is_folder: bool,
}
