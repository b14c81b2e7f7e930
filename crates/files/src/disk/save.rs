//! Replacing a file all at once.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use crate::{TemporaryFile, sync};

/// Writes `bytes` to `path`, making its folder if need be. A crash leaves the old file or the new
/// one. A symbolic link is followed, permissions are kept, and a read-only file is refused.
pub fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let temporary = TemporaryFile::beside(&path)?;
    let mut file = temporary.file();

    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        // A disk that has no permissions gives every file the same, and refuses to set them.
        if old.permissions() != file.metadata()?.permissions() {
            file.set_permissions(old.permissions())?;
        }
    }
    file.write_all(bytes)?;
    sync(file)?;

    // On Windows a lock keeps readers out too, so the file must not take it to its new name.
    if cfg!(windows) {
        _ = file.unlock();
    }
    temporary.rename_to(&path).map(drop)
}
