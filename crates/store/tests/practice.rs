//! The notes of what has been practised.

use std::fs;

use lovesweeper_store::{Note, Practice, Practised, Problem, Store};
use tempfile::TempDir;

const VERSION_1: &str = include_str!("fixtures/practice-1/practice.txt");
const VERSION_2: &str = include_str!("fixtures/practice-2/practice.txt");

fn store_with(bytes: impl AsRef<[u8]>) -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(Practice::FILE_NAME), bytes).unwrap();
    let store = Store::at(folder.path());
    (folder, store)
}

fn file_in(folder: &TempDir) -> String {
    fs::read_to_string(folder.path().join(Practice::FILE_NAME)).unwrap()
}

fn lesson(name: &str) -> Note {
    Note::new(7, Practised::Lesson(name.into()))
}

#[test]
fn practice_of_version_2_is_read_and_written_alike() {
    let (_old_folder, old) = store_with(VERSION_2);
    let notes = old.practice().notes;
    let drill = Practised::Drill { pattern: "1-2".into(), right: true, time_ms: 4200 };
    assert_eq!(notes[1], Note::new(1_800_000_060_000, drill));

    let (folder, new) = store_with("");
    assert!(new.is_unused());
    assert_eq!(new.add_practice(&notes[..2]).unwrap(), 2);
    assert_eq!(new.add_practice(&notes).unwrap(), 4);
    assert_eq!(file_in(&folder), VERSION_2.replace('\r', ""));
    assert!(!new.is_unused());
}

#[test]
fn practice_of_version_1_keeps_every_note_when_it_is_added_to() {
    let notes = Practice::read("practice.txt".as_ref(), VERSION_2.as_bytes()).notes;
    let (folder, store) = store_with(VERSION_1);
    assert_eq!(store.practice().notes, notes[..4]);
    assert_eq!(store.add_practice(&notes).unwrap(), 2);
    assert_eq!(file_in(&folder), VERSION_2);
}

#[test]
fn damage_to_practice_costs_only_its_line() {
    let (_folder, store) = store_with(&VERSION_1[..VERSION_1.len() - 9]);
    store.add_practice(&[lesson("holes")]).unwrap();
    let practice = store.practice();
    assert_eq!((practice.notes.len(), practice.problems.len()), (4, 1));
    assert!(matches!(practice.problems[0].problem, Problem::Damaged { line: 5 }));
}

#[test]
fn practice_that_an_editor_saved_as_utf16_can_be_added_to() {
    let marked = format!("\u{feff}{VERSION_1}");
    let units = marked.encode_utf16().flat_map(u16::to_le_bytes);
    let (_folder, store) = store_with(Vec::from_iter(units));
    store.add_practice(&[lesson("holes")]).unwrap();
    assert_eq!(store.practice().notes.len(), 5);
}

#[test]
fn newer_practice_is_left_as_it_is() {
    let newer = VERSION_1.replace("practice 1", "practice 3");
    let (folder, store) = store_with(&newer);
    assert!(matches!(store.practice().problems[0].problem, Problem::Newer));
    assert!(matches!(store.add_practice(&[lesson("holes")]).unwrap_err().problem, Problem::Newer));
    assert_eq!(file_in(&folder), newer);
}

#[test]
fn practice_stops_at_its_limit() {
    let (_folder, store) = store_with(VERSION_1);
    assert!(store.add_practice(&[lesson(&"x".repeat(Practice::MAX_BYTES))]).is_err());
    assert_eq!(store.practice().notes.len(), 4);
}
