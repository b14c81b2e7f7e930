//! Waiting for a file to reach the disk, as far as the disk allows.

use std::{fs::File, io};

/// Waits until what was written to `file` would survive a power cut.
///
/// Some disks cannot promise that. They have the bytes all the same, so their refusal is no error.
pub fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if error.kind() == io::ErrorKind::Unsupported => Ok(()),
        outcome => outcome,
    }
}
