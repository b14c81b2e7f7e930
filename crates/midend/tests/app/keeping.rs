//! No game is lost, whatever the disk does and whatever the player starts next.

mod drafts;
mod everything;

use std::ops::Range;

use engine::{Seed, State};
use lovesweeper_midend::host::Host;
use player::{Player, SMALL};
use store::{Outcome, Store};

fn outcomes(host: &dyn Host) -> Vec<Outcome> {
    let history = Store::on(host.storage(), "home").history();
    assert_eq!((history.problems.len(), history.recovered), (0, 0), "{history:?}");
    history.entries.iter().map(|entry| entry.outcome).collect()
}

/// Puts one game aside, and then wins one and loses one, while the writes in `failing` fail.
fn an_evening(failing: Range<usize>) -> Player {
    let player = Player::at_menu();
    player.host.files().fail_writes(failing);
    play_an_evening(player)
}

fn play_an_evening(mut player: Player) -> Player {
    player.app.set_seed(Seed(1));
    player.keys("\n ");
    player.start_board(SMALL);
    for cell in [0, 7, 11, 12, 14, 15] {
        player.click(cell);
    }
    assert_eq!(player.state(), State::Won);
    player.keys("r");
    player.click(3);
    player
}

#[test]
fn whichever_writes_fail_no_game_is_missing_doubled_or_wrong_once_the_disk_works() {
    let writes = an_evening(0..0).host.files().writes();
    assert!(writes > 20);
    for first in 0..writes {
        for failing in [first..first + 1, first..first + 3, first..usize::MAX] {
            for waits in [false, true] {
                let mut player = an_evening(failing.clone());
                player.host.files().fail_writes(0..0);
                if waits {
                    player.wait(1);
                    assert!(!player.text().contains("Not saving"), "writes {failing:?}");
                    assert_eq!(outcomes(&*player.host).len(), 2, "writes {failing:?}");
                }
                let (summary, host) = (player.app.close(), player.host);
                assert!(!summary.has_unsaved_changes, "writes {failing:?}");
                assert_eq!(outcomes(&*host), [Outcome::Won, Outcome::Lost], "writes {failing:?}");
                let store = Store::on(host.storage(), "home");
                assert!(store.history().entries.iter().all(|game| store.load(&game.id).is_ok()));

                let mut player = Player::on(host);
                player.keys(" ");
                assert_eq!(player.app.view().title, "Easy");
                assert_eq!(player.state(), State::Playing, "writes {failing:?}");
            }
        }
    }
}

#[test]
fn whichever_read_fails_no_game_is_missing_doubled_or_wrong() {
    let reads = Player::at_menu().host.files().reads()..an_evening(0..0).host.files().reads();
    assert!(reads.len() > 5);
    for failing in reads {
        let player = Player::at_menu();
        player.host.files().fail_read(Some(failing));
        let Player { app, host, .. } = play_an_evening(player);
        host.files().fail_read(None);
        assert!(!app.close().has_unsaved_changes, "read {failing}");
        assert_eq!(outcomes(&*host), [Outcome::Won, Outcome::Lost], "read {failing}");
    }
}

#[test]
fn a_player_who_leaves_while_the_disk_fails_is_told() {
    let writes = an_evening(0..0).host.files().writes();
    for first in 0..writes {
        let summary = an_evening(first..usize::MAX).app.close();
        assert!(summary.has_unsaved_changes, "from write {first}");
        assert!(summary.complaints.iter().any(|complaint| complaint.contains("Not saving")));
    }
}

#[test]
fn quick_games_are_one_job_however_slow_the_disk_is() {
    let mut player = Player::on_board(SMALL);
    player.holds_jobs = true;
    for _ in 0..300 {
        player.click(3);
        player.keys("r");
    }
    assert!(player.host.pending_jobs() <= 3, "{}", player.host.pending_jobs());
    player.app.close();
    assert_eq!(outcomes(&*player.host).len(), 300);
}

#[test]
fn each_level_keeps_its_game_and_the_menu_asks_before_dealing_over_it() {
    let mut player = Player::at_menu();
    player.app.set_seed(Seed(1));
    player.keys("\n ");
    let board = player.position().clone();
    player.start_board(SMALL);
    player.click(0);
    let mut player = player.restart();
    player.sees("Continue 4x4/3");
    player.sees("Easy 9x9, 10 hearts no guessing unfinished");

    player.keys("j ");
    player.sees("You have an unfinished game on this level");
    player.keys(" ");
    assert_eq!(player.position(), &board);

    // The new board costs nothing until it is played.
    player.keys("<j j ");
    assert_eq!((player.state(), outcomes(&*player.host)), (State::Ready, vec![]));
    player.app.set_seed(Seed(1));
    player.keys("n");
    player.wait(1);
    player.keys(" ");
    assert_eq!(outcomes(&*player.host), [Outcome::Abandoned]);
    player.keys("<");
    player.sees("4x4/3 4x4, 3 hearts unfinished");
    player.open_all_levels().sees("Other unfinished games\n4x4/3");
}

#[test]
fn the_records_put_back_what_the_index_lost_and_say_so_once() {
    let mut player = Player::begun();
    player.click(3);
    player.host.storage().remove("home/history.txt".as_ref()).unwrap();
    player.keys("t");
    player.sees("1 game in History");
    player.sees("1 game was missing from the history");
    player.keys("<").keys("t");
    player.sees("1 game in History");
    player.sees_no("missing");
}

#[test]
fn a_saved_replay_and_a_board_open_from_a_folder() {
    let mut player = Player::begun();
    player.click(3);
    player.keys("dd");
    player.sees("2026-02-14_1200_4x4_3.game");
    assert_eq!(player.host.storage().list("home/replays".as_ref()).unwrap().len(), 1);

    player.write("boards/three.txt", "..*\n");
    player.write("boards/words.txt", "hello");
    player.keys("<i ");
    player.sees("Review: 4x4/3");
    player.keys("<j  ");
    player.sees("three.txt");
    player.keys(" ");
    player.sees("words.txt: ");
    player.keys("j ");
    player.sees("3x1/1");
}
