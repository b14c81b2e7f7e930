//! What a release stored opens whole. Each fixture has a folder that the release's own binary
//! wrote, and what that binary answered about it, less its sentences.

use std::{fs, path::Path};

use harness::{Pty, Sandbox};
use serde_json::Value;

use crate::sandbox;

const FIRST_RELEASE: &str = "tests/fixtures/release-0.1.0";
const SECOND_RELEASE: &str = "tests/fixtures/release-58fd92c";

fn with_home_of(release: &str) -> Sandbox {
    fn copy(release: &str, name: &str, sandbox: &Sandbox) {
        let source = Path::new(release).join(name);
        if source.is_file() {
            return sandbox.write(name, fs::read(source).unwrap());
        }
        for entry in fs::read_dir(source).unwrap() {
            copy(release, &format!("{name}/{}", entry.unwrap().file_name().display()), sandbox);
        }
    }
    let sandbox = sandbox();
    copy(release, "home", &sandbox);
    sandbox
}

/// Later releases may add fields, and nothing else.
fn includes(today: &Value, released: &Value) -> bool {
    match (today, released) {
        (Value::Object(today), Value::Object(released)) => {
            released.iter().all(|(field, released)| {
                today.get(field).is_some_and(|today| includes(today, released))
            })
        }
        (Value::Array(today), Value::Array(released)) => {
            today.len() == released.len() && today.iter().zip(released).all(|(a, b)| includes(a, b))
        }
        _ => today == released,
    }
}

#[track_caller]
fn check_answers(release: &str) {
    let answers = fs::read_to_string(format!("{release}/answers.jsonl")).unwrap();
    for line in answers.lines() {
        let released: Value = serde_json::from_str(line).unwrap();
        let [arguments, input] =
            ["arguments", "input"].map(|field| released[field].as_str().unwrap());
        let outcome = with_home_of(release).feed(&format!("--json {arguments}"), input);
        assert!(outcome.err.lines().all(|line| line.starts_with("Levels: ")), "{outcome:?}");
        let mut today = outcome.json();
        if arguments == "levels" {
            // `BuiltIn` gains the levels of later releases.
            let listed = released["output"].as_array().unwrap();
            today.retain(|level| listed.iter().any(|old| old["name"] == level["name"]));
        }
        let today = Value::from(today);
        assert!(includes(&today, &released["output"]), "{arguments}: {today}");
    }
}

#[test]
fn levels_games_records_and_codes_give_the_answers_that_they_gave() {
    check_answers(FIRST_RELEASE);
    check_answers(SECOND_RELEASE);
}

#[test]
fn lessons_drills_and_mistakes_are_remembered() {
    let said = with_home_of(SECOND_RELEASE).feed("learn --frontend text", "drills\n").success();
    for progress in ["1 of 17 done", "2 are due", "1-2: 2 drills"] {
        assert!(said.contains(progress), "{said}");
    }
}

#[test]
fn the_last_race_and_the_theme_are_remembered() {
    let sandbox = with_home_of(SECOND_RELEASE);
    let mut pty = Pty::start(sandbox.command("--json"));
    pty.send("s");
    pty.expect("Classic");
    pty.click_on("Back");
    pty.click_on("Race");
    pty.click_on("Join");
    pty.expect("127.0.0.1:25683");
    pty.expect("Ada");
}

#[test]
fn a_file_of_games_gives_the_history_and_the_practice_that_it_was_made_from() {
    let (old, new) = (with_home_of(SECOND_RELEASE), sandbox());
    new.write("mine.games", fs::read(format!("{SECOND_RELEASE}/mine.games")).unwrap());
    new.run("import mine.games").success();
    assert_eq!(new.run("history --json").json(), old.run("history --json").json());
    let practice = old.read("home/practice.txt").replacen("practice 1", "practice 2", 1);
    assert_eq!(new.read("home/practice.txt"), practice);
}

#[test]
fn settings_and_key_bindings_are_in_force_and_stay_as_they_were() {
    let sandbox = with_home_of(FIRST_RELEASE);
    let before = sandbox.read("home/settings.ron");
    let mut pty = Pty::start(sandbox.command("--json --board small.txt"));
    pty.expect("z Flag mode");
    pty.send("d");
    pty.expect("* 2");
    pty.send("d");
    pty.expect("?<");
    pty.quit();
    assert_eq!(sandbox.read("home/settings.ron"), before);
}

#[test]
fn a_saved_binding_displaces_a_default_key() {
    let sandbox = sandbox();
    sandbox.write("home/settings.ron", r#"(theme: Classic, keys: {"flag": ["p"]})"#);
    let mut pty = Pty::start(sandbox.command("--json --board small.txt"));
    pty.send("p");
    pty.expect("* 2");
    pty.click_on("Pause");
    pty.expect("Paused");
    pty.expect("Click the board to go on.");
}

#[test]
fn which_old_games_had_no_flags_is_read_from_their_files_once() {
    // With its index lost, the history is made from the games' files alone.
    let from_files = with_home_of(FIRST_RELEASE);
    fs::remove_file(from_files.path("home/history.txt")).unwrap();
    let expected = from_files.run("history --json").json();
    let without_flags = expected.iter().filter(|game| game["no_flags"] == true).count();
    assert!((1..expected.len()).contains(&without_flags));

    let sandbox = with_home_of(FIRST_RELEASE);
    let records = sandbox.run("records --json").json();
    let bests =
        Value::from_iter(records.iter().map(|level| level["best_no_flags_time_ms"].clone()));
    assert_eq!(bests.to_string(), "[null,90,546]");
    assert_eq!(sandbox.run("history --no-flags").success().lines().count(), 1 + without_flags);

    assert!(sandbox.read("home/history.txt").starts_with("lovesweeper history 2\n"));
    fs::remove_dir_all(sandbox.path("home/games")).unwrap();
    assert_eq!(sandbox.run("history --json").json(), expected);
}
