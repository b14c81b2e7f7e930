//! Replacing a file all at once.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

/// Writes `bytes` to `path`, making its folder if need be. A crash leaves the old file or the new
/// one. A symbolic link is followed, permissions are kept, and a read-only file is refused.
pub fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    fs::create_dir_all(folder)?;
    // Opened as an ordinary file, so that a new one gets the usual permissions.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    // Through the file itself, so that no error names the draft.
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}
