//! Lives, fair and strict guesses, and unspoiled losses, through the text frontend and `solve`.

use engine::{Board, Guesses, Lives, RuleOptions};
use replay::Challenge;
use serde_json::{Value, json};

use crate::{SMALL_BOARD, players::Typist, sandbox};

/// Returns the arguments that play `rows` under `options`.
fn board(rows: &str, options: RuleOptions) -> String {
    let board: Board = rows.parse().unwrap();
    let challenge = Challenge::new(board.layout.rules().with_options(options), board).unwrap();
    format!("--board {}", challenge.code().unwrap())
}

fn guesses(guesses: Guesses) -> RuleOptions {
    RuleOptions { guesses, ..RuleOptions::default() }
}

fn lives(count: usize) -> RuleOptions {
    RuleOptions { lives: Lives::try_from(count).unwrap(), ..RuleOptions::default() }
}

/// Returns the answers to `lines` on the small board, after the greeting.
fn replies(options: RuleOptions, lines: &str) -> Vec<Value> {
    let arguments = format!("--frontend text --json {}", board(SMALL_BOARD, options));
    sandbox().feed(&arguments, lines).json().split_off(1)
}

#[test]
fn lives_are_counted_down_and_their_mines_stay_in_sight() {
    let replies = replies(lives(2), "1,1\n3,3 4,3\n4,2 4,3 1,4 3,4 4,4\nretry\n3,3\n4,1\n");
    let reply = |state, mines_left, lives, rows: [&str; 4]| json!({"state": state, "mines_left": mines_left, "lives": lives, "rows": rows});
    assert_eq!(replies[0], reply("playing", 3, 2, ["001H", "012H", "12HH", "HHHH"]));
    assert_eq!(replies[1], reply("playing", 2, 1, ["001H", "012H", "12XH", "HHHH"]));
    assert_eq!(replies[2], reply("won", 0, 1, ["001F", "0122", "12X1", "1F21"]));
    assert_eq!(replies[3], replies[0]);
    assert_eq!(replies[5], reply("lost", 1, 0, ["001X", "012H", "12XH", "H*HH"]));
}

#[test]
fn an_unspoiled_loss_has_every_mine_in_its_json_and_none_in_its_sentences() {
    let lost = json!({"state": "lost", "mines_left": 3, "rows": ["001X", "012H", "12*H", "H*HH"]});
    assert_eq!(replies(guesses(Guesses::Fair), "1,1\n4,1\nshow all\n")[1..], [lost.clone(), lost]);

    let arguments = format!("--frontend text {}", board(SMALL_BOARD, guesses(Guesses::Fair)));
    let said = sandbox().feed(&arguments, "1,1\n4,1\nshow\nshow all\n").success();
    let last_rows = Vec::from_iter(said.lines().filter(|line| line.starts_with("Row 4")));
    let shown = "Row 4: 1 is covered; 2 is a heart; 3 and 4 are covered.";
    assert_eq!(last_rows, ["Row 4: 1 to 4 are covered.", shown]);
}

#[test]
fn a_strict_guess_loses_on_a_layout_that_fits() {
    let lost = &replies(guesses(Guesses::Strict), "1,1\n4,2\n")[1];
    assert_eq!((&lost["state"], lost.get("forced_guess")), (&json!("lost"), None));
    let rows = lost["rows"].as_array().unwrap();
    assert_eq!(rows[..3], ["001H", "012X", "12*H"]);
}

#[test]
fn a_fair_game_is_resumed_after_its_mines_have_moved() {
    let sandbox = sandbox();
    let arguments = board("*...\n....\n..*.\n...*\n", guesses(Guesses::Fair));
    let Typist(mut talk) = Typist::start(&sandbox, &arguments);
    assert_eq!(talk.ask("2,2").get("forced_guess"), None);
    // No cell is certain, and this one was dealt a mine.
    let saved = talk.ask("1,1");
    assert_eq!([&saved["state"], &saved["forced_guess"]], [&json!("playing"), &json!(true)]);
    assert_eq!(saved.get("lives"), None);
    talk.kill();

    let Typist(mut talk) = Typist::start(&sandbox, "--resume");
    let mut reply = talk.ask("show");
    assert_eq!((&reply["rows"], reply.get("forced_guess")), (&saved["rows"], None));
    // Guesses are still fair, so the hints must win.
    while reply["state"] == "playing" {
        let hint = talk.ask("hint")["hint"].take();
        let verb = if hint["kind"] == "mine" { "flag" } else { "open" };
        reply = talk.ask(&format!("{verb} {},{}", hint["cell"][0], hint["cell"][1]));
        assert!(hint["kind"] != "guess" || reply["forced_guess"] == true, "{hint} {reply}");
    }
    assert_eq!(reply["state"], "won");
}

#[test]
fn a_resumed_game_has_the_lives_that_were_left() {
    let sandbox = sandbox();
    let Typist(mut talk) = Typist::start(&sandbox, &board(SMALL_BOARD, lives(3)));
    let before = talk.ask("1,1 3,3");
    talk.kill();
    assert_eq!(before["lives"], 2);
    assert_eq!(Typist::start(&sandbox, "--resume").0.ask("show"), before);
}

#[test]
fn solve_takes_a_mine_that_went_off_as_known() {
    let position = replies(lives(2), "1,1 4,1\nposition\n")[1]["text"].take();
    assert_eq!(position, "4x4x3\n001X\n012H\n12HH\nHHHH");
    let sheet = "4x4x3,,,\n0,0,1,X\n0,1,2,H\n1,2,H,H\nH,H,H,H";
    for text in [position.as_str().unwrap(), sheet] {
        let solution = &sandbox().feed("solve - --json", text).json()[0];
        let odds = &solution["probabilities"];
        // Without the X, each of these two would be a mine half of the time.
        assert_eq!([&odds[0][3], &odds[1][3]], [1.0, 0.0], "{text}");
        let certain = solution["certain"].as_array().unwrap();
        let mut cells = certain.iter().flat_map(|entry| entry["cells"].as_array().unwrap());
        assert!(cells.all(|cell| *cell != json!([4, 1])), "{solution}");
    }
    sandbox().feed("solve -", "3x1x1\n0XH").fails_with(1, "the number at 1,1");
    sandbox().feed("solve -", "3x1x2\nXXX").fails_with(1, "the heart count, 2, does not fit");
    sandbox().feed("solve -", "3x1x1\nH*H").fails_with(1, "X for a broken heart");
    sandbox().feed("solve - --lang zh", "3x1x1\nH*H").fails_with(1, "X 表示碎了的爱心");
}
