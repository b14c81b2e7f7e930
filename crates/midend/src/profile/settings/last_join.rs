//! The address and name with which the player last joined a race.
//!
//! They have a file of their own, because version 0.1.0 refuses a `settings.ron` with a field that
//! it does not know.

use std::path::Path;

use serde::Deserialize;
use storage::Storage;
use textfile::{Document, FormProblem, Text, printable, quoted};

pub(super) const FILE_NAME: &str = "last-join.ron";
const MAX_BYTES: usize = 1 << 16;
const LONGEST_ADDRESS: usize = 1000;

/// Both are empty until a race has been joined. The room code is a secret, and is not kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub(crate) struct LastJoin {
    pub(crate) address: String,
    pub(crate) name: String,
}

impl LastJoin {
    /// `None` if the file is missing or broken, which costs the player only some typing.
    pub(super) fn load(storage: &dyn Storage, path: &Path) -> Option<Self> {
        let bytes = textfile::read_bytes(storage.read(path).ok()?, MAX_BYTES).ok()?;
        let text = Text::decode(bytes).ok()?;
        let document = Document::new::<FormProblem>(FILE_NAME, text.as_str()).ok()?;
        let Self { address, name } = document.root::<_, FormProblem>().ok()?;
        Some(Self {
            address: printable(&address, LONGEST_ADDRESS),
            name: printable(&name, race::MAX_NAME_LENGTH),
        })
    }

    pub(super) fn to_ron(&self) -> String {
        format!("(address: {}, name: {})\n", quoted(&self.address), quoted(&self.name))
    }
}
