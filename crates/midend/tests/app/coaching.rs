//! Explanations of several steps: in a hint, after a loss, and in the review.

use engine::{Cell, State};
use lovesweeper_midend::view::Mark;
use player::Player;

/// Starts a game whose rows are `HHHH`, `HHHH` and `11HH`.
fn at_a_one_one() -> Player {
    let mut player = Player::on_board(".*.*\n*...\n....");
    player.click(8);
    player.click(9);
    player
}

fn lettered(player: &Player) -> Vec<(usize, char)> {
    let board = player.app.view().exhibit.map_or_else(|| player.board(), |exhibit| *exhibit);
    let letter = |index: usize| Some((index, board.face(index % 4, index / 4)?.1.letter?));
    (0..12).filter_map(letter).collect()
}

#[test]
fn each_step_marks_its_own_number_and_letters_its_cells() {
    let mut player = at_a_one_one();
    player.keys("e");
    player.sees("Look at the two marked numbers.");
    assert_eq!((player.marked(Mark::Clue), lettered(&player)), (vec![8, 9], vec![]));
    player.keys("e");
    player.sees("(1/2) This 1 needs one heart. That heart is in one of the A cells.");
    assert_eq!((player.marked(Mark::Clue), lettered(&player)), (vec![8], vec![(4, 'A'), (5, 'A')]));
    player.keys("e");
    player.sees("(2/2) Another 1 needs one heart. It touches all of A");
    assert_eq!((player.marked(Mark::Clue), player.marked(Mark::Safe)), (vec![9], vec![]));
    player.keys("e");
    player.sees("This is the 1-1 pattern.");
    assert_eq!((player.marked(Mark::Safe), player.cursor()), (vec![6, 10], Some(Cell::new(6))));
    player.keys("e");
    player.sees("Look at the two marked numbers.");
}

#[test]
fn no_ask_is_lost_while_the_hint_is_thought_of() {
    let mut player = at_a_one_one();
    player.holds_jobs = true;
    player.keys("eeee");
    player.holds_jobs = false;
    player.settle();
    player.sees("This is the 1-1 pattern.");
    assert_eq!(player.cursor(), Some(Cell::new(6)));
}

#[test]
fn the_review_goes_through_the_steps_that_a_loss_missed() {
    let mut player = at_a_one_one();
    player.click(4);
    assert_eq!(player.state(), State::Lost);
    player.sees("each ticked cell was safe");
    player.keys("e");
    player.sees("(1/2) This 1 needs one heart.");
    assert_eq!(lettered(&player), [(4, 'A'), (5, 'A')]);
    player.keys("ee");
    player
        .sees("So this 1's heart is in A too. Its other cells are safe. This is the 1-1 pattern.");
    player.keys("e");
    player.sees("each ticked cell was safe");
    assert_eq!(lettered(&player), []);
}

#[test]
fn a_true_toss_is_shown_as_one_before_and_after() {
    let mut player = Player::on_board("...*\n....");
    player.click(0);
    player.keys("e");
    player.sees("This is a true 50/50: either cell A or cell B is a heart");
    assert_eq!(Vec::from_iter(lettered(&player).into_iter().map(|(cell, _)| cell)), [3, 7]);
    player.click(3);
    player.sees("That was a true 50/50");
}

#[test]
fn a_player_who_does_not_flag_is_shown_a_safe_cell_and_not_an_obvious_heart() {
    let mut player = Player::on_board("*.*.*.*....*.\n");
    for safe in [1, 3, 5] {
        player.click(safe);
    }
    player.keys("eee");
    assert!(!player.marked(Mark::Mine).is_empty());

    player.click(7).keys("eee");
    assert_eq!(player.marked(Mark::Safe), [8]);
}

#[test]
fn asking_past_a_heart_without_flagging_it_leads_to_a_safe_cell() {
    let mut player = Player::on_board(".*..*..\n");
    player.click(0).click(2).keys("eee");
    assert_eq!(player.marked(Mark::Mine), [1]);
    player.keys("eee");
    assert_eq!((player.marked(Mark::Mine), player.marked(Mark::Safe)), (vec![1], vec![3]));
}

#[test]
fn the_end_of_why_leads_back_to_the_loss() {
    for way_out in ["Done", "Back"] {
        let mut player = Player::begun();
        player.click(10).press_button("Why?");
        while player.button(way_out).is_none() {
            player.keys("e");
        }
        player.press_button(way_out);
        assert_eq!(player.controls(), ["New", "Undo", "Why?", "More"]);
    }
}

#[test]
fn an_easy_move_comes_before_a_wrong_flag_that_is_hard_to_see() {
    let board = "# puzzle wrap\n*o-..\n-.ooo\noo--.\n*o.-*\n**oo*\n.-o.*\n.o.**\no-...\n";
    let mut player = Player::on_board(board);
    player.say("flag 4,8").unwrap();
    let hint = player.say("hint").unwrap();
    assert!(hint.contains("2,7 is blank"), "{hint}");
}
