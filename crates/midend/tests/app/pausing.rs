//! The Pause button, the paused screen, and a hidden clock.

use engine::Button;
use player::{Player, SMALL};
use view::{Input, Symbol, Target};

#[test]
fn a_paused_game_offers_to_resume_and_nothing_that_needs_the_board() {
    let mut player = Player::begun();
    player.press_button("Pause");
    assert_eq!(player.controls(), ["New", "Resume", "More"]);
    player.press_button("Resume");
    assert_eq!(player.board().cover, None);
}

#[test]
fn asking_for_the_odds_ends_a_pause() {
    let mut player = Player::begun();
    player.press_button("Pause").press_button("More").choose("Odds");
    assert_eq!(player.board().cover, None);
    assert!(player.faces().iter().any(|(_, face)| matches!(face.symbol(), Symbol::Percent(_))));
}

#[test]
fn a_click_beside_the_cells_resumes_unless_it_only_brought_the_window_back() {
    let mut player = Player::begun();
    player.send(Input::Focus(false)).wait(1);
    player.click_on(Button::Left, Target::Nothing);
    assert!(player.board().cover.is_some());
    player.wait(1).click_on(Button::Left, Target::Nothing);
    assert_eq!(player.board().cover, None);
}

#[test]
fn a_hidden_clock_runs_and_is_shown_in_a_pause_and_at_the_end() {
    let mut player = Player::with_settings("(hide_clock: true)");
    assert_eq!(player.start_board(SMALL).click(0).wait(3).board().clock, "");
    assert_eq!(player.press_button("Pause").board().clock, "3 s");
    assert_eq!(player.keys("p").wait(2).board().clock, "");
    assert_eq!(player.click(3).board().clock, "5 s");
}
