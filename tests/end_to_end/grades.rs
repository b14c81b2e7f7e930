//! Grades and puzzles on the command line.

use harness::Sandbox;
use serde_json::json;

use crate::sandbox;

fn with_puzzles() -> Sandbox {
    let sandbox = sandbox();
    let levels = r####"[
        (name: "Corner", puzzle: ["ooo*", "ooo#", "oo*#", "#*##"]),
        (name: "Toss", puzzle: ["o##*", "o###"]),
        (name: "Blind", puzzle: ["##*"]),
    ]"####;
    sandbox.write("levels.ron", levels);
    sandbox
}

#[test]
fn generate_gives_the_grade_of_every_no_guess_board() {
    let grade = |level: &str| {
        sandbox().run(&format!("generate --json --level {level}")).json()[0]["grade"].clone()
    };
    for name in ["easy", "medium", "hard", "evil"] {
        assert_eq!(grade(name), name);
        assert_eq!(grade(&format!("Honeycomb --wrap --grade {name}")), name);
    }
    assert!(grade("Beginner --no-guess").is_string());
    assert!(grade("Beginner").is_null());
}

#[test]
fn a_grade_that_cannot_be_dealt_is_an_error_with_advice() {
    let hopeless = "generate --size 3x3 --mines 1 --grade evil";
    sandbox().run(hopeless).fails_with(1, "no Evil board was found: try an ordinary board");
    sandbox().run(&format!("{hopeless} --lang zh")).fails_with(1, "没找到地狱难度的棋盘");
    sandbox().run("generate --size 2x2 --mines 2 --grade easy").fails_with(1, "try an ordinary");
    sandbox().run("generate --size 5x5 --mines 2 --grade evil").fails_with(1, "try 8 hearts");
    sandbox().run("--grade easy").fails_with(2, "need --level");
    with_puzzles().run("generate --level Corner --grade easy").fails_with(2, "do not apply");
}

#[test]
fn levels_tells_a_puzzle_s_grade_or_where_it_needs_a_guess() {
    let sandbox = with_puzzles();
    let said = sandbox.run("levels").success();
    for verdict in ["Its grade is Medium.", "logic cannot decide 4,1; 4,2", "no cell starts open"] {
        assert!(said.contains(verdict), "{said}");
    }
    let levels = sandbox.run("levels --json").json();
    assert_eq!([&levels[0]["grade"], &levels[1]["grade"]], [&json!("medium"), &json!(null)]);
    assert_eq!(levels[1]["needs_guess"], json!([[4, 1], [4, 2]]));
    assert_eq!(levels[1]["puzzle"], json!(["o##*", "o###"]));
}

#[test]
fn solve_takes_a_board_as_it_starts() {
    let sandbox = with_puzzles();
    let expected = sandbox.feed("solve - --json", "4x4x3\n001H\n012H\n12HH\nHHHH").json();
    let puzzle = sandbox.run("generate --level Corner").success();
    assert_eq!(sandbox.feed("solve - --json", puzzle).json(), expected);
    assert_eq!(sandbox.run("solve small.txt --first 1,1 --json").json(), expected);
    let code = sandbox.run("generate --level Corner --json").json()[0]["code"].clone();
    assert_eq!(sandbox.run(&format!("solve {code} --json")).json(), expected);

    let boards = sandbox.run("generate --size 9x9 --mines 10 --no-guess --count 3").success();
    assert_eq!(sandbox.feed("solve - --json", boards).json().len(), 3);
    let untouched = sandbox.run("solve small.txt");
    assert!(untouched.code == Some(0) && untouched.err.contains("--first"), "{untouched:?}");
    sandbox.run("solve small.txt --first 4,1").fails_with(1, "4,1, is on a heart");
    sandbox.run("solve small.txt --mines 4").fails_with(1, "which has 3");
    sandbox.feed("solve - --first 1,1", "3x1x1\nH1H").fails_with(2, "goes with a board");
}

#[test]
fn autoplay_takes_known_boards_and_puzzles() {
    let sandbox = with_puzzles();
    assert!(sandbox.run("autoplay --level Corner").success().contains("wins this board"));
    assert_eq!(sandbox.run("autoplay --board small.txt --first 4,1 --json").json()[0]["won"], 0);
    let boards = sandbox.run("generate --size 9x9 --mines 12 --grade hard --count 5").success();
    let tally = sandbox.feed("autoplay --board - --json", boards).json().remove(0);
    assert_eq!([&tally["games"], &tally["won"]], [5, 5]);
    sandbox.run("autoplay --size 9x9 --mines 10").fails_with(2, "--games");
}

#[test]
fn a_puzzle_s_game_is_reviewed_and_exported() {
    let sandbox = with_puzzles();
    sandbox.feed("--frontend text --level Corner", "open 3,3").success();
    let review = sandbox.run("review last --json").json().remove(0);
    assert_eq!([&review["grade"], &review["mistakes"][0]["kind"]], ["medium", "proven_mine"]);
    sandbox.run("export last game.evf").fails_with(1, "cells that start open");
    sandbox.run("export last board.txt").success();
    assert_eq!(sandbox.read("board.txt"), "# puzzle\nooo*\nooo.\noo*.\n.*..\n");
}
