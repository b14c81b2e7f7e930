//! A mark shows that an import was cut off, by a reload, a second tab or a kill.

use std::path::PathBuf;

use files::Claim;

use crate::{Store, error::tolerate};

/// The mark is an empty file, which is there from the start of an import until its end.
const FILE_NAME: &str = "import-under-way";

/// Says that an import is running. If this is dropped before it is ended, the import was cut off.
pub struct ImportMark {
    store: Store,
    _claim: Option<Box<dyn Claim>>,
}

impl ImportMark {
    /// Removes the mark, once the import has taken all of its file.
    pub fn end(self) {
        let store = self.store.clone();
        drop(self);
        store.forget_cut_off_import();
    }
}

impl Store {
    /// Marks the start of an import. On a disk that refuses the mark, the import goes on without it.
    pub fn mark_import(&self) -> ImportMark {
        ImportMark {
            store: self.clone(),
            _claim: self.storage.create(&self.import_mark(), b"").ok(),
        }
    }

    /// Returns whether an import began, and neither ended nor is still running.
    pub fn has_cut_off_import(&self) -> bool {
        let mark = self.import_mark();
        self.storage.exists(&mark) && matches!(self.storage.claim(&mark), Ok(Some(_)))
    }

    /// Removes the mark of an import that was cut off, once the player has been told.
    pub fn forget_cut_off_import(&self) {
        if self.has_cut_off_import() {
            let mark = self.import_mark();
            tolerate(self.storage.remove(&mark), "removing", &mark);
        }
    }

    fn import_mark(&self) -> PathBuf {
        self.history_file().with_file_name(FILE_NAME)
    }
}
