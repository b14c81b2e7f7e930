//! How today is going, and the next goal: on Home, on a result and in the dialogue.

use std::rc::Rc;

use lovesweeper_midend::Language;
use player::{Player, SMALL, Setup};

const DAY: u64 = 24 * 3600;

fn newcomer() -> Player {
    Player::new(Rc::default(), Setup::shipped(Language::English))
}

fn begin(player: &mut Player) -> &mut Player {
    player.start_level("Easy").keys(" ")
}

#[test]
fn home_and_the_result_follow_the_day_s_games() {
    let mut player = newcomer();
    player.settle().sees_no("goal");
    begin(&mut player).blunder().still_sees("Today: 1 game, no win yet.\n");
    player.still_sees("Next goal: win your first Easy game.");

    begin(&mut player)
        .wait(43)
        .win(0)
        .still_sees("Today: 2 games, 1 won. Fastest Easy today: 43.000 s.");
    player.still_sees("Next goal: Easy under 40 s.");
    begin(&mut player).wait(50).win(0);
    begin(&mut player).wait(60).win(0).keys("<");
    let lines = "Today: 4 games, 3 won, 3 in a row. Fastest Easy today: 43.000 s.\nNext goal: try Intermediate.";
    player.still_sees(lines);

    let mut player = player.restart();
    player.sees_no("Today:");
    player.settle().still_sees(lines);
    player.wait(DAY).sees_no("Today:");
}

#[test]
fn a_game_that_is_given_up_ends_the_streak() {
    let mut player = newcomer();
    for _ in 0..2 {
        begin(&mut player).wait(20).win(0);
    }
    begin(&mut player).wait(5).keys("n ").wait(20).win(0).still_sees("Today: 4 games, 3 won. ");
}

#[test]
fn home_counts_the_mistakes_that_are_due_though_learn_was_never_opened() {
    let mut player = newcomer();
    begin(&mut player).wait(20).win(0);
    player.wait(5).start_board(SMALL).click(0).click(10).keys("<");
    player.still_sees("1 mistake is due.");
    player.keys("z").sees("1 is due");
}

#[test]
fn the_dialogue_tells_it_after_a_game() {
    let mut player = newcomer();
    let answer = player.start_board(SMALL).say("open 1,1 3,3").unwrap();
    assert!(answer.ends_with("Today: 1 game, no win yet."), "{answer}");
}
