//! The drafts of levels.

use std::{io::read_to_string, path::Path, sync::Arc};

use files::Memory;
use lovesweeper_store::{Draft, DraftChange, Problem, Store};

const FILE: &str = "drafts.txt";
const VERSION_1: &str = include_str!("fixtures/drafts-1/drafts.txt");

fn store_with(text: &str) -> Store {
    let store = Store::on(Arc::new(Memory::default()), "");
    store.storage().replace(Path::new(FILE), text.as_bytes()).unwrap();
    store
}

fn file_of(store: &Store) -> String {
    read_to_string(store.storage().read(Path::new(FILE)).unwrap()).unwrap()
}

fn draft(text: &str) -> Draft {
    Draft::Levels { original: String::new(), text: text.into() }
}

fn change(old: Option<&str>, new: &str) -> DraftChange {
    DraftChange { old: old.map(draft), new: Some(draft(new)) }
}

#[test]
fn drafts_of_version_1_are_read_and_written_alike() {
    let drafts = store_with(VERSION_1).drafts().unwrap();
    assert!(matches!(&drafts[1], Draft::Form { values, .. } if values.name == "Lunch"));

    let store = store_with("");
    for draft in drafts {
        store.change_drafts(&[DraftChange { old: None, new: Some(draft) }]).unwrap();
    }
    assert_eq!(file_of(&store), VERSION_1);
}

#[test]
fn two_drafts_that_grew_from_one_are_both_kept() {
    let store = store_with("");
    store.change_drafts(&[change(None, "a"), change(Some("a"), "ab")]).unwrap();
    store.change_drafts(&[change(Some("a"), "ac")]).unwrap();
    assert_eq!(store.drafts().unwrap(), [draft("ab"), draft("ac")]);
}

#[test]
fn a_damaged_draft_costs_no_other_and_stays_in_the_file() {
    let damaged = VERSION_1.replace("\"levels\"", "\"lev");
    let store = store_with(&damaged);
    store.change_drafts(&[change(None, "a")]).unwrap();
    assert_eq!(store.drafts().unwrap().len(), 2);
    assert!(file_of(&store).starts_with(&damaged));
}

#[test]
fn newer_drafts_are_left_as_they_are() {
    let newer = VERSION_1.replace("drafts 1", "drafts 2");
    let store = store_with(&newer);
    let refusal = store.change_drafts(&[change(None, "a")]).unwrap_err();
    assert!(matches!(refusal.problem, Problem::Newer));
    assert_eq!(file_of(&store), newer);
}
