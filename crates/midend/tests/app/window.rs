//! What is remembered of the window.

use lovesweeper_midend::Input;
use player::Player;

#[test]
fn settings_of_version_3_open_whole() {
    let player = Player::with_settings(include_str!("../fixtures/settings-3.ron"));
    assert_eq!(player.app.window_size(), Some((700, 500)));
    assert!(player.app.window_is_maximised());
    player.sees("Play Tiny");
}

#[test]
fn maximising_keeps_the_ordinary_size_and_the_rest_of_an_older_file() {
    let mut player = Player::with_settings(include_str!("../fixtures/settings-2.ron"));
    assert!(!player.app.window_is_maximised());
    player.send(Input::WindowSize(700, 500));
    player.send(Input::WindowMaximised(true));
    player.wait(1);

    let next_time = player.other_copy();
    assert_eq!(next_time.app.window_size(), Some((700, 500)));
    assert!(next_time.app.window_is_maximised());
    assert_eq!(next_time.app.view().look.cell_size, Some(28));
}
