//! A file that is written under a temporary name, and then renamed.

use std::{
    fs::{self, File},
    io,
    path::Path,
    thread,
    time::Duration,
};

use tempfile::NamedTempFile;

const PREFIX: &str = ".lovesweeper-";
const SUFFIX: &str = ".tmp";
const RENAME_ATTEMPTS: u32 = 50;
const BETWEEN_ATTEMPTS: Duration = Duration::from_millis(10);

/// A new file, which is removed if it is dropped before it has been renamed.
///
/// The file is locked for as long as it is open. So a temporary file that can be locked was left
/// by a process that died, and is safe to remove.
pub struct TemporaryFile(NamedTempFile);

impl TemporaryFile {
    /// Makes an empty file in the folder of `path`, and makes that folder if need be.
    pub fn beside(path: &Path) -> io::Result<Self> {
        let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
        fs::create_dir_all(folder)?;

        loop {
            // The file is opened in the ordinary way, so that it gets the usual permissions.
            let mut temporary = tempfile::Builder::new()
                .prefix(PREFIX)
                .suffix(SUFFIX)
                .make_in(folder, |path| File::create_new(path))?;
            // A file system that has no locks must still be able to save.
            _ = temporary.as_file().lock();

            // Before it was locked, another process may have removed it as a leftover.
            if temporary.path().try_exists()? {
                return Ok(Self(temporary));
            }
            temporary.disable_cleanup(true);
        }
    }

    /// Returns true if `path` has a name that only such files are given.
    pub fn is_one(path: &Path) -> bool {
        let name = path.file_name().and_then(|name| name.to_str()).unwrap_or_default();
        name.starts_with(PREFIX) && name.ends_with(SUFFIX)
    }

    /// Returns the open file, for writing. Its errors do not mention the temporary name.
    pub fn file(&self) -> &File {
        self.0.as_file()
    }

    /// Puts the file in the place of whatever is at `path`, and returns it still open.
    pub fn rename_to(mut self, path: &Path) -> io::Result<File> {
        rename_when_free(self.0.path(), path)?;
        self.0.disable_cleanup(true);
        Ok(self.0.into_file())
    }
}

/// Renames a file, and on Windows waits for its target to be free.
///
/// Unlike tempfile's `persist`, `fs::rename` can replace a file that is being read on Windows. It
/// cannot on FAT or a network share, or while a virus scanner has the file, so it is tried again.
fn rename_when_free(from: &Path, to: &Path) -> io::Result<()> {
    for _ in 1..RENAME_ATTEMPTS {
        match fs::rename(from, to) {
            Err(error) if cfg!(windows) && error.kind() == io::ErrorKind::PermissionDenied => {
                thread::sleep(BETWEEN_ATTEMPTS);
            }
            outcome => return outcome,
        }
    }
    fs::rename(from, to)
}
