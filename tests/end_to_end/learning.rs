use harness::{Pty, Sandbox};
use serde_json::json;

use crate::sandbox;

const TEXT: &str = "--frontend text --json";

fn after_a_loss() -> Sandbox {
    let sandbox = sandbox();
    sandbox.feed(&format!("{TEXT} --board small.txt"), "open 1,1\nflag 1,4\nchord 1,3").success();
    sandbox
}

#[test]
fn a_review_says_which_mistakes_cost_a_life_and_counts_the_guesses() {
    let sandbox = sandbox();
    let moves = "open 1,1\nopen 3,3\nopen 4,2\nopen 4,1";
    sandbox.feed(&format!("{TEXT} --board small.txt --lives 2"), moves).success();

    let review = sandbox.run("review --json last").json().remove(0);
    let counts = ["lives_lost", "forced_guesses", "needless_guesses"].map(|name| &review[name]);
    assert_eq!(counts, [2, 0, 1]);
    let mistakes = review["mistakes"].as_array().unwrap().iter();
    let costs = mistakes.map(|it| json!([it["kind"], it["lost_life"], it["fatal"]]));
    let expected = [
        json!(["proven_mine", true, false]),
        json!(["needless_guess", false, false]),
        json!(["proven_mine", false, true]),
    ];
    assert_eq!(Vec::from_iter(costs), expected);
}

#[test]
fn a_review_is_the_same_from_the_history_and_from_an_export() {
    let sandbox = after_a_loss();
    for file in ["game.evf", "game.rawvf"] {
        sandbox.run(&format!("export last {file}")).success();
    }
    let id = sandbox.run("history --json").json()[0]["id"].take();
    let reviews = sandbox.run(&format!("review --json last {id} game.evf game.rawvf")).json();
    assert_eq!(reviews.len(), 4);
    for review in &reviews {
        let figures = [
            "won",
            "bbbv",
            "bbbv_solved",
            "openings",
            "islands",
            "left",
            "right",
            "double",
            "time_ms",
        ]
        .map(|field| &review[field]);
        assert_eq!(json!(figures), json!([false, 6, 1, 1, 2, 1, 1, 1, reviews[0]["time_ms"]]));
        assert_eq!(
            review["mistakes"][0]["text"],
            "The flag on 1,4 was wrong, and the chord on 1,3 trusted it. That was a needless \
             guess, with a risk of 50%: three numbers showed that 3,4 was safe."
        );
    }
}

#[test]
fn a_bad_file_gets_a_message_and_the_batch_goes_on() {
    let sandbox = sandbox();
    let [(_, whole), ..] = harness::replays();
    sandbox.write("cut.avf", &whole[..60]);
    sandbox.write("misnamed.txt", whole);
    let outcome = sandbox.run("review cut.avf small.txt nothing misnamed.txt");
    for complaint in [
        "cut.avf: this replay is cut short",
        "small.txt: this is not a replay",
        "nothing: there is no such file",
    ] {
        outcome.fails_with(1, complaint);
    }
    assert!(outcome.out.starts_with("misnamed.txt, Ada"));
}

#[test]
fn a_board_comes_back_from_each_of_its_forms() {
    let sandbox = after_a_loss();
    sandbox.run("export last board.mbf").success();
    sandbox.run("export last board.txt").success();
    let generated = sandbox.run("generate --level Beginner --seed 1 --json").json().remove(0);
    let first_reply = |board: &str, moves| {
        sandbox.feed(&format!("{TEXT} --board '{board}'"), moves).json().pop().unwrap()
    };
    for board in ["board.mbf", "board.txt", "4x4:u1024"] {
        assert_eq!(first_reply(board, "open 1,1")["rows"], json!(["001H", "012H", "12HH", "HHHH"]));
    }
    let code = generated["code"].as_str().unwrap();
    let dealt =
        sandbox.feed(&format!("{TEXT} --level Beginner --seed 1"), "open 5,5").json().remove(1);
    assert_eq!(first_reply(&code.to_uppercase(), ""), dealt);
    sandbox.run(&format!("{TEXT} --board {}", &code[..code.len() - 1])).fails_with(1, "mistyped");
}

#[test]
fn export_says_what_a_format_cannot_hold() {
    let sandbox = sandbox();
    sandbox.feed(&format!("{TEXT} --level Honeycomb --seed 1"), "open 5,5\nnew").success();
    sandbox.run("export last x.evf").fails_with(1, "hexagons");
    sandbox.run("export last x.png").fails_with(2, ".evf");
    assert!(!sandbox.path("x.evf").exists());
    let flags: String = (1..=9)
        .flat_map(|row| (1..=9).map(move |column| format!("flag {column},{row}\n")))
        .collect();
    sandbox
        .feed(&format!("{TEXT} --level Bronze --seed 1"), format!("open 5,5\n{flags}"))
        .success();
    sandbox.run("export last x.evf").fails_with(0, "show the game as unfinished");
}

#[test]
fn a_replay_is_watched_in_the_terminal_and_by_ear() {
    let sandbox = after_a_loss();
    let mut pty = Pty::start(sandbox.command("watch last"));
    pty.expect("flag was wrong");
    pty.click_on("More");
    pty.click_on("Review");
    pty.expect("Why it was lost");
    pty.expect("Wrong flag");
    let replies = sandbox.feed(&format!("watch last {TEXT}"), "next\nnext\nundo").json();
    assert_eq!([&replies[0]["state"], &replies[3]["rows"][3]], ["ready", "FHHH"]);
}

#[test]
fn the_line_on_leaving_has_the_code() {
    let sandbox = sandbox();
    let mut pty = Pty::start(sandbox.command("--size 2x1 --mines 1"));
    pty.expect("Quit");
    pty.send(" y");
    pty.expect("Asked the terminal to copy");
    assert!(pty.written().contains("\x1b]52;"));
    pty.send("q");
    pty.expect("won in 0.000 s. Code: love1");
}
