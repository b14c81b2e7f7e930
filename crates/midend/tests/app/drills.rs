//! Drills, the mistakes that come back, and the progress that is kept of both.

use std::time::Duration;

use engine::{Cell, Tile};
use lovesweeper_midend::{
    Input, Key,
    host::Host,
    view::{Action, Body},
};
use player::{Player, SMALL};
use solver::{Pattern, Solver};

const DAY: u64 = 24 * 60 * 60;

fn at_school() -> Player {
    let mut player = Player::at_menu();
    go_to_school(&mut player);
    player
}

fn go_to_school(player: &mut Player) {
    player.app.learn();
    player.settle();
}

pub(crate) fn drilling(pattern: &str) -> Player {
    let mut player = at_school();
    player.choose("Drills and progress");
    player.choose(pattern);
    player
}

/// A covered cell of the exercise, and its risk.
fn cell_whose_risk(player: &Player, is_wanted: fn(f64) -> bool) -> (Cell, f64) {
    let position = player.board().position;
    let analysis = Solver::new().trusting_flags().analyse(position).unwrap();
    let mut covered = analysis.iter().filter(|&(cell, _)| position.tile(cell) == Tile::Covered);
    covered.find(|&(_, risk)| is_wanted(risk)).unwrap()
}

pub(crate) fn answer_rightly(player: &mut Player) {
    match cell_whose_risk(player, |risk| risk == 0.0 || risk == 1.0) {
        (cell, 0.0) => player.click(cell.index()),
        (cell, _) => player.right_click(cell.index()),
    };
}

fn is_covered_behind_sheet(player: &Player) -> bool {
    let Body::Board(board) = player.app.view().behind.unwrap().body else { panic!("no board") };
    board.cover.is_some()
}

/// Opens a mine that the first click has proved.
fn lose_needlessly(player: &mut Player) {
    player.start_board(SMALL);
    player.click(0);
    player.click(10);
    player.keys("<");
}

#[test]
fn every_pattern_has_fresh_drills_in_which_a_provable_move_is_right() {
    let mut player = at_school();
    player.choose("Drills and progress");
    for row in 0..Pattern::DRILLED.len() {
        player.press(player.page().rows[row].handle);
        let first = player.board().position.clone();
        player.wait(3);
        answer_rightly(&mut player);
        player.sees("Right, in 3.0 seconds.");
        player.keys("n");
        assert_ne!(*player.board().position, first);
        player.keys("<");
        assert_eq!(player.page().rows[row].cells()[1], "1");
    }
}

#[test]
fn a_lucky_click_a_hint_and_a_skip_are_misses() {
    let mut player = drilling("1-2");
    let (guess, _) = cell_whose_risk(&player, |risk| 0.0 < risk && risk < 1.0);
    player.click(guess.index());
    player.sees("That is a guess");
    player.keys("r");
    answer_rightly(&mut player);
    player.sees("Yes, that one is certain.");
    player.still_sees("Right 0 of 1");
    player.keys("ne");
    answer_rightly(&mut player);
    player.keys("n");
    player.wait(2);
    player.keys("n");
    player.sees("Right 0 of 3");
}

#[test]
fn figures_are_withheld_at_first_and_boards_grow_with_mastery() {
    let mut player = drilling("1-1");
    let plain = player.board().position.topology().area();
    for drill in 1..=7 {
        player.wait(2);
        answer_rightly(&mut player);
        player.still_sees(&if drill < 5 {
            "Accuracy -".into()
        } else {
            format!("Latest {drill} 100%")
        });
        player.keys("n");
    }
    answer_rightly(&mut player);
    player.keys("n");
    assert!(player.board().position.topology().area() > plain);

    let mut player = player.restart();
    go_to_school(&mut player);
    player.choose("Drills and progress");
    assert_eq!(player.row("1-1").cells(), ["1-1", "8", "100%", "2.0 s", "busy"]);
    player.sees("Practise next: 1-2.");
}

#[test]
fn a_drill_is_not_timed_while_it_is_out_of_sight() {
    let mut player = drilling("1-1");
    player.keys("?");
    player.wait(60);
    player.keys("<");
    player.wait(1);
    answer_rightly(&mut player);
    player.sees("Right, in 1.0 seconds.");
}

#[test]
fn a_drill_is_covered_whenever_its_clock_stops() {
    let mut player = drilling("1-1");
    player.send(Input::Focus(false));
    assert_eq!(player.board().cover.as_deref(), Some("Paused"));
    player.wait(60);
    player.send(Input::Focus(true));
    assert_eq!(player.board().cover, None);

    player.press_button("More");
    assert!(is_covered_behind_sheet(&player));
    player.wait(60);
    player.keys("<");
    player.wait(1);
    answer_rightly(&mut player);
    player.sees("Right, in 1.0 seconds.");

    // A solved drill has no clock to stop.
    player.press_button("More");
    assert!(!is_covered_behind_sheet(&player));
}

#[test]
fn the_usual_time_is_the_median_of_the_right_answers() {
    let mut player = drilling("1-1");
    for time_ms in [1300, 2300, 3300, 8300, 9300, 10_300] {
        player.host.advance(Duration::from_millis(time_ms));
        player.settle();
        answer_rightly(&mut player);
        player.keys("n");
    }
    player.wait(60);
    player.keys("n");
    player.sees("Right 6 of 7\nLatest 7 86%\nUsual time 5.8 s");
}

#[test]
fn the_accuracy_says_that_it_is_of_the_latest_twenty_drills() {
    let mut player = drilling("1-1");
    for drill in 1..=24 {
        player.wait(2);
        if drill <= 20 {
            answer_rightly(&mut player);
        }
        player.keys("n");
    }
    player.sees("Right 20 of 24\nLatest 20 80%");
    player.keys("<");
    player.sees("use the latest 20");

    let answer = player.app.converse("drills", player.host.now()).unwrap();
    assert!(answer.sentences[0].starts_with("1-1: 24 drills. You got 80% of the latest 20 right."));
}

#[test]
fn keys_that_are_typed_ahead_wait_for_the_deal() {
    let mut player = at_school();
    player.choose("Drills and progress");
    player.holds_jobs = true;
    player.key(Key::Enter);
    player.keys("e");
    assert!(player.app.is_busy());
    player.holds_jobs = false;
    player.settle();
    player.sees("Right 0 of 1");
}

#[test]
fn a_lost_game_comes_back_at_growing_intervals_until_it_is_mastered() {
    let mut player = Player::at_menu();
    lose_needlessly(&mut player);
    for rest in [DAY, 3 * DAY, 7 * DAY, 100 * DAY] {
        player.keys("z");
        player.sees("1 is due.");
        player.keys("\n");
        player.sees("a game that you lost");
        answer_rightly(&mut player);
        player.keys("n");
        player.wait(rest - 1);
        player = player.restart();
        player.keys("z");
        player.sees_no("1 is due.");
        player.keys("<");
        player.wait(2);
    }
    player.keys("z");
    player.sees("mastered them all");
}

#[test]
fn progress_that_cannot_be_written_is_reported_and_written_later() {
    let mut player = drilling("1-1");
    player.host.files().fail_writes(0..usize::MAX);
    answer_rightly(&mut player);
    player.sees("Not saving");
    player.host.files().fail_writes(0..0);

    let mut player = player.restart();
    go_to_school(&mut player);
    player.choose("Drills and progress");
    assert_eq!(player.row("1-1").cells()[1], "1");
}

#[test]
fn a_stored_mistake_that_cannot_be_drilled_is_never_due() {
    let mut player = Player::at_menu();
    let note = |position| {
        format!(r#"{{"date_ms":1,"what":{{"loss":{{"game":"a","position":"{position}"}}}}}}"#)
    };
    let notes = ["nonsense", r"2x1x1\nHH", r"2x1x1\n8H"].map(note).join("\n");
    let file = format!("lovesweeper practice 1\n{notes}\n?\n");
    player.write("practice.txt", &file);
    go_to_school(&mut player);
    player.sees("None yet.");
    player.sees("line 5 is damaged");
}

#[test]
fn flag_mode_keeps_its_button_after_a_wrong_move() {
    let mut player = drilling("1-2");
    let (guess, _) = cell_whose_risk(&player, |risk| 0.0 < risk && risk < 1.0);
    player.keys("m").click(guess.index()).sees("could be safe");
    let view = player.app.view();
    assert!(
        view.buttons.iter().any(|button| button.handle == Action::FlagMode.into() && button.on)
    );
}

#[test]
fn a_drill_s_face_is_named_for_what_it_does_and_costs_nothing() {
    let mut player = drilling("1-1");
    assert_eq!(player.board().mood_label.as_deref(), Some("Back to the task"));
    player.press(player.board().mood_handle).wait(1);
    answer_rightly(&mut player);
    player.sees("Right 1 of 1");
}

#[test]
fn a_mistake_is_drilled_on_the_whole_board_of_its_game() {
    let mut player = Player::at_menu();
    lose_needlessly(&mut player);
    player.keys("z\n");
    assert_eq!(player.faces().len(), 16);
    assert!(!player.board().marked().is_empty());
}
