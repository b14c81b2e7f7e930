//! `lovesweeper daily` and `generate --daily`.

use harness::Sandbox;
use serde_json::Value;

use crate::sandbox;

const MONDAY: &str = "2024-02-26";

/// Returns the lines that open every safe cell of a day's board, or else every mine.
fn lines_opening(wanted: char, sandbox: &Sandbox) -> String {
    let board = sandbox.run(&format!("generate --daily {MONDAY} --json")).json().remove(0);
    let mut lines = String::new();
    for (row, text) in (1..).zip(board["rows"].as_array().unwrap()) {
        let cells = (1..).zip(text.as_str().unwrap().chars()).filter(|&(_, cell)| cell == wanted);
        lines.extend(cells.map(|(column, _)| format!("open {column},{row}\n")));
    }
    lines
}

fn play(sandbox: &Sandbox, lines: &str) -> Vec<Value> {
    sandbox.feed(&format!("daily {MONDAY} --frontend text --json"), lines).json()
}

fn calendar(sandbox: &Sandbox) -> String {
    sandbox.feed("--frontend text", "calendar 2024-02\n").success()
}

#[test]
fn the_board_that_is_played_is_the_one_that_is_printed() {
    let sandbox = sandbox();
    let printed = sandbox.run(&format!("generate --daily {MONDAY}")).success();
    sandbox.write("daily.txt", printed);
    let as_a_file = sandbox.feed("--frontend text --json --board daily.txt", "").json();

    let answers = play(&sandbox, &lines_opening('.', &sandbox));
    assert_eq!(answers[0], as_a_file[0]);
    assert_eq!(answers[0]["state"], "playing");
    assert!(answers.iter().any(|answer| answer["state"] == "won"));
    assert_eq!(sandbox.run("history --level daily --json").json()[0]["level"], "Daily 2024-02-26");
    assert!(sandbox.run("records --json").json().is_empty());
}

#[test]
fn today_is_the_local_date() {
    // These two zones are 26 hours apart, and so never on the same day.
    let [west, east] = ["WEST12", "EAST-14"].map(|zone| {
        let said = sandbox().with("TZ", zone).feed("daily --frontend text", "").success();
        said.split(':').next().unwrap().to_owned()
    });
    assert!(west.starts_with("Daily 2") && west < east, "{west}, {east}");
}

#[test]
fn results_move_with_the_games_and_the_earlier_of_two_first_tries_counts() {
    let (first, second) = (sandbox(), sandbox());
    play(&first, &lines_opening('*', &first));
    play(&second, &lines_opening('.', &second));
    assert!(calendar(&second).contains("Monday 26 February, Easy: Cleared late"));

    first.run("export all mine.games").success();
    second.write("mine.games", first.read("mine.games"));
    second.run("import mine.games").success();
    assert!(calendar(&second).contains("Monday 26 February, Easy: Lost"));
}

#[test]
fn a_bad_date_is_refused_with_an_example() {
    let sandbox = sandbox();
    sandbox.run("daily tomorrow").fails_with(2, "YEAR-MONTH-DAY, such as 2027-01-31");
    sandbox.run("generate --daily 2027-02-29").fails_with(2, "no such day");
    sandbox.run("daily 2027-02-29 --lang zh").fails_with(2, "日历上没有这一天");
    sandbox.run("generate --daily 2027-01-31 --level Expert").fails_with(2, "cannot be used with");
}
