//! Waiting for a file to reach the disk, as far as the disk allows.

use std::{fs::File, io};

/// Waits until what was written to `file` would survive a power cut.
///
/// Some disks cannot promise that, such as a Mac's network shares. They have the bytes all the
/// same, so their refusal is no error.
pub fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if is_unsupported(&error) => match sync_weakly(file) {
            Err(error) if is_unsupported(&error) => Ok(()),
            outcome => outcome,
        },
        outcome => outcome,
    }
}

/// Does a plain `fsync`. On a Mac, the standard library asks for `F_FULLFSYNC`, which fewer disks
/// have.
#[cfg(unix)]
fn sync_weakly(file: &File) -> io::Result<()> {
    Ok(rustix::fs::fsync(file)?)
}

#[cfg(not(unix))]
fn sync_weakly(file: &File) -> io::Result<()> {
    file.sync_data()
}

#[cfg(unix)]
fn is_unsupported(error: &io::Error) -> bool {
    use rustix::io::Errno;

    let refusals = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::NOTTY, Errno::INVAL];
    Errno::from_io_error(error).is_some_and(|number| refusals.contains(&number))
}

#[cfg(not(unix))]
fn is_unsupported(error: &io::Error) -> bool {
    const ERROR_INVALID_FUNCTION: i32 = 1;
    const ERROR_NOT_SUPPORTED: i32 = 50;

    matches!(error.raw_os_error(), Some(ERROR_INVALID_FUNCTION | ERROR_NOT_SUPPORTED))
}
