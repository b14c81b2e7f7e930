//! If IndexedDB opens late, what the player has done meanwhile is merged into the stored files.
//!
//! Games have names of their own, and so stay where they are. The stored levels, settings, drafts
//! and practice displace this visit's, which are then imported as if from another device.

use std::{path::Path, rc::Rc};

use files::Storage;
use midend::{
    Belongings, Import,
    host::{Host, MemoryHost},
};

use crate::home;

/// The files of this visit that stored ones have displaced.
#[derive(Default)]
pub(crate) struct Visit {
    device: Rc<MemoryHost>,
}

impl Visit {
    pub(crate) fn set_aside(&self, path: &Path, bytes: &[u8]) {
        self.device.files().replace(path, bytes).expect("nothing else uses these files");
    }

    /// Imports this visit's files into `host`. That also adds this visit's games to the stored index.
    pub(crate) fn merge_into(self, host: Rc<dyn Host>) {
        let bundle = belongings(self.device).pack(None);
        let mut import = Import::new(belongings(host));
        import.take_bundle(Path::new("this visit"), bundle.text.into_bytes(), |_| {});
        import.finish();
    }
}

fn belongings(host: Rc<dyn Host>) -> Belongings {
    Belongings::new(&home::profile(host), &home::shelf())
}
