//! What is said of a loss, what the review remembers, and which losses come back as drills.

use engine::{Board, Cell, State, Tile};
use lovesweeper_midend::{
    Launch,
    view::{BoardView, Mark},
};
use player::Player;

/// The two cells at the top left are a true 50/50, and 9,3 is safe.
const EARLY_TOSS: &str = "# puzzle\n*.*ooooo..\noo*oooo*..\noooooooo.*\noooooooo..";
/// The 1 at 9,1 has a heart on one side, and 5,1 is safe.
const GUESSED_CHORD: &str = "# puzzle\noo*o...*o.";

/// Plays some lines as the text frontend would, and returns what the last was answered with.
fn says(player: &mut Player, lines: &[&str]) -> String {
    let mut answer = String::new();
    for line in lines {
        answer = player.say(line).unwrap();
    }
    answer
}

fn board_on_show(player: &Player) -> BoardView<'_> {
    player.app.view().exhibit.map_or_else(|| player.board(), |exhibit| *exhibit)
}

/// Returns the columns, from 0, of the top row's cells that are drawn crossed out and with no mark.
fn crossed_out(player: &Player) -> Vec<usize> {
    let board = board_on_show(player);
    let is_crossed_out = |&column: &usize| {
        let (_, face) = board.face(column, 0).unwrap();
        face.tile == Tile::WrongFlag && face.mark.is_none()
    };
    let (width, _) = board.size();
    (0..width).filter(is_crossed_out).collect()
}

#[test]
fn a_true_toss_that_is_taken_early_is_no_mistake() {
    let mut player = Player::on_board(EARLY_TOSS);
    player.click(0);
    player.sees("That was a true 50/50");
    assert!(player.marked(Mark::Safe).is_empty());
    player.keys("<z");
    player.sees("None yet.");
}

#[test]
fn a_chord_on_a_guessed_flag_has_a_reason_and_a_drill() {
    let mut player = Player::on_board(GUESSED_CHORD);
    says(&mut player, &["flag 10,1", "chord 9,1"]);
    player.sees("was wrong, so the number opened a heart. You did not need to guess");
    assert_eq!((crossed_out(&player), player.marked(Mark::Safe)), (vec![9], vec![4]));

    assert!(says(&mut player, &["mistakes"]).contains("a game that you lost"));
    assert!(says(&mut player, &["open 5,1"]).contains("Right"));
}

#[test]
fn a_wrong_last_flag_is_crossed_out_in_the_result_and_in_the_review() {
    let board: Board = "# puzzle\noo*.".parse().unwrap();
    let rules = board.layout.rules().with_last_flag_ends(true);
    let mut player = Player::at_menu();
    player.app.launch(Launch::Board(board, Some(rules)));
    says(&mut player, &["flag 4,1"]);
    for (key, is_review) in [("", false), ("w", true)] {
        player.keys(key);
        assert_eq!(player.app.view().exhibit.is_some(), is_review);
        player.still_sees("the crossed-out flag was wrong. The numbers could have told you.");
        assert_eq!(crossed_out(&player), [3]);
    }
}

#[test]
fn a_hint_crosses_out_the_flag_that_it_proves_wrong() {
    let mut player = Player::on_board("# puzzle\noo.o*.*");
    says(&mut player, &["flag 3,1"]);
    player.keys("eee");
    player.sees("The crossed-out flag is wrong.");
    assert_eq!(crossed_out(&player), [2]);
}

#[test]
fn the_review_gives_a_pause_its_length_and_a_mistake_its_time() {
    let mut player = Player::on_board("..*..*.");
    player.click(0);
    player.wait(1);
    player.click(3);
    player.wait(7);
    player.click(2);
    player.keys("w");
    assert_eq!(player.row("Long pause").value, "7.0 s");
    assert_eq!(player.row("Overlooked heart").value, "at 8.0 s");
}

#[test]
fn undo_keeps_the_clock_and_the_review_remembers_the_slip() {
    let mut player = Player::on_board("..*..");
    player.click(0);
    player.wait(16);
    player.click(2);
    player.keys("u");
    assert_eq!((player.state(), player.board().clock), (State::Playing, "16 s".into()));

    let mut player = player.restart();
    says(&mut player, &["resume"]);
    player.wait(1);
    says(&mut player, &["open 5,1"]);
    assert_eq!(player.state(), State::Won);
    let review = says(&mut player, &["review"]);
    assert!(review.contains("17.000 s"), "{review}");
    assert!(review.contains("At 16.0 s: 3,1 had to be a heart"), "{review}");
    assert!(review.contains("You took that move back."), "{review}");
}

#[test]
fn playing_on_from_the_fatal_move_of_a_review_is_an_undo() {
    let mut player = Player::on_board("..*..");
    player.click(0);
    player.wait(16);
    player.click(2);
    assert_eq!(player.state(), State::Lost);
    player.keys("w").sees("Review");
    player.keys("u");
    assert_eq!((player.state(), player.board().clock), (State::Playing, "16 s".into()));
}

#[test]
fn losing_on_one_cell_again_and_again_is_one_mistake() {
    let mut player = Player::on_board("..*..*.");
    says(&mut player, &["open 1,1", "open 3,1", "undo", "open 3,1", "undo", "open 3,1"]);
    let overview = says(&mut player, &["learn"]);
    assert!(overview.contains("1 is due."), "{overview}");
}

#[test]
fn a_mistakes_drill_is_the_whole_board_with_the_missed_numbers_marked() {
    let mut player = Player::on_board("# puzzle\n.*.*....\n*......*\noo......");
    player.click(8);
    player.keys("<z\n");
    player.sees("Look at the marked numbers.");
    assert_eq!((player.board().size(), player.marked(Mark::Clue)), ((8, 3), vec![16, 17]));

    // No number touches this cell, and the count of hearts does not decide it.
    player.click(6);
    player.sees("Right 0 of 1");
    assert_eq!(player.cursor(), Some(Cell::new(6)));
}

#[test]
fn repeating_a_guess_after_another_move_is_still_one_mistake() {
    let mut player = Player::on_board(EARLY_TOSS);
    says(&mut player, &["open 10,3", "undo", "open 9,3", "open 10,3"]);
    let overview = says(&mut player, &["learn"]);
    assert!(overview.contains("1 is due."), "{overview}");
}

#[test]
fn a_game_whose_only_move_was_taken_back_runs_on_and_is_kept() {
    let mut player = Player::on_board(EARLY_TOSS);
    says(&mut player, &["open 3,1", "undo"]);
    player.wait(3);
    assert_eq!(player.app.close().time_ms, 3000);

    let mut player = Player::on(player.host);
    let review = says(&mut player, &["resume", "open 3,1", "review"]);
    assert!(review.contains("You took that move back."), "{review}");
}

#[test]
fn a_cut_out_that_an_older_release_stored_proves_nothing_by_its_own_count() {
    let mut player = Player::at_menu();
    let note = r#"{"date_ms":1,"what":{"loss":{"game":"gone","position":"4x1x1\n01HH\n"}}}"#;
    let file = format!("lovesweeper practice 1\n{note}\n");
    player.write("practice.txt", &file);

    assert!(says(&mut player, &["mistakes"]).contains("This is part of a game"));
    assert!(says(&mut player, &["open 4,1"]).contains("wouldn't have told you that"));
    assert!(says(&mut player, &["flag 3,1"]).contains("Right"));
}
