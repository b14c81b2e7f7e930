//! The secret with which this player gets a seat in a race back, even after a crash.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use files::Storage;
use race::SeatKey;

const FILE_NAME: &str = "seat-key.txt";
const TITLE: &str = "lovesweeper seat key";
const VERSION: u32 = 1;
const MOST_BYTES: u64 = 1024;

/// The file that holds the seat key. It has a title line that ends in its version, and then the key
/// in hexadecimal.
pub struct SeatKeyFile {
    storage: Arc<dyn Storage>,
    path: PathBuf,
}

enum Contents {
    Key(SeatKey),
    FromNewerVersion,
    EmptyOrDamaged,
}

impl SeatKeyFile {
    /// Names the file in `data_folder`, without reading it yet.
    pub fn new(storage: Arc<dyn Storage>, data_folder: &Path) -> Self {
        Self { storage, path: data_folder.join(FILE_NAME) }
    }

    /// Returns the stored key. If there is none, `spare` is returned, and stored if it can be: a full
    /// disk is no reason to miss a race. This may wait.
    pub(super) fn key_or(&self, spare: SeatKey) -> SeatKey {
        self.read_or_store(spare).unwrap_or_else(|error| {
            log::warn!("the seat key was not kept: {error}");
            spare
        })
    }

    fn read_or_store(&self, spare: SeatKey) -> io::Result<SeatKey> {
        // The claim makes two copies of the game that start together agree on one key.
        let file = self.storage.claim_when_free(&self.path)?;
        match parse(&String::from_utf8_lossy(&file.read(0, MOST_BYTES)?)) {
            Contents::Key(key) => Ok(key),
            Contents::FromNewerVersion => Ok(spare),
            Contents::EmptyOrDamaged => {
                // Some disks have no permissions, and the key is still worth keeping there.
                if let Err(error) = self.storage.make_private(&self.path) {
                    log::warn!("the seat key is not private: {error}");
                }
                file.truncate(0)?;
                file.append_all(format!("{TITLE} {VERSION}\n{:032x}\n", spare.0).as_bytes())?;
                file.sync()?;
                Ok(spare)
            }
        }
    }
}

fn parse(text: &str) -> Contents {
    let mut words = text.strip_prefix(TITLE).unwrap_or_default().split_whitespace();
    let version = words.next().and_then(|word| word.parse::<u32>().ok());
    let digits = words.next().filter(|digits| digits.len() == 32);
    match (version, digits.and_then(|digits| u128::from_str_radix(digits, 16).ok())) {
        (Some(version), _) if version > VERSION => Contents::FromNewerVersion,
        (Some(VERSION), Some(key)) => Contents::Key(SeatKey(key)),
        _ => Contents::EmptyOrDamaged,
    }
}

#[cfg(test)]
mod tests {
    use files::Memory;

    use super::*;

    const SPARE: SeatKey = SeatKey(7);
    const WITH_SPARE: &str = "lovesweeper seat key 1\n00000000000000000000000000000007\n";

    #[track_caller]
    fn check(before: &str, key: SeatKey, after: &str) {
        let file = SeatKeyFile::new(Arc::new(Memory::default()), Path::new("home"));
        file.storage.replace(&file.path, before.as_bytes()).unwrap();
        assert_eq!(file.key_or(SPARE).0, key.0);
        assert_eq!(io::read_to_string(file.storage.read(&file.path).unwrap()).unwrap(), after);
    }

    #[test]
    fn version_1_opens() {
        let text = "lovesweeper seat key 1\n0123456789abcdef0123456789abcdef\n";
        check(text, SeatKey(0x0123456789abcdef0123456789abcdef), text);
    }

    #[test]
    fn a_damaged_file_is_replaced_and_a_newer_one_is_left_alone() {
        for damaged in ["", "lovesweeper seat key 1\n0123", "\0\0\0"] {
            check(damaged, SPARE, WITH_SPARE);
        }
        let newer = "lovesweeper seat key 2\nsomething else\n";
        check(newer, SPARE, newer);
    }
}
