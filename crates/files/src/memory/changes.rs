//! Keeping a copy of files in memory, and bringing it back.

use std::{
    mem,
    path::PathBuf,
    sync::{Arc, Mutex},
};

use super::{File, Memory, lock};

/// What a copy of a [`Memory`] must do to catch up with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// The copy must take a file's new end.
    Written(Tail),
    /// The copy must drop the file of this path, if it has one.
    Removed(PathBuf),
}

/// All of a file from some point on, which replaces whatever the file had from there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tail {
    /// The file's path.
    pub path: PathBuf,
    /// How many bytes of the file come before the tail.
    pub start: usize,
    /// The rest of the file.
    pub bytes: Vec<u8>,
    /// The number of the write that last changed the file. Files' ages are told by these numbers.
    pub written: usize,
}

impl File {
    /// Records a change that left at most the file's first `same` bytes as they were.
    pub(super) fn note_change(&mut self, same: usize) {
        self.copied = self.copied.min(same);
        self.has_changed = true;
    }
}

impl Memory {
    /// Returns what has changed since this was last called. A file's first change gives the whole
    /// file, even if it was restored, so that a copy's tails do not pile up from one run to the
    /// next.
    pub fn take_changes(&self) -> Vec<Change> {
        let mut contents = lock(&self.0);
        if contents.writes_taken == contents.writes {
            return Vec::new();
        }
        contents.writes_taken = contents.writes;

        let vacated = mem::take(&mut contents.vacated);
        let mut changes: Vec<Change> = vacated.into_iter().map(Change::Removed).collect();
        for (path, file) in &contents.files {
            let mut file = lock(file);
            if file.has_changed {
                changes.push(Change::Written(Tail {
                    path: path.clone(),
                    start: file.copied,
                    bytes: file.bytes[file.copied..].to_vec(),
                    written: file.written,
                }));
                file.copied = file.bytes.len();
                file.has_changed = false;
            }
        }
        changes
    }

    /// Brings back a tail that was taken earlier, which does not count as a change. Give a file's
    /// tails in the order of their starts: one that would leave a gap is ignored.
    ///
    /// A copy may be restored after files have been written here. The copy's file then wins, even
    /// over a removal, and the bytes that it displaces are returned.
    pub fn restore(&self, tail: Tail) -> Option<Vec<u8>> {
        let mut contents = lock(&self.0);
        contents.writes = contents.writes.max(tail.written.saturating_add(1));
        if tail.start == 0 {
            contents.vacated.remove(&tail.path);
            let file = File { bytes: tail.bytes, written: tail.written, ..File::default() };
            let displaced = contents.files.insert(tail.path, Arc::new(Mutex::new(file)))?;
            return Some(lock(&displaced).bytes.clone());
        }

        let mut file = lock(contents.files.get(&tail.path)?);
        if tail.start <= file.bytes.len() {
            file.bytes.truncate(tail.start);
            file.bytes.extend(tail.bytes);
            file.written = tail.written;
        }
        None
    }

    /// Makes the files whose changes have yet to be taken newer than all others, in their order.
    /// Without this, files that were written before a copy was restored would seem older than it.
    pub fn renew_changed_files(&self) {
        let mut contents = lock(&self.0);
        let changed = contents.files.values().filter(|file| lock(file).has_changed);
        let mut changed = Vec::from_iter(changed.cloned());
        changed.sort_by_cached_key(|file| lock(file).written);
        for file in changed {
            lock(&file).written = contents.writes;
            contents.writes += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{io, path::Path};

    use super::*;
    use crate::Storage;

    fn describe(changes: Vec<Change>) -> Vec<String> {
        let describe = |change| match change {
            Change::Removed(path) => format!("{} gone", path.display()),
            Change::Written(Tail { path, start, bytes, .. }) => {
                format!("{} {start} {}", path.display(), bytes.escape_ascii())
            }
        };
        changes.into_iter().map(describe).collect()
    }

    fn tail(path: &str, start: usize, text: &str, written: usize) -> Tail {
        Tail { path: path.into(), start, bytes: text.into(), written }
    }

    #[test]
    fn changes_hold_only_what_a_copy_lacks() -> io::Result<()> {
        let memory = Memory::default();
        let file = memory.create(Path::new("a"), b"one")?;
        assert_eq!(describe(memory.take_changes()), ["a 0 one"]);
        assert_eq!(memory.take_changes(), []);

        file.append_all(b"two")?;
        assert_eq!(describe(memory.take_changes()), ["a 3 two"]);

        file.truncate(2)?;
        file.append_all(b"ward")?;
        assert_eq!(describe(memory.take_changes()), ["a 2 ward"]);

        memory.rename(Path::new("a"), Path::new("b"))?;
        file.append_all(b"s")?;
        assert_eq!(describe(memory.take_changes()), ["a gone", "b 0 onwards"]);
        Ok(())
    }

    #[test]
    fn restored_files_keep_their_bytes_and_ages_and_are_no_change() -> io::Result<()> {
        let memory = Memory::default();
        memory.restore(tail("a", 0, "one", 5));
        memory.restore(tail("a", 2, "ward", 9));
        memory.restore(tail("a", 40, "after a gap", 10));
        memory.restore(tail("b", 0, "older", 7));
        assert_eq!(memory.take_changes(), []);

        memory.replace(Path::new("c"), b"new")?;
        let age = |name| memory.inspect(Path::new(name)).map(|file| file.modified);
        assert!(age("b")? < age("a")? && age("a")? < age("c")?);

        memory.claim_when_free(Path::new("a"))?.append_all(b"s")?;
        assert_eq!(describe(memory.take_changes()), ["a 0 onwards", "c 0 new"]);
        Ok(())
    }

    #[test]
    fn a_copy_that_comes_late_is_neither_overwritten_nor_newer() -> io::Result<()> {
        let memory = Memory::default();
        for name in ["second", "both", "removed", "first", "second"] {
            memory.replace(Path::new(name), b"new")?;
        }
        memory.remove(Path::new("removed"))?;

        assert_eq!(memory.restore(tail("both", 0, "old", 70)), Some(b"new".into()));
        assert_eq!(memory.restore(tail("removed", 0, "old", 80)), None);
        memory.renew_changed_files();

        let age = |name| memory.inspect(Path::new(name)).map(|file| file.modified);
        assert!(age("removed")? < age("first")? && age("first")? < age("second")?);
        assert_eq!(describe(memory.take_changes()), ["first 0 new", "second 0 new"]);
        Ok(())
    }
}
