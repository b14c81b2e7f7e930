//! Games, replays and the coach, through the screens.

use engine::{Cell, Rules, State, Tile, Topology};
use levels::Level;
use lovesweeper_midend::{
    Input, Key, Launch, Request,
    view::{Mark, Odds},
};
use player::{Player, SMALL};

#[test]
fn the_clock_runs_only_while_a_game_is_on_and_in_sight() {
    let mut player = Player::on_board(SMALL);
    player.wait(5);
    player.click(0);
    player.wait(1000);
    assert_eq!(player.board().clock, "1000 s");
    for (leave, come_back) in [("p", "p"), ("?", "<"), ("s", "<"), ("t", "<"), ("<", " ")] {
        player.keys(leave);
        player.wait(7);
        player.keys(come_back);
        assert_eq!(
            (player.board().clock.as_str(), player.board().cover),
            ("1000 s", None),
            "{leave}"
        );
    }
    player.click(3);
    player.wait(9);
    player.sees("You lost");
    assert_eq!(player.board().clock, "1000 s");
}

#[test]
fn pause_and_lost_focus_hide_the_board_until_a_click_which_opens_nothing() {
    for away in [Input::Key(Key::Char('p')), Input::Focus(false)] {
        let mut player = Player::begun();
        player.send(away);
        player.wait(9);
        assert_eq!(player.board().face(0, 0).unwrap().1.tile, Tile::Covered);
        player.send(Input::Focus(true));
        player.wait(9);
        assert!(player.board().cover.is_some());
        player.click(3);
        assert_eq!(
            (player.state(), player.board().clock.as_str(), player.board().cover),
            (State::Playing, "0 s", None)
        );
    }
}

#[test]
fn pausing_does_not_undo_a_loss() {
    let mut player = Player::begun();
    player.click(3);
    player.keys("pp");
    assert_eq!(player.state(), State::Lost);
}

#[test]
fn a_hint_comes_in_stages_and_marks_the_game() {
    let mut player = Player::begun();
    player.keys("e");
    player.sees("Look at the marked 1.");
    player.sees("With help");
    player.keys("e");
    player.sees("This 1 needs one heart.");
    assert_eq!((player.marked(Mark::Mine), player.marked(Mark::Clue)), (vec![], vec![5]));
    assert_ne!(player.cursor(), Some(Cell::new(10)));
    player.keys("e");
    player.sees("That number has only one cell left, so that is a heart.");
    assert_eq!((player.marked(Mark::Mine), player.marked(Mark::Clue)), (vec![10], vec![5]));
    player.keys("f");
    assert!(player.marked(Mark::Clue).is_empty());
    player.keys("o");
    assert_eq!(player.board().face(3, 2).unwrap().1.odds, Some(Odds::Safe));
    player.keys("p");
    assert_eq!(player.board().face(3, 2).unwrap().1.odds, None);
}

#[test]
fn a_loss_is_explained_and_can_be_taken_back() {
    let mut player = Player::begun();
    player.wait(2);
    player.click(10);
    player.sees("You opened a heart. This 1 showed where it was.");
    assert_eq!(player.marked(Mark::Clue), [5]);
    player.keys("y");
    assert!(
        matches!(&player.app.take_requests()[..], [Request::Copy(code)] if code.starts_with("love1"))
    );
    player.keys("u");
    assert_eq!((player.state(), player.board().clock.as_str()), (State::Playing, "2 s"));
    player.still_sees("won't count");
}

#[test]
fn a_replay_plays_steps_seeks_and_is_played_on() {
    let mut player = Player::begun();
    for cell in [11, 12, 10] {
        player.wait(1);
        player.click(cell);
    }
    player.keys("b");
    player.wait(1);
    player.sees("Move 2/4");
    player.keys("]");
    player.wait(1);
    player.sees("Move 4/4");
    player.keys("hh");
    player.sees("Move 2/4");
    let start = player.board().timeline.unwrap().handle(0.0);
    player.press(start);
    player.sees("Move 1/4");
    player.keys("x");
    player.sees("You guessed, but each ticked cell was safe. Your risk was 50%.");
    player.keys("x");
    player.sees("You opened a heart.");
    player.keys("hu");
    assert_eq!(player.position().rows(), ["001H", "012H", "12H1", "HHHH"]);
}

#[test]
fn a_ghost_moves_with_the_clock() {
    let mut player = Player::begun();
    player.wait(2);
    player.click(11);
    player.click(10);
    player.keys("g");
    player.wait(3);
    player.sees("Neck and neck");
    player.wait(3);
    player.sees("1 click behind");
    for cell in [7, 11, 12, 14, 15] {
        player.click(cell);
    }
    player.sees("The ghost never cleared this board.");
}

#[test]
fn a_game_left_before_its_first_click_resumes_with_its_mines_unlaid() {
    let mut player = Player::at_menu();
    player.keys("jj f");
    let mut player = player.restart();
    player.sees("Continue Tiny");
    player.keys(" ");
    assert_eq!((player.state(), player.board().counter), (State::Ready, 0));
    player.click(0);
    assert_eq!(player.state(), State::Won);
}

#[test]
fn a_resumed_game_is_paused_with_its_clock() {
    let mut player = Player::begun();
    player.wait(42);
    let mut player = player.restart();
    player.keys(" ");
    player.wait(9);
    assert_eq!((player.board().clock.as_str(), player.board().cover.is_some()), ("42 s", true));
}

#[test]
fn only_an_unassisted_win_is_a_record() {
    let mut player = Player::at_menu();
    player.keys("\n o");
    player.win(100);
    player.sees("You won!");
    player.keys("n");
    player.win(100);
    player.sees("First win!");
    player.keys("t");
    player.sees("Won 1/1 (100%)");
    player.keys("t");
    player.sees("2 games");
    player.keys(" ");
    player.sees("Review: Easy");
}

#[test]
fn with_no_no_guess_board_it_says_so_and_offers_an_ordinary_one() {
    let mut player = Player::at_menu();
    let rules = Rules::new(Topology::new(2, 2).unwrap(), 2).unwrap().with_no_guess(true);
    player.app.launch(Launch::Level(Level::unnamed(rules).unwrap()));
    player.click(0);
    player.sees("Every board from that cell needed a guess");
    assert_eq!(player.state(), State::Ready);
    player.keys("u ");
    assert_eq!(player.state(), State::Playing);
}

#[test]
fn the_solver_can_be_watched_to_the_end() {
    let mut player = Player::at_menu();
    player.keys("ap");
    player.wait(60);
    player.sees("Steps 0");
    player.keys("p");
    for _ in 0..100 {
        player.wait(2);
    }
    player.sees("won without a guess");
}

#[test]
fn a_pasted_code_is_played_and_a_mistyped_one_is_not() {
    let mut player = Player::begun();
    player.click(10);
    let line = player.app.close().text;
    let mut player = Player::at_menu();
    player.keys("vjj\n");
    player.paste(&format!("{line}a"));
    player.key(Key::Enter);
    player.sees("mistyped");
    player.key(Key::Backspace);
    player.key(Key::Enter);
    assert_eq!(player.position().rows(), ["001H", "012H", "12HH", "HHHH"]);
}
