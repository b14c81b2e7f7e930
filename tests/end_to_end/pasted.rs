//! Other programs' boards, positions and replays, wherever a command takes one.

use std::fs;

use serde_json::json;

use crate::sandbox;

const PASTED: &str = "crates/replay/tests/fixtures/pasted";
const PLAY: &str = "--frontend text --json --board";

fn fixtures(folder: &str) -> impl Iterator<Item = String> {
    let entries = fs::read_dir(format!("{PASTED}/{folder}")).unwrap();
    entries.map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap())
}

#[test]
fn a_board_is_taken_as_a_file_on_stdin_or_as_the_argument() {
    let sandbox = sandbox();
    for text in fixtures("boards") {
        sandbox.write("board", &text);
        for board in ["board", "\"$(cat board)\""] {
            let command = sandbox.script(&format!("\"$0\" {PLAY} {board}"));
            let last = harness::Sandbox::finish(command, "open 1,4\nopen 5,1\nopen 1,1")
                .json()
                .pop()
                .unwrap();
            assert_eq!(last["rows"], json!(["X1000", "11122", "002**", "002*H"]), "{text}");
        }
        assert_eq!(sandbox.feed(&format!("{PLAY} -"), &text).json()[0]["mines_left"], 4, "{text}");
    }
    let mbf = [5, 4, 0, 1, 0, 0];
    assert_eq!(sandbox.feed(&format!("{PLAY} -"), mbf).json()[0]["mines_left"], 1);
    sandbox.run(&format!("{PLAY} https://example.org/a.html")).fails_with(1, "holds no board");
    sandbox.feed(&format!("{PLAY} - --lang zh"), "12\n21").fails_with(1, "第 1 行：从这些数字");
}

#[test]
fn every_position_gives_the_same_odds() {
    let sandbox = sandbox();
    let expected = sandbox.feed("solve - --json", "4x3x3\n1HHH\nH2HH\nHHHH").json();
    for text in fixtures("positions") {
        assert_eq!(sandbox.feed("solve - --json --mines 3", &text).json(), expected, "{text}");
        if text.starts_with("4x3x3") {
            sandbox.feed("solve - --mines 4", &text).fails_with(1, "says 3 hearts, but 4");
        } else {
            sandbox.feed("solve -", &text).fails_with(1, "--mines N");
        }
    }
}

#[test]
fn a_bad_position_costs_only_its_own_answer() {
    let batch = "3x1x1\nH1H\n\n3x1x1\nHZH\n\n# grid=tri\n3x1x1\nH1H\n\n3x1x1\nH1H";
    let outcome = sandbox().feed("solve - --json", batch);
    outcome.fails_with(1, "position 2: line 5: 'Z' is not a cell");
    let solved = Vec::from_iter(outcome.out.lines().map(|line| line.contains("probabilities")));
    assert_eq!(solved, [true, false, false, true]);
}

#[test]
fn each_game_of_a_file_is_reviewed_and_one_can_be_chosen() {
    let sandbox = sandbox();
    let file = fs::read(format!("{PASTED}/two-games.evfs")).unwrap();
    sandbox.write("two.evfs", &file);
    for reviews in [sandbox.run("review two.evfs --json"), sandbox.feed("review - --json", &file)] {
        let results =
            reviews.json().into_iter().map(|game| json!([game["won"], game["bbbv_solved"]]));
        assert_eq!(Vec::from_iter(results), [json!([true, 3]), json!([false, 1])]);
    }
    for command in ["watch GAME", "--ghost GAME", "export GAME out.evf"] {
        let run = |game| sandbox.run(&format!("--frontend text {}", command.replace("GAME", game)));
        run("two.evfs").fails_with(1, "holds 2 games: name one, from two.evfs#1 to two.evfs#2");
        run("two.evfs#3").fails_with(1, "holds 2 games");
        run("two.evfs#2").success();
    }
    assert_eq!(sandbox.run("review out.evf --json").json()[0]["won"], false);
}

#[test]
fn whatever_is_pasted_may_be_in_a_code_fence() {
    let sandbox = sandbox();
    let fenced =
        |text: &str| format!("Try this one:\r\n```text\r\n{}\r\n```\r\nEnjoy!", text.trim());
    for (folder, command) in
        [("boards", format!("{PLAY} -")), ("positions", "solve - --json --mines 3".into())]
    {
        for text in fixtures(folder) {
            let plain = sandbox.feed(&command, &text).json();
            assert_eq!(sandbox.feed(&command, fenced(&text)).json(), plain, "{text}");
        }
    }
    sandbox
        .feed(&format!("{PLAY} -"), fenced("*..\n."))
        .fails_with(1, "line 4: this row has 1 cell,");
}

#[test]
fn a_file_of_the_wrong_kind_is_called_what_it_is() {
    let sandbox = sandbox();
    sandbox.write("game.avf", &harness::replays()[0].1);
    for text in fixtures("positions") {
        sandbox.feed(&format!("{PLAY} -"), text).fails_with(1, "this is a position, not a board");
    }
    for (arguments, english, chinese) in [
        ("--board game.avf", "game.avf: this is a replay, not a board", "这是录像，不是棋盘"),
        ("--board '3x1x1\nH1H'", "this is a position", "这是局面，不是棋盘"),
        ("solve game.avf", "this is a replay, not a position", "这是录像，不是待求解的局面"),
        ("autoplay --board game.avf", "this is a replay, not a board", "这是录像，不是棋盘"),
    ] {
        sandbox.run(arguments).fails_with(1, english);
        sandbox.run(&format!("{arguments} --lang zh")).fails_with(1, chinese);
    }
}

#[test]
fn every_command_reads_a_spreadsheet_and_a_link_in_a_sentence() {
    let sandbox = sandbox();
    sandbox.write("clean.txt", "*....\n...*.\n.....\n.*..*\n");
    sandbox.write("sheet.csv", "1;0;0;0;0\r\n0;0;0;1;0\r\n0;0;0;0;0\r\n0;1;0;0;1\r\n");
    sandbox.write("gaps.tsv", "*\t\t.\n.\t.\t\n");
    for command in ["solve --first 3,2", "autoplay --first 3,2 --board", "--frontend text --board"]
    {
        let run = |board: &str| sandbox.feed(&format!("--json {command} {board}"), "open 1,1");
        let clean = run("clean.txt").success();
        assert_eq!(run("sheet.csv").success(), clean);
        assert_eq!(run("'(https://example.org/#/edit?b=54&m=g209)。'").success(), clean);
        run("gaps.tsv").fails_with(1, "line 1, column 2: this cell is empty");
    }
}
