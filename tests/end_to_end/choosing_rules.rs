//! `--guesses` and `--lives`, in every command that takes them.

use serde_json::Value;

use crate::sandbox;

/// After its first click, this board is a coin toss between 3,1 and 3,2.
const TOSS: &str = "# first=1,1\n..*\n...\n";
/// This is the same toss, with the other outcome.
const OTHER_TOSS: &str = "# first=1,1\n...\n..*\n";

fn last_state(answers: Vec<Value>) -> Value {
    answers.iter().rev().find_map(|answer| answer.get("state")).unwrap().clone()
}

#[test]
fn options_that_cannot_work_are_refused_with_the_reason() {
    let sandbox = sandbox();
    sandbox.write("toss.txt", TOSS);
    sandbox.write("puzzle.txt", "# puzzle\no.*\n...\n");
    for (line, reason) in [
        ("--guesses fair", "need --level"),
        ("--level Beginner --guesses lucky", "chance, fair, strict"),
        ("--level Beginner --lives 0", "99"),
        ("--level Beginner --lives 100", "99"),
        ("--level Espresso --lives 2", "cannot go with several lives"),
        ("--level Espresso --start safe", "leave the start out"),
        ("--level Beginner --guesses fair --start any", "always safe"),
        ("--level Espresso --lives 2 --lang zh", "不能搭配多条命"),
        ("generate --size 101x100 --mines 9 --guesses fair", "this one has 10100"),
        ("--board puzzle.txt --guesses fair", "a puzzle cannot have"),
        ("--board toss.txt --guesses strict", "this board needs a guess"),
        ("autoplay --board toss.txt --guesses strict", "this board needs a guess"),
        ("--resume --lives 2", "--lives"),
        ("history --lives 2", "need --level"),
    ] {
        sandbox.run(line).fails_with(2, reason);
    }
    let host = "--frontend text race host --listen 127.0.0.1:0 --level";
    sandbox.run(&format!("{host} Espresso")).fails_with(1, "guesses cannot be raced live");
    sandbox.run(&format!("{host} Gold --lives 2")).fails_with(1, "lives cannot be raced live");
}

#[test]
fn a_known_board_is_played_with_the_options() {
    let sandbox = sandbox();
    sandbox.write("toss.txt", TOSS);
    for (options, expected) in [("", "lost"), ("--lives 2", "playing"), ("--guesses fair", "won")] {
        let play = format!("--frontend text --json --board toss.txt {options}");
        assert_eq!(last_state(sandbox.feed(&play, "open 3,1").json()), expected, "{options}");
    }
}

#[test]
fn autoplay_keeps_the_rules_of_known_boards_codes_and_puzzles() {
    let sandbox = sandbox();
    let won = |arguments: &str| {
        sandbox.run(&format!("autoplay --json {arguments}")).json()[0]["won"].as_u64().unwrap()
    };
    sandbox.write("tosses.txt", format!("{TOSS}\n{OTHER_TOSS}"));
    assert_eq!(won("--board tosses.txt"), 1);
    assert_eq!(won("--board tosses.txt --guesses fair"), 2);
    assert_eq!(won("--board tosses.txt --lives 2"), 2);

    let dense = "--size 9x9 --mines 50 --seed 1";
    assert_eq!(won(&format!("{dense} --games 5")), 0);
    assert_eq!(won(&format!("{dense} --games 5 --guesses fair")), 5);
    let board = sandbox.run(&format!("generate {dense} --guesses fair --json")).json().remove(0);
    assert_eq!(won(&format!("--board {}", board["code"])), 1);
    assert_eq!(won(&format!("--board {} --guesses chance", board["code"])), 0);

    let puzzles = r##"[
        (name: "Top", puzzle: ["oo*", "oo#"], lives: 2),
        (name: "Bottom", puzzle: ["oo#", "oo*"], lives: 2),
    ]"##;
    sandbox.write("levels.ron", puzzles);
    assert_eq!(won("--level Top") + won("--level Bottom"), 2);
    assert_eq!(won("--level Top --lives 1") + won("--level Bottom --lives 1"), 1);
}

#[test]
fn generate_says_that_board_text_lacks_the_rules() {
    let sandbox = sandbox();
    let printed = sandbox.run("generate --level Espresso --count 3");
    assert!(printed.err.contains("doesn't keep guesses or lives"), "{printed:?}");
    let tally = sandbox.feed("autoplay --board - --guesses strict --json", printed.success());
    assert_eq!(tally.json()[0]["won"], 3);
}

#[test]
fn a_variant_has_its_own_name_in_the_records_and_the_history() {
    let sandbox = sandbox();
    let level = r#"[(name: "Row", names: {"zh": "一行"}, width: 40, height: 1, mines: 30)]"#;
    sandbox.write("levels.ron", level);
    let everything = Vec::from_iter((1..=40).map(|column| format!("open {column},1\n"))).concat();
    for options in ["--level Row", "--level Row --lives 2", "--size 40x1 --mines 30 --lives 3"] {
        sandbox.feed(&format!("--frontend text {options}"), &everything).success();
    }

    let levels = |arguments: &str| {
        let rows = sandbox.run(&format!("{arguments} --json")).json();
        Vec::from_iter(rows.iter().map(|row| row["level"].as_str().unwrap().to_owned()))
    };
    assert_eq!(levels("records"), ["40x1/30 + 3 lives", "Row + 2 lives", "Row"]);
    assert_eq!(levels("history --level Row"), ["Row"]);
    assert_eq!(levels("history --level Row --lives 2"), ["Row + 2 lives"]);
    assert_eq!(levels("history --level Row --lives 3"), ["40x1/30 + 3 lives"]);
    for command in ["records", "history"] {
        let said = sandbox.run(&format!("{command} --lang zh")).success();
        assert!(said.contains("一行 + 2 条命"), "{said}");
    }
}
