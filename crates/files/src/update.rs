//! Changing a whole file that other processes may be changing too.

use std::{
    io::{self, Read},
    path::{Path, PathBuf},
};

use crate::{Storage, TemporaryFile};

/// No file that is changed as a whole may be as large as this.
const MAX_BYTES: u64 = 32 << 20;

impl dyn Storage + '_ {
    /// Reads a file, lets `change` work out its new bytes, and replaces it. No other update of that
    /// file can come in between, so two processes never undo each other's changes.
    ///
    /// `change` is given `None` if there is no file. It must not start another update. If it
    /// refuses, nothing is written and its error is the inner one; the outer error is the disk's.
    ///
    /// ```
    /// use lovesweeper_files::{Memory, Storage};
    ///
    /// let storage: &dyn Storage = &Memory::default();
    /// let add_line = |old: Option<&[u8]>| match old {
    ///     None => Ok(b"one\n".to_vec()),
    ///     Some(_) => Err("there is a line already"),
    /// };
    /// assert!(storage.update("list.txt".as_ref(), add_line)?.is_ok());
    /// assert!(storage.update("list.txt".as_ref(), add_line)?.is_err());
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn update<Refusal>(
        &self,
        path: &Path,
        change: impl FnOnce(Option<&[u8]>) -> Result<Vec<u8>, Refusal>,
    ) -> io::Result<Result<(), Refusal>> {
        let lock = self.lock_for_update(path)?;
        let old = self.read_whole(path)?;
        let new = match change(old.as_deref()) {
            Ok(new) => new,
            Err(refusal) => return Ok(Err(refusal)),
        };
        if old.as_ref() == Some(&new) {
            return Ok(Ok(()));
        }

        self.remove_leftovers_beside(path);
        self.replace(path, &new)?;
        // The change has been made, so an error here must not lead to its being made again.
        if let Err(error) = lock.sync_folder() {
            log::warn!("syncing the folder of {}: {error}", path.display());
        }
        Ok(Ok(()))
    }

    /// Does an update of a file that exists, and first copies that file to `NAME.bak`. If that name
    /// is taken, the copy is `NAME.2.bak`, and so on. Returns the copy's path. After an error or a
    /// refusal there is no copy.
    pub fn update_with_backup<Refusal>(
        &self,
        path: &Path,
        change: impl FnOnce(&[u8]) -> Result<Vec<u8>, Refusal>,
    ) -> io::Result<Result<PathBuf, Refusal>> {
        let lock = self.lock_for_update(path)?;
        let old = self.read_whole(path)?.ok_or(io::ErrorKind::NotFound)?;
        let new = match change(&old) {
            Ok(new) => new,
            Err(refusal) => return Ok(Err(refusal)),
        };

        let backup = self.free_backup_name(path);
        self.replace(&backup, &old)?;
        // The file itself may be private, and its copy must not give it away.
        if let Err(error) = self.make_private(&backup) {
            log::warn!("making {} private: {error}", backup.display());
        }
        if let Err(error) = lock.sync_folder().and_then(|()| self.replace(path, &new)) {
            _ = self.remove(&backup);
            return Err(error);
        }
        Ok(Ok(backup))
    }

    fn free_backup_name(&self, path: &Path) -> PathBuf {
        let mut backup = path.with_added_extension("bak");
        let mut number = 1;
        while self.exists(&backup) {
            number += 1;
            backup = path.with_added_extension(format!("{number}.bak"));
        }
        backup
    }

    /// Returns all of a file that `update` keeps, or `None` if there is none.
    pub fn read_whole(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        let file = match self.read(path) {
            // A link that leads nowhere is an error, since its file may be on a disk that is away.
            Err(error) if is_absent(&error) && !self.exists(path) => return Ok(None),
            file => file?,
        };
        let mut bytes = Vec::new();
        if file.take(MAX_BYTES).read_to_end(&mut bytes)? as u64 == MAX_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        Ok(Some(bytes))
    }

    /// Removes the temporary files that killed processes have left in the folder of `path`.
    pub fn remove_leftovers_beside(&self, path: &Path) {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        self.remove_unclaimed(folder.unwrap_or(Path::new(".")), TemporaryFile::is_one);
    }

    /// Removes each file in `folder` that `is_leftover` picks, unless a running process has it. A
    /// failure loses nothing, so it is only logged.
    pub fn remove_unclaimed(&self, folder: &Path, is_leftover: impl Fn(&Path) -> bool) {
        let paths = self.list(folder).unwrap_or_default();
        for path in paths.iter().filter(|path| is_leftover(path)) {
            let Ok(Some(_claim)) = self.claim(path) else { continue };
            if let Err(error) = self.remove(path) {
                log::warn!("removing {}: {error}", path.display());
            }
        }
    }
}

/// Returns true if `error` says that there is no such file.
pub fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}
