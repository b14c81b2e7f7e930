//! On Linux an export is written to a file that has no name until it is whole, so that a kill leaves
//! nothing behind.

use std::{
    fs::{self, File},
    io::{self, Write},
    os::fd::AsRawFd,
    path::Path,
};

use rustix::fs::{AtFlags, CWD, Mode, OFlags};

/// Saves as [`files::save`] does, but through an unnamed file. Returns false, having changed nothing,
/// if that is not possible: not every file system has such files.
pub(super) fn save(path: &Path, bytes: &[u8]) -> io::Result<bool> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let Some(folder) = path.parent() else { return Ok(false) };
    let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
    let Ok(file) = rustix::fs::open(folder, flags, Mode::from_raw_mode(0o666)) else {
        return Ok(false);
    };
    let mut file = File::from(file);

    if let Ok(old) = fs::metadata(&path)
        && (old.permissions().readonly() || file.set_permissions(old.permissions()).is_err())
    {
        return Ok(false);
    }
    file.write_all(bytes)?;
    files::sync(&file)?;

    let unnamed = format!("/proc/self/fd/{}", file.as_raw_fd());
    let link_as =
        |name: &Path| rustix::fs::linkat(CWD, &unnamed, CWD, name, AtFlags::SYMLINK_FOLLOW);
    if link_as(&path).is_ok() {
        return Ok(true);
    }
    // A link cannot replace a file, so for an instant the new one has another name.
    let temporary = folder.join(format!(".lovesweeper-{}.tmp", std::process::id()));
    if link_as(&temporary).is_err() {
        return Ok(false);
    }
    fs::rename(&temporary, &path).inspect_err(|_| _ = fs::remove_file(&temporary))?;
    Ok(true)
}
