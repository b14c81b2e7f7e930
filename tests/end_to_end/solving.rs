use serde_json::json;

use crate::{players::Typist, sandbox};

#[test]
fn following_the_hints_wins_a_no_guess_board_without_a_guess() {
    for level in ["Heart", "'No-guess Expert'", "Honeycomb --no-guess", "Doughnut --no-guess"] {
        let sandbox = sandbox();
        let Typist(mut talk) = Typist::start(&sandbox, &format!("--level {level} --seed 5"));
        let mut reply = talk.ask("hint");
        while reply["state"] != "won" {
            let hint = &reply["hint"];
            assert!(
                hint["kind"] != "guess" && hint["text"].as_str().unwrap().ends_with('.'),
                "{reply}"
            );
            let verb = if hint["kind"] == "safe" { "open" } else { "flag" };
            reply = talk.ask(&format!("{verb} {},{}", hint["cell"][0], hint["cell"][1]));
            if reply["state"] == "playing" {
                reply = talk.ask("hint");
            }
        }
    }
}

#[test]
fn solve_gives_odds_reasons_and_the_best_move() {
    let positions = "5x1x1\nH1HHH\n\n4x1x2\n1H1H\n\n3x1x1\nF1H\n";
    let outcome = sandbox().feed("solve - --json", positions);
    outcome
        .fails_with(1, "position 2: this position is impossible: the heart count, 2, does not fit");
    let first: serde_json::Value =
        serde_json::from_str(outcome.out.lines().next().unwrap()).unwrap();
    assert_eq!(
        [&first["probabilities"], &first["exact"], &first["best"]],
        [&json!([[0.5, null, 0.5, 0.0, 0.0]]), &json!(true), &json!([4, 1])]
    );
    assert_eq!(outcome.out.lines().count(), 3);

    let said = sandbox().feed("solve -", "4x1x1\n1H1H").success();
    assert!(
        said.contains("Safe: 4,1. The 1 at 3,1 already has its heart. So its other cell is safe"),
        "{said}"
    );
    sandbox().feed("solve -", "3x1x1\nH3H").fails_with(1, "the number at 2,1");
    sandbox().feed("solve - --lang zh", "3x1x1\nH3H").fails_with(1, "2,1 的数字与周围的数字矛盾");
}

#[test]
fn solve_and_hint_give_the_pattern_the_proof_and_the_steps() {
    let solved = sandbox().feed("solve - --json", "4x3x3\nHHHH\nHHHH\n11HH").json().remove(0);
    let first = &solved["certain"][0];
    assert_eq!(first["pattern"], "1-1");
    assert_eq!(first["proof"], json!({ "plus": [[1, 3]], "minus": [[2, 3]], "count": 0 }));
    assert_eq!(
        first["steps"],
        json!([
            "The 1 at 1,3 needs one heart. That heart is in one of the A cells (1,2; 2,2).",
            "The 1 at 2,3 needs one heart. It touches all of group A, which holds exactly one.",
            "So its heart is in group A too. Its other cells are safe: 3,2; 3,3. This is the 1-1 pattern.",
        ])
    );

    let game = sandbox();
    game.write("toss.txt", "..*\n...");
    let replies = game.feed("--frontend text --json --board toss.txt", "open 1,1\nhint").json();
    let hint = &replies[2]["hint"];
    assert_eq!([&hint["pattern"], &hint["proof"]], [&json!("50/50"), &json!(null)]);
    assert!(hint["steps"][0].as_str().unwrap().starts_with("This is a true 50/50"), "{hint}");
}

#[test]
fn autoplay_does_not_depend_on_the_threads() {
    let play = |threads| {
        sandbox()
            .run(&format!(
                "autoplay --level Intermediate --games 300 --seed 1 --threads {threads} --json"
            ))
            .json()
    };
    let result = play(1).remove(0);
    assert_eq!(result, play(3)[0]);
    let rate = result["won"].as_f64().unwrap() / 300.0;
    assert!(
        result["interval"][0].as_f64().unwrap() < rate && (0.8..0.96).contains(&rate),
        "{result}"
    );
}

#[test]
fn no_guessing_board_is_dealt_in_silence() {
    sandbox()
        .run("generate --size 2x2 --mines 2 --no-guess")
        .fails_with(1, "no board that needs no guess");
    let replies = sandbox()
        .feed(
            "--frontend text --json --size 2x2 --mines 2 --no-guess",
            "open 1,1\nshow\nordinary\nopen 1,1",
        )
        .json();
    assert!(replies[1]["error"].as_str().unwrap().contains("ordinary"));
    assert_eq!([&replies[2]["state"], &replies[4]["state"]], ["ready", "playing"]);
}
