//! Lessons and drills through the text frontend, and their progress on its way to another machine.

use harness::Sandbox;
use serde_json::json;

use crate::sandbox;

/// It finishes the lesson of the 1-2-1, which has one board.
pub(crate) const LESSON: &str = "lesson 7\nflag 3,2 5,2\nopen 2,2 4,2 6,2\n";

fn overview(sandbox: &Sandbox) -> String {
    sandbox.feed("learn --frontend text", "").success()
}

#[test]
fn a_first_run_offers_a_lesson_and_a_later_one_does_not() {
    let sandbox = sandbox();
    let said = sandbox.feed("--frontend text", LESSON).success();
    assert!(said.contains("Type lesson 1 for a two-minute lesson."), "{said}");
    assert!(said.contains("This is the 1-2-1 pattern"), "{said}");
    assert!(!sandbox.feed("--frontend text", "").success().contains("two-minute"));
    assert!(overview(&sandbox).contains("1 of 17 done"));
}

#[test]
fn a_program_can_take_a_drill() {
    let sandbox = sandbox();
    let mut game = harness::Talk::start(sandbox.command("learn --frontend text --json"));
    assert_eq!(game.hear()["state"], "menu");
    assert_eq!(game.ask("drill 1-2")["state"], "playing");
    let hint = game.ask("hint")["hint"].clone();
    let verb = if hint["kind"] == "mine" { "flag" } else { "open" };
    assert_eq!(
        game.ask(&format!("{verb} {},{}", hint["cell"][0], hint["cell"][1]))["state"],
        "won"
    );
    assert_eq!(game.ask("stop")["state"], "menu");
    game.finish();
    assert!(sandbox.read("home/practice.txt").contains(r#""pattern":"1-2","right":false"#));
}

#[test]
fn a_lost_game_comes_back_in_the_same_run() {
    let lines = "open 1,1\nopen 3,3\nmistakes\n";
    let said = sandbox().feed("--frontend text --board small.txt", lines).success();
    assert!(said.contains("This is a game that you lost"), "{said}");
}

#[test]
fn import_carries_progress_from_a_folder_or_a_bundle_and_only_once() {
    let from = sandbox();
    from.feed("--frontend text", LESSON).success();
    from.run("export all mine.games").success();
    for source in ["home", "home/practice.txt", "mine.games"] {
        let to = sandbox();
        for new in [1, 0] {
            let outcome = to.run(&format!("import --json {}", from.path(source).display()));
            assert_eq!(outcome.json()[0]["practice"], json!(new), "{source}");
        }
        assert!(overview(&to).contains("1 of 17 done"));
    }
}

#[test]
fn newer_progress_is_left_untouched_and_lessons_go_on() {
    let (sandbox, newer) = (sandbox(), "lovesweeper practice 3\nsomething new\n");
    sandbox.write("home/practice.txt", newer);
    let outcome = sandbox.feed("learn --frontend text", LESSON);
    assert!(outcome.out.contains("This is the 1-2-1 pattern"), "{outcome:?}");
    assert!(outcome.err.contains("from a newer lovesweeper"), "{outcome:?}");
    assert_eq!(sandbox.read("home/practice.txt"), newer);
}
