//! `levels report`, and the warnings of `levels`.

use harness::Sandbox;
use serde_json::json;

use crate::sandbox;

const HOPELESS: &str = r#"(name: "A", width: 5, height: 5, mines: 2, grade: Evil)"#;

fn with_levels(levels: &str) -> Sandbox {
    let sandbox = sandbox();
    sandbox.write("levels.ron", format!("[{levels}]"));
    sandbox
}

#[track_caller]
fn assert_says(said: &str, parts: &[&str]) {
    for part in parts {
        assert!(said.contains(part), "no {part:?} in:\n{said}");
    }
}

#[test]
fn a_report_sets_a_level_beside_the_nearest_shipped_one() {
    let sandbox =
        with_levels(r#"(name: "Dense", width: 30, height: 16, mines: 170, no_guess: true)"#);
    let said = sandbox.run("levels report dense").success();
    assert_says(&said, &["it takes easier logic than No-guess Expert", "Solver wins     all"]);
    let (_, board) = said.split_once("* is a heart:\n").unwrap();
    assert_eq!((board.lines().count(), board.matches('*').count()), (16, 170));

    let on_one_core = sandbox.with("RAYON_NUM_THREADS", "1");
    assert_eq!(on_one_core.run("levels report dense").success(), said);
    assert_says(
        &on_one_core.run("levels report dense --lang zh").success(),
        &["反而比“无猜高级”简单"],
    );
    on_one_core.run("levels report Dens").fails_with(1, "no level called");
}

#[test]
fn a_report_s_json_has_the_documented_fields() {
    let report = sandbox().run("levels report Espresso --json").json().remove(0);
    let expected = json!({
        "name": "Espresso",
        "boards": report["boards"].as_u64().unwrap(),
        "dealt": 1.0,
        "needs_guess": 0.0,
        "solver_wins": 1.0,
        "bbbv": report["bbbv"].as_f64().unwrap(),
        "grades": {"easy": 0.0, "medium": 0.0, "hard": 0.0, "evil": 1.0},
    });
    assert_eq!(report, expected);
}

#[test]
fn a_puzzle_is_reported_as_its_one_board() {
    let sandbox = with_levels(r###"(name: "Corner", puzzle: ["ooo*", "ooo#", "oo*#", "#*##"])"###);
    let said = sandbox.run("levels report Corner").success();
    assert_says(&said, &["Its grade is Medium.", ". . 1 #"]);
    let report = sandbox.run("levels report Corner --json").json().remove(0);
    assert_eq!([&report["boards"], &report["grades"]["medium"]], [&json!(1), &json!(1.0)]);
}

#[test]
fn a_huge_level_gets_a_small_sample_and_says_so() {
    let sandbox = with_levels(r#"(name: "Sea", width: 600, height: 600, mines: 50000)"#);
    assert_says(
        &sandbox.run("levels report Sea").success(),
        &["the sample is only 2", "top left corner"],
    );
}

#[test]
fn a_level_with_no_board_is_warned_of_with_text_that_mends_it() {
    let sandbox = with_levels(HOPELESS);
    let outcome = sandbox.run("levels --json");
    assert_says(&outcome.err, &["warning: A: No Evil board was found"]);
    let level = outcome.json().remove(0);
    let warning = level["warnings"][0].as_str().unwrap();
    assert_says(&sandbox.run("levels report A").success(), &[warning]);

    let advice = warning.split('`').nth(1).unwrap();
    let mended = with_levels(&HOPELESS.replace("mines: 2", advice));
    assert_eq!(mended.run("levels").err, "");
    mended.run("generate --level A").success();
}

#[test]
fn what_cannot_be_meant_is_a_warning_and_no_failure() {
    let sandbox = with_levels(r#"BuiltIn, (name: "Z", width: 30, height: 16, density: 0.2)"#);
    let outcome = sandbox.run("levels");
    assert_eq!((outcome.code, outcome.err.lines().count()), (Some(0), 1), "{outcome:?}");
    assert_says(&outcome.err, &["warning: Z, line 1:", "`density: 20`"]);
    for level in sandbox.run("levels --json").json() {
        assert_eq!(level["warnings"].as_array().unwrap().len(), usize::from(level["name"] == "Z"));
    }
}

#[test]
fn levels_that_are_too_large_to_deal_are_owned_up_to() {
    let sandbox = with_levels(r#"(name: "Sea", width: 1000, height: 1000, mines: 9, grade: Evil)"#);
    assert_says(&sandbox.run("levels").err, &["1 level was not tried"]);
}
