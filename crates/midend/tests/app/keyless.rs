//! What is said of a command whose keys the player has given to another.

use player::{Player, SMALL};

fn with_keys_that_open(keys: &str) -> Player {
    Player::with_settings(&format!(r#"(keys: {{"open": ["Space", {keys}]}})"#))
}

#[test]
fn the_help_names_only_the_button_and_keeps_the_keys_that_are_left() {
    let mut player = with_keys_that_open(r#""e""#);
    player.keys("?");
    player.sees("Stuck? Hint shows your next move, and why it works.");
    player.sees("Right-click or f flags a heart.");

    player.keys("l");
    player.sees("Space / e");
    player.sees_no("(no key)");
}

#[test]
fn a_game_names_the_buttons_in_place_of_the_missing_keys() {
    let mut player = with_keys_that_open(r#""e", "p", "f""#);
    player.start_board(SMALL);
    player.click(0);
    player.still_sees("Click to open. Right-click to flag.");

    let hint = player.app.view().controls().find(|button| button.label == "Hint").unwrap().handle;
    player.press(hint);
    player.sees("click Next");

    player.press_button("Pause");
    player.sees("Click the board to go on.");
}

#[test]
fn a_game_leaves_out_only_quit_when_that_has_no_key() {
    let mut player = with_keys_that_open(r#""q""#);
    player.start_board(SMALL);
    assert!(player.text().ends_with("f flags. Or use the mouse. Help: ?"), "{}", player.text());
}
