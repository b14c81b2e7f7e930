//! The address and name with which the player last joined a race.
//!
//! The two have a file of their own, so that joining a race never rewrites `settings.ron`.

use std::{io, path::Path};

use files::{Document, FormProblem, Storage, Text, printable, quoted};
use serde::Deserialize;

pub(super) const FILE_NAME: &str = "last-join.ron";
const VERSION: u32 = 1;
const MAX_BYTES: usize = 1 << 16;
const LONGEST_ADDRESS: usize = 1000;

/// What the player last typed to join a race. Both fields are empty until then. The room code is a
/// secret, and is not kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LastJoin {
    pub(crate) address: String,
    pub(crate) name: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Stored {
    version: u32,
    address: String,
    name: String,
}

impl Stored {
    fn read(bytes: &[u8]) -> Option<Self> {
        let text = files::read_bytes(bytes, MAX_BYTES).and_then(Text::decode).ok()?;
        let document = Document::new::<FormProblem>(FILE_NAME, text.as_str()).ok()?;
        document.root::<_, FormProblem>().ok()
    }
}

impl LastJoin {
    /// Returns `None` if the file is missing, broken or from a newer release, which costs the
    /// player only some typing.
    pub(super) fn load(storage: &dyn Storage, path: &Path) -> Option<Self> {
        let bytes = storage.read_whole(path).ok().flatten()?;
        let stored = Stored::read(&bytes).filter(|stored| stored.version <= VERSION)?;
        Some(Self {
            address: printable(&stored.address, LONGEST_ADDRESS),
            name: printable(&stored.name, race::MAX_NAME_LENGTH),
        })
    }

    /// Writes the file, unless the one that is there is from a newer release.
    pub(super) fn save(&self, storage: &dyn Storage, path: &Path) -> io::Result<()> {
        let (address, name) = (quoted(&self.address), quoted(&self.name));
        let text = format!("(version: {VERSION}, address: {address}, name: {name})\n");
        let is_newer =
            |old: &[u8]| Stored::read(old).is_some_and(|stored| stored.version > VERSION);
        let outcome = storage.update(path, |old| match old {
            Some(old) if is_newer(old) => Err("it is newer"),
            _ => Ok(text.into_bytes()),
        });
        outcome.map(drop)
    }
}

#[cfg(test)]
mod tests {
    use files::Memory;

    use super::*;

    #[test]
    fn version_1_opens_and_a_newer_file_is_left_alone() {
        let (storage, path) = (Memory::default(), Path::new(FILE_NAME));
        storage.replace(path, br#"(version: 1, address: "10.0.0.2", name: "Ada")"#).unwrap();
        let last = LastJoin::load(&storage, path).unwrap();
        assert_eq!((&*last.address, &*last.name), ("10.0.0.2", "Ada"));

        let newer = r#"(version: 2, name: "Ada", colour: 3)"#;
        storage.replace(path, newer.as_bytes()).unwrap();
        assert_eq!(LastJoin::load(&storage, path), None);
        last.save(&storage, path).unwrap();
        assert_eq!(io::read_to_string(storage.read(path).unwrap()).unwrap(), newer);
    }
}
