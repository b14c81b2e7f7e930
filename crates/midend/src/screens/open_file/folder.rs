//! The replays, boards and folders that are in a folder.

use std::{
    cmp::Reverse,
    io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use files::Storage;

/// The extensions of replays, and then those of boards.
const EXTENSIONS: &[&str] =
    &["game", "avf", "evf", "evfs", "mvf", "rmv", "rawvf", "mbf", "abf", "txt"];
/// The most folders that are listed, and the most files. Any other can still be opened by its name.
pub(super) const MOST_LISTED: usize = 500;

#[derive(Default)]
pub(super) struct Folder {
    pub(super) path: PathBuf,
    /// The folders within this one, sorted by name.
    pub(super) folders: Vec<PathBuf>,
    /// The files that may be games, latest first.
    pub(super) files: Vec<ListedFile>,
    /// The folder has more than is listed.
    pub(super) has_more: bool,
}

pub(super) struct ListedFile {
    pub(super) path: PathBuf,
    /// When the file was last changed, in milliseconds since 1970.
    pub(super) date_ms: u64,
}

impl Folder {
    pub(super) fn read(storage: &dyn Storage, path: &Path) -> io::Result<Self> {
        let mut folder = Self { path: path.into(), ..Self::default() };
        for item in storage.list(path)? {
            let is_hidden =
                item.file_name().is_none_or(|name| name.as_encoded_bytes().starts_with(b"."));
            if is_hidden {
                continue;
            }
            let Ok(details) = storage.inspect(&item) else { continue };
            if details.is_folder {
                folder.folders.push(item);
            } else if could_be_a_game(&item) {
                let age =
                    details.modified.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
                folder.files.push(ListedFile { path: item, date_ms: age.as_millis() as u64 });
            }
        }
        folder.folders.sort_by_key(|path| path.to_string_lossy().to_lowercase());
        folder.files.sort_by_key(|file| (Reverse(file.date_ms), file.path.clone()));
        folder.has_more = folder.folders.len().max(folder.files.len()) > MOST_LISTED;
        folder.folders.truncate(MOST_LISTED);
        folder.files.truncate(MOST_LISTED);
        Ok(folder)
    }

    pub(super) fn parent(&self) -> Option<&Path> {
        self.path.parent().filter(|parent| !parent.as_os_str().is_empty())
    }
}

fn could_be_a_game(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
        && !["history.txt", "practice.txt", "drafts.txt"].iter().any(|own| path.ends_with(own))
}
