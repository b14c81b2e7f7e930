//! The lines that say what to press or click.

use player::{Player, SMALL};

#[test]
fn the_line_about_the_controls_goes_for_good_once_the_player_has_opened_and_flagged() {
    let mut player = Player::on_board(SMALL);
    player.sees("Arrows move");
    player.click(0).sees("Click to open. Right-click to flag.");
    assert_eq!(player.right_click(10).app.view().message, []);
    assert_eq!(player.restart().start_level("Easy").app.view().message, []);
}

#[test]
fn a_player_of_an_earlier_release_is_reminded_only_of_flag_mode() {
    let mut player = Player::with_settings("(version: 2)");
    assert_eq!(player.start_board(SMALL).app.view().message, []);
    player.keys("m").sees("Flag mode");
}

#[test]
fn a_hint_speaks_of_the_device_that_was_used_last() {
    let mut player = Player::begun();
    player.right_click(10).keys("e");
    while player.button("Next").is_some() {
        player.keys("e");
    }
    player.sees("Press Space");

    let mut player = Player::begun();
    player.right_click(10).press_button("Hint").sees("click Next");
    while player.button("Next").is_some() {
        player.wait(1).press_button("Next");
    }
    player.sees("Click the marked cell.");
    player.sees_no("Press");
}
