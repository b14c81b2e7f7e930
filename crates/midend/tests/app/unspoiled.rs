//! A loss that is worth another try gives nothing away until the player asks.

use engine::{Guesses, Rules, State, Tile};
use lovesweeper_midend::view::Action;
use player::{Player, SMALL};

fn no_guess(rules: Rules) -> Rules {
    rules.with_no_guess(true)
}

/// Loses by a chord that relies on the wrong flag in cell 12. It sets off the mine in 13 and opens
/// 14. The flag in 15 is wrong too, and the mine in 3 has none.
fn lost_by_a_chord() -> Player {
    let mut player = Player::at_menu();
    player.start_board_under(SMALL, no_guess).click(0);
    player.right_click(15).right_click(10).right_click(12).wait(1).click(9);
    assert_eq!(player.state(), State::Lost);
    player
}

#[track_caller]
fn gives_nothing_away(player: &Player) {
    assert_eq!(player.drawn_as(Tile::Mine), [0; 0]);
    assert_eq!(player.drawn_as(Tile::Covered).iter().filter(|at| [3, 14].contains(at)).count(), 2);
    assert!(!player.drawn_as(Tile::WrongFlag).contains(&15));
}

#[test]
fn only_the_boards_that_a_perfect_player_always_wins_are_unspoiled() {
    let fair: fn(Rules) -> Rules = |rules| rules.with_guesses(Guesses::Fair).unwrap();
    for (rules, hidden) in [(no_guess as fn(_) -> _, true), (fair, true), (|rules| rules, false)] {
        let mut player = Player::at_menu();
        player.start_board_under(SMALL, rules).click(0).click(10);
        assert_eq!(player.drawn_as(Tile::Exploded), [10]);
        assert_eq!(player.drawn_as(Tile::Mine).is_empty(), hidden);
        assert_eq!(player.keys(".").text().contains("Show all"), hidden);
    }
    let mut player = Player::on_board("# puzzle\noo*o...*o.");
    player.click(2);
    assert_eq!(player.controls(), ["Retry", "Undo", "Why?", "More"]);
}

#[test]
fn the_evidence_is_shown_at_once_and_the_rest_on_request() {
    let mut player = lost_by_a_chord();
    player.sees("The crossed-out flag was wrong, so the number opened a heart.");
    gives_nothing_away(&player);
    assert_eq!(player.drawn_as(Tile::Exploded), [13]);
    assert_eq!(player.drawn_as(Tile::WrongFlag), [12]);

    player.press(Action::ShowAll.into());
    assert_eq!(player.drawn_as(Tile::Mine), [3]);
    assert_eq!(player.drawn_as(Tile::WrongFlag), [12, 15]);
    player.keys(".").sees_no("Show all");
}

#[test]
fn undo_plays_on_and_the_next_loss_is_unspoiled_again() {
    let mut player = lost_by_a_chord();
    player.keys("*u");
    assert_eq!(player.state(), State::Playing);
    player.keys("*").click(13);
    gives_nothing_away(&player);
    player.press_button("Undo");
    assert_eq!(player.state(), State::Playing);
}

#[test]
fn the_motion_of_a_loss_touches_no_hidden_mine() {
    let player = lost_by_a_chord();
    let board = player.board();
    let [motion] = &board.motions[..] else { panic!("{:?}", board.motions) };
    assert_eq!(Vec::from_iter(motion.cells.iter().map(|(cell, _)| cell.index())), [13]);
}

#[test]
fn the_review_and_the_replay_hold_back_as_much_as_the_board() {
    let wrong_flags = |player: &Player| player.text().matches("Wrong flag").count();
    let mut player = lost_by_a_chord();
    player.keys("w");
    assert_eq!(wrong_flags(&player), 1);
    player.keys("$");
    gives_nothing_away(&player);
    player.keys("b").wait(5);
    assert_eq!(player.drawn_as(Tile::Exploded), [13]);
    gives_nothing_away(&player);

    player.keys(".").choose("Show all");
    assert_eq!(player.drawn_as(Tile::Mine), [3]);
    player.keys("w");
    assert_eq!(wrong_flags(&player), 2);

    // The game in hand is shown too, and so is its next review.
    player.keys("<");
    assert_eq!(player.drawn_as(Tile::Mine), [3]);
    player.keys("w");
    assert_eq!(wrong_flags(&player), 2);
}

#[test]
fn the_odds_ignore_the_numbers_that_a_fatal_chord_opened() {
    // The chord on the 1 in cell 1 opens a 1 in cell 5, which would prove cell 10 safe.
    let mut player = Player::at_menu();
    player.start_board_under("*...\n....\n....\n...*\n", no_guess).click(1);
    player.keys("o").right_click(2).click(1);
    assert_eq!(player.state(), State::Lost);
    let (_, face) = player.faces()[10];
    assert_eq!((face.tile, face.odds), (Tile::Covered, None));
}
