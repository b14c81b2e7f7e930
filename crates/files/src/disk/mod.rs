//! The machine's own files. A claim is a lock, which the system drops when its process dies.

mod save;
mod sync;
mod temporary;

use std::{
    fs::{self, File, TryLockError},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    sync::OnceLock,
};

pub use save::save;
pub use sync::sync;
pub use temporary::TemporaryFile;

use crate::{Claim, Details, Storage, UpdateLock};

/// The machine's own files. Where the file system has no locks, every claim succeeds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Disk;

impl Storage for Disk {
    fn exists(&self, path: &Path) -> bool {
        fs::symlink_metadata(path).is_ok()
    }

    fn inspect(&self, path: &Path) -> io::Result<Details> {
        let metadata = fs::metadata(path)?;
        Ok(Details {
            length: metadata.len(),
            modified: metadata.modified()?,
            is_folder: metadata.is_dir(),
        })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        // One entry that cannot be read must not hide the rest.
        let warn = |error: &io::Error| log::warn!("listing {}: {error}", folder.display());
        let entries = fs::read_dir(folder)?.filter_map(|entry| entry.inspect_err(warn).ok());
        Ok(entries.map(|entry| entry.path()).collect())
    }

    fn read(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(path)?))
    }

    fn read_when_free(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        let file = File::open(path)?;
        do_without_lock(file.lock_shared(), path);
        Ok(Box::new(file))
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        save(path, bytes)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        make_folder_for(to)?;
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    #[cfg(unix)]
    fn make_private(&self, path: &Path) -> io::Result<()> {
        use std::os::unix::fs::PermissionsExt;

        fs::set_permissions(path, fs::Permissions::from_mode(0o600))
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<Box<dyn Claim>> {
        let temporary = TemporaryFile::beside(path)?;
        temporary.file().write_all(bytes)?;
        Ok(Box::new(LockedFile::Writable(temporary.rename_to(path)?)))
    }

    fn claim(&self, path: &Path) -> io::Result<Option<Box<dyn Claim>>> {
        let file = match for_writing().open(path) {
            Ok(file) => LockedFile::Writable(file),
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            Err(error) => {
                log::warn!("opening {} for writing: {error}", path.display());
                let file = File::open(path)?;
                LockedFile::ReadOnly { file, path: path.into(), reopened: OnceLock::new() }
            }
        };
        // Whoever had the file a moment ago may have moved it.
        if !try_lock(file.handle(), path) || !path.exists() {
            return Ok(None);
        }
        Ok(Some(Box::new(file)))
    }

    fn claim_when_free(&self, path: &Path) -> io::Result<Box<dyn Claim>> {
        make_folder_for(path)?;
        let file = for_writing().create(true).truncate(false).open(path)?;
        do_without_lock(file.lock(), path);
        Ok(Box::new(LockedFile::Writable(file)))
    }

    fn lock_for_update(&self, path: &Path) -> io::Result<Box<dyn UpdateLock>> {
        // Two links to one file must lead to one lock.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
        fs::create_dir_all(folder)?;
        let file = open_to_lock(folder)?;
        do_without_lock(file.lock(), folder);
        Ok(Box::new(LockedFolder(file)))
    }
}

/// Returns options for reading and writing. No file is opened for appending, because Windows could
/// not then truncate it.
fn for_writing() -> fs::OpenOptions {
    let mut options = File::options();
    options.read(true).write(true);
    options
}

fn make_folder_for(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// Returns false only if another process holds the lock.
fn try_lock(file: &File, path: &Path) -> bool {
    match file.try_lock() {
        Ok(()) => true,
        Err(TryLockError::WouldBlock) => false,
        Err(TryLockError::Error(error)) => {
            do_without_lock(Err(error), path);
            true
        }
    }
}

/// Logs a failure to lock, which is no error, since some file systems have no locks.
fn do_without_lock(outcome: io::Result<()>, path: &Path) {
    if let Err(error) = outcome {
        log::warn!("locking {}: {error}", path.display());
    }
}

/// Opens the folder itself, so that locking it leaves no file behind in it.
#[cfg(not(windows))]
fn open_to_lock(folder: &Path) -> io::Result<File> {
    File::open(folder)
}

/// Opens a hidden file that stands for the folder, since Windows cannot lock a folder.
#[cfg(windows)]
fn open_to_lock(folder: &Path) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_ATTRIBUTE_HIDDEN: u32 = 2;

    let path = folder.join(".lovesweeper-lock");
    for_writing().create(true).truncate(false).attributes(FILE_ATTRIBUTE_HIDDEN).open(path)
}

struct LockedFolder(File);

impl UpdateLock for LockedFolder {
    fn sync_folder(&self) -> io::Result<()> {
        sync(&self.0)
    }
}

enum LockedFile {
    Writable(File),
    /// The file could only be read when it was claimed. Each write tries to open it again, because
    /// the player may have made the disk writable since.
    ReadOnly {
        file: File,
        path: PathBuf,
        reopened: OnceLock<File>,
    },
}

impl LockedFile {
    fn handle(&self) -> &File {
        match self {
            Self::Writable(file) => file,
            Self::ReadOnly { file, reopened, .. } => reopened.get().unwrap_or(file),
        }
    }

    fn writable_handle(&self) -> io::Result<&File> {
        if let Self::ReadOnly { file, path, reopened } = self
            && reopened.get().is_none()
        {
            let writable = for_writing().open(path)?;
            // On Windows, only the handle that holds the lock may write.
            if cfg!(windows) {
                do_without_lock(file.unlock(), path);
                if !try_lock(&writable, path) {
                    return Err(io::ErrorKind::WouldBlock.into());
                }
            }
            return Ok(reopened.get_or_init(|| writable));
        }
        Ok(self.handle())
    }
}

impl Claim for LockedFile {
    fn length(&self) -> io::Result<u64> {
        Ok(self.handle().metadata()?.len())
    }

    fn read(&self, start: u64, most: u64) -> io::Result<Vec<u8>> {
        let mut file = self.handle();
        file.seek(SeekFrom::Start(start))?;
        let mut bytes = Vec::new();
        file.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn append(&self, bytes: &[u8]) -> io::Result<usize> {
        let mut file = self.writable_handle()?;
        file.seek(SeekFrom::End(0))?;
        loop {
            match file.write(bytes) {
                Ok(0) if !bytes.is_empty() => return Err(io::ErrorKind::WriteZero.into()),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                outcome => return outcome,
            }
        }
    }

    fn truncate(&self, length: u64) -> io::Result<()> {
        self.writable_handle()?.set_len(length)
    }

    fn sync(&self) -> io::Result<()> {
        sync(self.handle())
    }
}
