//! The same calls give the same answers on a disk and in memory.

use std::{
    io::{ErrorKind, Read},
    path::Path,
    thread,
};

use lovesweeper_files::{Disk, Memory, Storage, TemporaryFile};

fn on_both(check: impl Fn(&dyn Storage, &Path)) {
    check(&Memory::default(), Path::new("home"));
    check(&Disk, tempfile::tempdir().unwrap().path());
}

fn text(storage: &dyn Storage, path: &Path) -> String {
    let mut text = String::new();
    storage.read_when_free(path).unwrap().read_to_string(&mut text).unwrap();
    text
}

#[test]
fn files_are_replaced_listed_moved_and_removed() {
    on_both(|storage, home| {
        let (first, second) = (home.join("a/one"), home.join("b/two"));
        assert_eq!(storage.list(&home.join("a")).unwrap_err().kind(), ErrorKind::NotFound);
        storage.replace(&first, b"old").unwrap();
        storage.replace(&first, b"newer").unwrap();
        assert_eq!(storage.inspect(&first).unwrap().length, 5);
        assert_eq!(storage.list(home).unwrap(), [home.join("a")]);
        assert!(storage.exists(&home.join("a")) && !storage.exists(&home.join("a/on")));

        storage.rename(&first, &second).unwrap();
        assert_eq!((storage.exists(&first), text(storage, &second).as_str()), (false, "newer"));
        storage.remove(&second).unwrap();
        assert_eq!(storage.read(&second).err().unwrap().kind(), ErrorKind::NotFound);
    });
}

#[test]
fn a_claim_keeps_others_away_and_follows_its_file() {
    on_both(|storage, home| {
        let (path, moved) = (home.join("playing/a.game"), home.join("games/a.game"));
        assert!(storage.claim(&path).unwrap().is_none());
        let claim = storage.create(&path, b"one two").unwrap();
        assert!(storage.claim(&path).unwrap().is_none());
        assert_eq!(storage.list(&home.join("playing")).unwrap(), std::slice::from_ref(&path));

        claim.truncate(4).unwrap();
        assert_eq!(claim.read(1, 2).unwrap(), b"ne");
        storage.rename(&path, &moved).unwrap();
        claim.append_all(b"three").unwrap();
        claim.sync().unwrap();
        drop(claim);
        assert_eq!(storage.claim(&moved).unwrap().unwrap().length().unwrap(), 9);
        assert_eq!(text(storage, &moved), "one three");

        for _ in 0..2 {
            storage.claim_when_free(&path).unwrap().append_all(b"x").unwrap();
        }
        assert_eq!(text(storage, &path), "xx");
    });
}

#[test]
fn in_memory_just_the_chosen_writes_fail_and_change_nothing() {
    let (memory, path) = (Memory::default(), Path::new("log"));
    let claim = memory.create(path, b"").unwrap();
    memory.fail_writes(2..4);
    let taken = [b"a", b"b", b"c", b"d"].map(|byte| claim.append(byte).is_ok());
    assert_eq!((taken, memory.writes()), ([true, false, false, true], 5));
    assert_eq!(claim.read(0, 9).unwrap(), b"ad");
}

#[test]
fn in_memory_a_file_that_is_open_cannot_be_replaced() {
    let (memory, path, other) = (Memory::default(), Path::new("one"), Path::new("other"));
    memory.replace(other, b"other").unwrap();
    let is_refused =
        || memory.replace(path, b"new").is_err() && memory.rename(other, path).is_err();

    let claim = memory.create(path, b"old").unwrap();
    assert!(is_refused());
    drop(claim);

    let reader = memory.read(path).unwrap();
    assert!(is_refused());
    drop(reader);

    assert_eq!(text(&memory, path), "old");
    memory.replace(path, b"new").unwrap();
}

#[test]
fn updates_at_the_same_moment_are_all_kept() {
    let folder = tempfile::tempdir().unwrap();
    let (disk, path): (&dyn Storage, _) = (&Disk, folder.path().join("new/tally"));
    let add_a_mark = |old: Option<&[u8]>| Ok::<_, ()>([old.unwrap_or_default(), b"x"].concat());
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| (0..10).for_each(|_| disk.update(&path, add_a_mark).unwrap().unwrap()));
        }
    });
    assert_eq!(text(disk, &path).len(), 40);
}

#[test]
fn an_update_removes_what_a_killed_process_left_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let (disk, at): (&dyn Storage, _) = (&Disk, |name| folder.path().join(name));
    let (leftover, foreign) = (at(".lovesweeper-aB3dE9.tmp"), at(".tmpaB3dE9"));
    disk.replace(&leftover, b"half").unwrap();
    disk.replace(&foreign, b"another program's").unwrap();
    let being_written = TemporaryFile::beside(&at("slow")).unwrap();

    disk.update(&at("quick"), |_| Ok::<_, ()>(Vec::new())).unwrap().unwrap();
    assert!(!disk.exists(&leftover) && disk.exists(&foreign));
    being_written.rename_to(&at("slow")).unwrap();
}
