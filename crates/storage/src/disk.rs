//! The machine's own files. A claim is a lock, which the system drops when its process dies.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use crate::{Claim, Details, Storage};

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
        textfile::save(path, bytes)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        make_folder_for(to)?;
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<Box<dyn Claim>> {
        make_folder_for(path)?;
        let draft = path.with_extension("new");
        let mut file =
            File::options().read(true).write(true).create(true).truncate(true).open(&draft)?;
        try_lock(&file, path);
        if let Err(error) = file.write_all(bytes).and_then(|()| fs::rename(&draft, path)) {
            if let Err(error) = fs::remove_file(&draft) {
                log::warn!("removing {}: {error}", draft.display());
            }
            return Err(error);
        }
        Ok(Box::new(LockedFile(file)))
    }

    fn claim(&self, path: &Path) -> io::Result<Option<Box<dyn Claim>>> {
        let file = match File::options().read(true).write(true).open(path) {
            Ok(file) => file,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            // On a read-only disk it can still be read.
            Err(error) => {
                log::warn!("opening {} for writing: {error}", path.display());
                File::open(path)?
            }
        };
        // Whoever had it a moment ago may have moved it.
        if !try_lock(&file, path) || !path.exists() {
            return Ok(None);
        }
        Ok(Some(Box::new(LockedFile(file))))
    }

    fn claim_when_free(&self, path: &Path) -> io::Result<Box<dyn Claim>> {
        make_folder_for(path)?;
        let file = File::options().read(true).append(true).create(true).open(path)?;
        do_without_lock(file.lock(), path);
        Ok(Box::new(LockedFile(file)))
    }
}

fn make_folder_for(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// False only if someone else has it.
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

fn do_without_lock(outcome: io::Result<()>, path: &Path) {
    if let Err(error) = outcome {
        log::warn!("locking {}: {error}", path.display());
    }
}

struct LockedFile(File);

impl Claim for LockedFile {
    fn length(&self) -> io::Result<u64> {
        Ok(self.0.metadata()?.len())
    }

    fn read(&self, start: u64, most: u64) -> io::Result<Vec<u8>> {
        let mut file = &self.0;
        file.seek(SeekFrom::Start(start))?;
        let mut bytes = Vec::new();
        file.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn append(&self, bytes: &[u8]) -> io::Result<usize> {
        // Not opened for appending, since on Windows such a file could not be truncated.
        let mut file = &self.0;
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
        self.0.set_len(length)
    }

    fn sync(&self) -> io::Result<()> {
        self.0.sync_data()
    }
}
