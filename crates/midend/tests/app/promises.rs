//! The first cell is promised to be safe only while the mines are yet to be laid.

use lovesweeper_midend::{Language, Launch};
use player::Player;

use crate::dialogue::transcript;

fn with_level(rules: &str) -> Player {
    let file = format!(r#"[(name: "A", width: 9, height: 9, mines: 35, {rules})]"#);
    Player::with_file("levels.ron", &file)
}

#[test]
fn nothing_is_promised_by_ear_on_a_known_board() {
    for (language, promise) in [(Language::English, "first cell"), (Language::Chinese, "第一下")]
    {
        let board = ".*..\n....\n*..*\n".parse().unwrap();
        let launch = |app: &mut lovesweeper_midend::App| app.launch(Launch::Board(board, None));
        let said = transcript(language, launch, "open 1,1; open 2,1; undo; retry");
        assert!(!said.contains(promise), "{said}");

        let said = transcript(language, |_| {}, "level Tiny");
        assert!(said.contains(promise), "{said}");
    }
}

#[test]
fn a_retry_promises_nothing_by_ear_and_a_new_board_does_again() {
    let mut player = with_level("");
    let mut promises = |line| player.say(line).unwrap().contains("Your first");
    let lines = ["level A", "open 5,5", "retry", "new"];
    assert_eq!(lines.map(&mut promises), [true, false, false, true]);
}

#[test]
fn the_badge_of_a_safe_first_cell_goes_when_a_cell_is_open() {
    let mut player = with_level("start: Safe");
    player.keys("\n");
    assert_eq!(player.app.view().subtitle, "no free opening");
    player.click(40);
    assert_eq!(player.app.view().subtitle, "");
    player.keys("r").sees("gives up your unfinished game");
    assert_eq!(player.app.view().subtitle, "");
}
