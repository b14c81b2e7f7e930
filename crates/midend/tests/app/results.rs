//! What a result leads with, and which figures it has.

use engine::{Guesses, Rules};
use player::{Player, SMALL, TWO_TOSSES};

fn won(mut player: Player) -> Player {
    player.start_board(SMALL);
    for cell in [0, 7, 11, 12, 14, 15] {
        player.wait_ms(400).click(cell);
    }
    player.sees("You won");
    player
}

fn has_figures(player: &Player) -> bool {
    let has_chart = player.app.view().chart.is_some();
    assert_eq!(["3BV", "IOE"].map(|name| player.text().contains(name)), [has_chart; 2]);
    has_chart
}

#[track_caller]
fn check_loss(player: &Player, reason: &str) {
    let headline = player.app.view().headline.unwrap();
    assert_eq!((&*headline.caption.text, headline.has_figure()), (reason, false));
    assert_eq!(player.controls()[1..], ["Undo", "Why?", "More"]);
}

#[test]
fn a_loss_leads_with_its_reason() {
    check_loss(Player::begun().click(10), "You missed a clue");
    check_loss(Player::begun().click(3), "No need to guess");
    check_loss(Player::begun().right_click(7).click(2), "A flag was wrong");
    check_loss(Player::on_board(TWO_TOSSES).click(6).click(0), "Bad luck: a true 50/50");
    check_loss(Player::on_board(SMALL).click(3), "Bad luck on the first click");
}

#[test]
fn undo_and_why_are_in_sight_under_every_kind_of_rules() {
    let kinds: [fn(Rules) -> Rules; 5] = [
        |rules| rules,
        |rules| rules.with_no_guess(true),
        |rules| rules.with_last_flag_ends(true),
        |rules| rules.with_guesses(Guesses::Fair).unwrap(),
        |rules| rules.with_guesses(Guesses::Strict).unwrap(),
    ];
    for rules in kinds {
        let mut player = Player::at_menu();
        check_loss(player.start_board_under(SMALL, rules).click(0).click(10), "You missed a clue");
        assert!(player.press_button("Why?").board().is_explaining);
        assert!(player.keys("<").press_button("Undo").app.view().headline.is_none());
    }
}

#[test]
fn a_beginner_has_no_figures_until_they_ask_and_then_keeps_them() {
    let mut player = won(Player::at_menu());
    assert!(!has_figures(&player));
    assert!(has_figures(player.keys(".").choose("Speed figures")));

    let mut player = won(player.restart());
    assert!(has_figures(&player));
    assert!(!has_figures(player.keys("s").choose("Speed figures").keys("<")));
}

#[test]
fn a_player_of_an_earlier_release_keeps_the_figures_when_their_file_is_brought_up_to_date() {
    let mut player = Player::with_settings("(version: 2, theme: Hearts)");
    player.keys("s").choose("Rulers");
    let player = won(player.restart());
    assert!(player.read("settings.ron").contains("version: 3"));
    assert!(has_figures(&player));
}

#[test]
fn a_player_who_plainly_is_no_beginner_has_the_figures_unasked() {
    assert!(has_figures(&won(Player::with_settings("(live_figures: true)"))));

    let large = r#"[(name: "Large", width: 30, height: 24, mines: 99, no_guess: true)]"#;
    let mut player = Player::with_file("levels.ron", large);
    player.keys("\n ").win(10);
    assert!(has_figures(&won(player)));
}

#[test]
fn a_level_that_has_no_best_time_does_not_mention_one() {
    Player::at_menu().keys("\n ").sees_no("Best");
}
