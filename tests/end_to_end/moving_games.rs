//! All of a player's games as one file: `export all`, and `import`.

use std::fs;

use harness::Sandbox;
use serde_json::{Value, json};

use crate::sandbox;

/// The games of the first release's fixture, as version 1 of the format has them.
const BUNDLE: &str = "tests/fixtures/bundle-1.games";

fn import(file: impl AsRef<[u8]>) -> (Sandbox, harness::Outcome) {
    let sandbox = sandbox();
    // A phone's browser may add to the name.
    sandbox.write("mine.games.txt", file);
    let outcome = sandbox.run("import mine.games.txt --json");
    (sandbox, outcome)
}

fn added(outcome: &harness::Outcome) -> Value {
    serde_json::from_str::<Value>(&outcome.out).unwrap()["added"].clone()
}

#[test]
fn the_history_and_the_records_move_whole_and_only_once() {
    let from = sandbox();
    let released = fs::canonicalize("tests/fixtures/release-0.1.0/home/games").unwrap();
    from.run(&format!("import {}", released.display())).success();
    assert!(from.run("export all mine.games").err.contains("Saved 7 games as mine.games"));

    for file in [from.read("mine.games"), fs::read_to_string(BUNDLE).unwrap()] {
        let (to, outcome) = import(file);
        assert_eq!(added(&outcome), 7);
        for command in ["history --json", "records --json", "review last --json"] {
            assert_eq!(to.run(command).success(), from.run(command).success());
        }
        let again = to.run("import mine.games.txt --json").json();
        assert_eq!((&again[0]["added"], &again[0]["skipped"]), (&json!(0), &json!(7)));
    }
}

#[test]
fn a_file_that_windows_has_saved_again_reads_the_same() {
    let text = format!("\u{feff}{}", fs::read_to_string(BUNDLE).unwrap().replace('\n', "\r\n"));
    let utf16 = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for file in [text.into_bytes(), utf16] {
        let (_, outcome) = import(file);
        assert_eq!((outcome.code, added(&outcome)), (Some(0), json!(7)));
    }
}

#[test]
fn damage_costs_only_the_games_that_it_touches() {
    let text = fs::read_to_string(BUNDLE).unwrap();
    let third = text.match_indices("\n=== ").nth(2).unwrap().0;

    let (_, cut) = import(&text[..third + 60]);
    assert_eq!((cut.code, added(&cut)), (Some(1), json!(2)));
    assert!(cut.err.contains("mine.games.txt: the file is cut short"), "{}", cut.err);

    let line = text[..third].lines().count();
    let (_, spoilt) = import(format!("{}?{}", &text[..third], &text[third..]));
    assert_eq!((spoilt.code, added(&spoilt)), (Some(1), json!(6)));
    assert!(spoilt.err.contains(&format!("line {line} is damaged")), "{}", spoilt.err);
}

#[test]
fn a_newer_file_is_refused_and_an_unknown_part_is_passed_over() {
    let text = fs::read_to_string(BUNDLE).unwrap();
    let (_, newer) = import(text.replacen("games 1", "games 2", 1));
    assert_eq!(added(&newer), 0);
    assert!(newer.err.contains("from a newer lovesweeper"), "{}", newer.err);

    let (_, extended) = import(text.replace("=== end", "=== notes.txt\nHello\n=== end"));
    assert_eq!((extended.code, added(&extended)), (Some(0), json!(7)));
}

#[test]
fn all_goes_only_with_its_own_kind_of_file() {
    for arguments in ["export all mine.evf", "export last mine.games"] {
        sandbox().run(arguments).fails_with(2, "lovesweeper export all mine.games");
    }
}
