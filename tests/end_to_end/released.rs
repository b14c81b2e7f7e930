//! What a release stored opens whole. Each fixture has a folder that the release's own binary
//! wrote, and what that binary answered about it, less its sentences.

use std::{fs, path::Path};

use harness::{Pty, Sandbox};
use serde_json::Value;

use crate::sandbox;

const FIXTURE: &str = "tests/fixtures/release-0.1.0";

fn with_released_home() -> Sandbox {
    fn copy(sandbox: &Sandbox, name: &str) {
        let source = Path::new(FIXTURE).join(name);
        if source.is_file() {
            return sandbox.write(name, fs::read(source).unwrap());
        }
        for entry in fs::read_dir(source).unwrap() {
            copy(sandbox, &format!("{name}/{}", entry.unwrap().file_name().display()));
        }
    }
    let sandbox = sandbox();
    copy(&sandbox, "home");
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

#[test]
fn levels_games_records_and_codes_give_the_answers_that_they_gave() {
    let answers = fs::read_to_string(format!("{FIXTURE}/answers.jsonl")).unwrap();
    for line in answers.lines() {
        let released: Value = serde_json::from_str(line).unwrap();
        let [arguments, input] =
            ["arguments", "input"].map(|field| released[field].as_str().unwrap());
        let outcome = with_released_home().feed(&format!("--json {arguments}"), input);
        assert!(outcome.err.lines().all(|line| line.starts_with("Levels: ")), "{outcome:?}");
        let today = Value::from(outcome.json());
        assert!(includes(&today, &released["output"]), "{arguments}: {today}");
    }
}

#[test]
fn settings_and_key_bindings_are_in_force_and_stay_as_they_were() {
    let sandbox = with_released_home();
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
    pty.click_on("More");
    pty.click_on("Pause");
    pty.expect("Paused");
    pty.send("?l");
    pty.send(&"j".repeat(30));
    pty.expect("(no key)");
}
