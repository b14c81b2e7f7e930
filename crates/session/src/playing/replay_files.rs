//! Saving a game as a file of its own, to keep or to send.

use std::path::{Path, PathBuf};

use files::Storage;
use replay::Log;
use store::GameFile;

/// A file that could not be written, and why.
pub struct NotWritten(pub PathBuf, pub std::io::Error);

/// Writes `log` into `folder`, under `stem` or the next free name like it. A game that is there
/// already keeps its file.
pub fn save_replay(
    storage: &dyn Storage,
    folder: &Path,
    stem: &str,
    log: &Log,
) -> Result<PathBuf, NotWritten> {
    let bytes = GameFile::write(log);
    let mut path = folder.join(format!("{stem}.game"));
    for copy in 2.. {
        if !storage.exists(&path) {
            break;
        }
        if super::read_file(storage, &path).is_ok_and(|there| there == bytes) {
            return Ok(path);
        }
        path = folder.join(format!("{stem}_{copy}.game"));
    }
    match storage.replace(&path, &bytes) {
        Ok(()) => Ok(path),
        Err(error) => Err(NotWritten(path, error)),
    }
}
