//! What the application asks of its host, and when.

use std::rc::Rc;

use engine::{Rules, Seed, State, Tile, Topology};
use levels::Level;
use lovesweeper_midend::{Key, Launch, host::MemoryHost};
use player::Player;

#[test]
fn clicks_made_while_a_no_guess_board_is_found_are_kept() {
    let start = |holds_jobs| {
        let mut player = Player::at_menu();
        player.app.set_seed(Seed(1));
        player.keys(" ");
        player.holds_jobs = holds_jobs;
        player.click(40);
        player
    };
    let mut patient = start(false);
    let is_covered =
        |&cell: &usize| patient.board().face(cell % 9, cell / 9).unwrap().1.tile == Tile::Covered;
    let covered: Vec<usize> = (0..81).filter(is_covered).collect();
    let go_on = |player: &mut Player| {
        player.right_click(covered[0]);
        player.click(covered[1]);
    };
    go_on(&mut patient);

    let mut hasty = start(true);
    go_on(&mut hasty);
    assert_eq!((hasty.state(), hasty.app.is_busy()), (State::Ready, true));
    hasty.holds_jobs = false;
    hasty.settle();
    assert_eq!(hasty.app.board(), patient.app.board());
    let clicks = hasty.app.close().clicks;
    assert_eq!((clicks.left, clicks.right), (2, 1));
}

#[test]
fn no_input_waits_for_the_disk_or_a_lock() {
    let mut player = Player::begun().restart();
    player.holds_jobs = true;
    // Resume, lose, win a ranked game, change a setting and a key, add a level, read the records.
    let lose = |player: &mut Player| {
        player.keys(" p");
        player.click(3);
    };
    // One row with one mine needs neither a guess nor a job to deal it.
    let win = |player: &mut Player| {
        let rules = Rules::new(Topology::new(60, 1).unwrap(), 1).unwrap();
        player.app.launch(Launch::Level(Level::unnamed(rules).unwrap()));
        player.win(100);
    };
    let steps: [&dyn Fn(&mut Player); 5] = [
        &lose,
        &win,
        &|player| _ = player.keys("<sl<"),
        &|player| _ = player.keys("cjjjjjjjjjjjjMine\n"),
        &|player| _ = player.keys("t"),
    ];
    for (number, step) in steps.into_iter().enumerate() {
        let before = player.host.files().waits();
        step(&mut player);
        assert_eq!(player.host.files().waits(), before, "step {number}");
        player.host.run_jobs();
        assert!(player.host.files().waits() > before, "step {number} left nothing to a job");
        player.settle();
    }
    player.choose("Level");
    player.sees("Won 1/1");
}

#[test]
fn a_job_that_is_replaced_is_cancelled() {
    let mut player = Player::begun();
    player.holds_jobs = true;
    player.keys("o");
    for _ in 0..100 {
        player.keys("efjfk");
    }
    // A hint, the odds, a sync, and the note that the player knows the keys.
    assert!((1..=4).contains(&player.host.pending_jobs()), "{}", player.host.pending_jobs());

    let rules = Rules::new(Topology::new(9, 9).unwrap(), 10).unwrap().with_no_guess(true);
    let mut player = Player::at_menu();
    player.holds_jobs = true;
    player.app.launch(Launch::Level(Level::unnamed(rules).unwrap()));
    player.click(40);
    assert!(player.app.is_busy());
    player.key(Key::Function(2));
    player.host.run_jobs();
    player.settle();
    assert_eq!(player.state(), State::Ready);
}

#[test]
fn a_host_with_no_network_offers_no_live_race() {
    for (host, is_offered) in
        [(MemoryHost::default(), true), (MemoryHost::default().sealed(), false)]
    {
        let mut player = Player::on(Rc::new(host));
        player.keys("v");
        player.sees("Play a code");
        assert_eq!(player.text().contains("Host a race"), is_offered);
    }
}

#[test]
fn keys_typed_while_a_level_is_saved_or_a_room_opens_go_to_the_next_screen() {
    for (keys, seen) in [("cjjjjjjjjjjjjMine\n\n", "Cleared"), ("v\n\t\t\n\n", "second player")] {
        let mut player = Player::at_menu();
        player.holds_jobs = true;
        player.keys(keys);
        player.sees_no(seen);
        player.holds_jobs = false;
        player.settle();
        player.sees(seen);
    }
}

#[test]
fn a_long_search_for_a_board_counts_its_seconds_and_stops_at_new_or_back() {
    for key in ["n", "<"] {
        let mut player = Player::at_menu();
        player.start_level("Easy").holds_jobs = true;
        player.keys(" ").wait_ms(400).sees("Thinking");
        player.wait_ms(200).sees("Still looking for a board, after 1 s.");
        player.wait(2).sees("after 3 s.");
        player.keys(key).holds_jobs = false;
        player.settle().sees_no("Continue");
        assert_eq!(player.state(), State::Ready, "{key}");
    }
}
