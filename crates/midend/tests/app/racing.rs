//! Live races between neighbouring machines.

mod away;
mod invitations;
mod results;

use std::rc::Rc;

use engine::{Board, Cell, State, Tile};
use lovesweeper_midend::{
    Hosting, Topic,
    host::{Host, MemoryHost},
};
use player::{Player, SMALL};
use race::{Link, RoomCode};
use replay::Challenge;
use store::Store;

const ADDRESS: &str = "127.0.0.1:15683";
/// A mine of [`SMALL`].
const MINE: usize = 3;
/// The safe cells of [`SMALL`] that are still covered after its opening.
const SAFE_CELLS: [usize; 5] = [7, 11, 12, 14, 15];

fn code() -> RoomCode {
    "love".parse().unwrap()
}

fn join(machine: Rc<MemoryHost>, name: &str) -> Player {
    let mut player = Player::on(machine);
    player.app.join(ADDRESS, code(), Some(name)).unwrap();
    player.settle();
    player
}

fn news(player: &mut Player) -> String {
    let bulletins = player.app.bulletins(player.host.now());
    Vec::from_iter(bulletins.into_iter().map(|bulletin| bulletin.text)).join("\n")
}

/// Opens a room with a guest called Ada. Its host is only a link, and so can deal a known board.
fn room_with_known_boards() -> (Link, Player) {
    let machine = Rc::new(MemoryHost::default());
    let link = machine.network().unwrap().host(ADDRESS, &code(), "Host", "Small").unwrap();
    (link, join(machine, "Ada"))
}

fn deal_small(link: &Link, guest: &mut Player) {
    let board = Board { first: Some(Cell::new(0)), ..SMALL.parse().unwrap() };
    link.deal(Challenge::new(board.layout.rules(), board).unwrap()).unwrap();
    guest.wait(3);
}

/// Returns a host and a guest who are both in the lobby.
fn room() -> (Player, Player) {
    let mut host = Player::at_menu();
    let mut hosting = Hosting::on(&*host.host, host.app.levels().levels[0].clone());
    hosting.room = code();
    host.app.host(hosting).unwrap();
    let guest = join(Rc::new(host.host.neighbour()), "Ada");
    host.settle();
    (host, guest)
}

fn rows(player: &Player) -> Vec<String> {
    player.position().rows()
}

#[test]
fn a_loser_sees_the_layout_only_when_the_round_is_over() {
    let (link, mut ada) = room_with_known_boards();
    deal_small(&link, &mut ada);
    ada.say("flag 4,4").unwrap();
    let mut expected = ada.position().clone();
    expected.set(Cell::new(MINE), Tile::Exploded);
    ada.click(MINE);

    assert_eq!(ada.app.board(), Some((State::Lost, 2, &expected)));
    assert_eq!(ada.board().position, &expected);
    assert!((0..16).all(|at| ada.board().face(at % 4, at / 4).unwrap().1.mark.is_none()));
    ada.still_sees("Host ");
    let screen = ada.text();
    assert!(!screen.contains("love1"), "{screen}");
    for key in "abcdefgimnoprtuvwxyz".chars() {
        ada.keys(&key.to_string());
        assert_eq!(ada.board().position, &expected, "after {key}");
        assert!((0..16).all(|at| ada.board().face(at % 4, at / 4).unwrap().1.odds.is_none()));
        assert!(ada.board().timeline.is_none() && ada.app.take_requests().is_empty(), "{key}");
    }
    for line in ["review", "code"] {
        assert!(ada.say(line).unwrap_err().contains("once they finish"));
    }
    for line in ["show", "row 3", "column 2", "around 3,4"] {
        let said = ada.say(line).unwrap();
        assert!(!said.contains("is a heart") && !said.contains("wrong flag"), "{said}");
    }

    link.stop_round();
    ada.settle();
    assert_eq!(ada.board().position.tile(Cell::new(10)), Tile::Mine);
    assert_eq!(ada.board().position.tile(Cell::new(15)), Tile::WrongFlag);
    ada.keys("y");
    ada.sees("Code copied");
    ada.say("review").unwrap();
}

#[test]
fn a_loser_who_quits_in_mid_round_is_given_no_code() {
    let (link, mut ada) = room_with_known_boards();
    deal_small(&link, &mut ada);
    ada.click(MINE);
    let summary = ada.app.close();
    assert_eq!((summary.state, summary.code), (Some(State::Lost), None));
}

#[test]
fn someone_who_comes_back_has_their_seat_and_score() {
    for rounds_missed in 0..2 {
        let (link, mut ada) = room_with_known_boards();
        deal_small(&link, &mut ada);
        for cell in SAFE_CELLS {
            ada.click(cell);
        }
        let mut ada = ada.restart();
        for _ in 0..rounds_missed {
            deal_small(&link, &mut ada);
        }
        let mut ada = join(ada.host, "ADA");
        let standings = ada.say("standings").unwrap();
        let lines = Vec::from_iter(standings.lines().filter(|line| line.contains("Ada")));
        assert!(
            matches!(lines[..], [line] if line.starts_with("Ada (you)") && line.ends_with("(1 win)"))
        );
    }
}

#[test]
fn a_seat_that_was_left_is_not_for_a_namesake_or_for_a_housemate() {
    let (link, mut ada) = room_with_known_boards();
    deal_small(&link, &mut ada);
    for cell in SAFE_CELLS {
        ada.click(cell);
    }
    let machine = ada.restart().host;

    let mut namesake = join(Rc::new(machine.neighbour()), "Ada");
    assert!(namesake.say("standings").unwrap().contains("Ada 2 (you): waiting"));
    let mut housemate = join(machine, "Bo");
    assert!(housemate.say("standings").unwrap().contains("Bo (you): waiting"));
}

#[test]
fn a_namesake_of_someone_who_is_here_is_someone_else() {
    let (_link, ada) = room_with_known_boards();
    join(Rc::new(ada.host.neighbour()), "Ada").sees("Ada 2 (you)");
}

#[test]
fn whoever_comes_in_mid_round_is_told_that_they_play_the_next() {
    let (link, mut ada) = room_with_known_boards();
    deal_small(&link, &mut ada);
    let mut ada = join(ada.restart().host, "Ada");
    ada.sees("You play the next one");

    let mut late = ada.neighbour();
    late.app.join(ADDRESS, code(), Some("Late")).unwrap();
    late.app.greet(late.host.now());
    assert!(news(&mut late).contains("You play the next one"));
    deal_small(&link, &mut ada);
    late.settle();
    assert_eq!((ada.state(), late.state()), (State::Playing, State::Playing));
}

#[test]
fn boards_that_a_guest_never_touched_are_not_kept() {
    let (link, mut ada) = room_with_known_boards();
    for round in 0..50 {
        deal_small(&link, &mut ada);
        if round == 20 {
            ada.click(SAFE_CELLS[0]);
        }
    }
    let summary = ada.app.close().text;
    assert!(summary.ends_with(": not started."), "{summary}");
    let store = Store::on(ada.host.storage(), "home");
    assert_eq!((store.history().entries.len(), store.survey().unfinished.len()), (1, 0));
}

#[test]
fn a_round_in_which_nobody_moved_has_no_winner() {
    let (mut host, mut guest) = room();
    guest.app.greet(guest.host.now());
    host.say("start").unwrap();
    host.wait(3);
    host.say("stop").unwrap();
    host.sees("nobody wins");
    let bulletins = guest.app.bulletins(guest.host.now());
    assert_eq!(bulletins.last().unwrap().topic, Topic::NoWinner);
    assert!(!guest.say("rematch").unwrap().contains("(1 win)"));
}

#[test]
fn the_host_calls_off_a_countdown() {
    let (mut host, mut guest) = room();
    host.keys("\n");
    for player in [&mut host, &mut guest] {
        player.settle();
        let board = player.board();
        assert_eq!((board.countdown, board.size(), board.counter), (Some(3), (9, 9), 10));
    }
    host.keys("<");
    host.choose("End this round");
    guest.wait(5);
    assert!(guest.app.board().is_none());
    guest.sees("The host starts the race");
    host.say("start").unwrap();
    guest.wait(3);
    assert_eq!(guest.state(), State::Playing);
}

#[test]
fn the_host_changes_the_level_between_rounds() {
    let (mut host, mut guest) = room();
    guest.app.greet(guest.host.now());
    host.keys("jl");
    assert!(news(&mut guest).contains("The next round is on Tiny."));
    guest.sees("Race: Tiny");
    assert!(guest.say("level easy").is_err());

    host.say("start").unwrap();
    guest.wait(3);
    assert_eq!(rows(&guest).len(), 1);
    assert_eq!(host.say("level easy").unwrap(), "The next round is on Easy.");
    host.say("start").unwrap();
    guest.wait(3);
    assert_eq!(rows(&guest).len(), 9);
    assert_eq!(host.say("level tiny").unwrap_err(), "A round is under way.");
}

#[test]
fn a_host_with_guests_is_asked_before_the_room_closes() {
    let (mut host, mut guest) = room();
    host.keys("q");
    host.sees("Close the room?");
    host.keys("\n").keys("jjjj\n");
    host.sees("Close the room?");
    guest.settle();
    guest.sees("The host starts the race");
    host.keys("j\n");
    guest.settle();
    guest.sees("the room is closed");
    assert!(!host.app.is_done());

    let (mut host, _guest) = room();
    host.keys("qq");
    assert!(!host.app.is_done());
    host.choose("Close the room and quit");
    assert!(host.app.is_done());

    let (mut host, mut guest) = room();
    guest.keys("q");
    assert!(guest.app.is_done());
    guest.app.close();
    host.settle();
    host.keys("q");
    assert!(host.app.is_done());
}

/// Returns a host who has cleared the board, and Ada, who is still playing it.
fn round_won_by_the_host() -> (Player, Player) {
    let (mut host, mut ada) = room();
    host.say("start").unwrap();
    host.wait(3);
    host.win(500);
    host.wait(1);
    ada.settle();
    assert!(is_in_the_round(&mut ada));
    (host, ada)
}

/// Whether a player's moves still count. Pausing is refused for exactly as long as they do.
fn is_in_the_round(player: &mut Player) -> bool {
    player.say("pause").is_err_and(|refusal| refusal.contains("off in a race"))
}

#[test]
fn no_key_struck_once_or_twice_ends_a_round_that_someone_is_playing() {
    for (by_host, way_to_screen) in [(true, ""), (true, "<"), (false, "<"), (false, "<<")] {
        for key in ('a'..='z').chain("\n <".chars()) {
            let (mut host, mut ada) = round_won_by_the_host();
            let player = if by_host { &mut host } else { &mut ada };
            player.keys(way_to_screen);
            for _ in 0..2 {
                player.wait(1);
                player.keys(&key.to_string());
            }
            assert!(!player.app.is_done(), "{key:?}");
            host.wait(5);
            assert!(is_in_the_round(&mut ada), "{key:?}");
            ada.wait(1);
            assert!(ada.say("standings").unwrap().starts_with("Player: "), "{key:?}");
            assert!(ada.say("standings").unwrap().contains(" s (1 win)"), "{key:?}");
        }
    }
}

#[test]
fn a_step_that_would_end_a_round_is_taken_only_after_a_question() {
    for (by_host, row, explanation, answer) in [
        (true, "Rematch", "Ada would not get to finish", "Start it now"),
        (true, "End this round", "Ada would not get to finish", "End it now"),
        (true, "Leave the race", "the race ends for everyone", "Close the room"),
        (false, "Leave the race", "You would not get to finish", "Leave now"),
    ] {
        for is_meant in [false, true] {
            let (mut host, mut ada) = round_won_by_the_host();
            let player = if by_host { &mut host } else { &mut ada };
            player.keys("<");
            player.choose(row);
            player.sees(explanation);
            player.wait(1);
            if is_meant {
                player.choose(answer);
            } else {
                player.keys("\n");
                player.sees("Round 1");
            }
            assert_eq!(is_in_the_round(&mut ada), !is_meant, "{row}");
        }
    }
}

#[test]
fn a_change_of_level_leaves_the_round_alone() {
    let (mut host, mut ada) = round_won_by_the_host();
    host.say("level tiny").unwrap();
    assert!(is_in_the_round(&mut ada));
    assert_eq!(rows(&ada).len(), 9);
}

#[test]
fn nothing_is_asked_once_everyone_has_finished() {
    let (mut host, mut ada) = round_won_by_the_host();
    ada.win(500);
    host.wait(1);
    host.keys("n");
    host.sees("Get ready");
}

#[test]
fn a_person_types_such_a_step_twice_and_a_script_once() {
    for (by_host, line) in [(true, "rematch"), (true, "stop"), (false, "quit")] {
        for is_person in [true, false] {
            let (mut host, mut ada) = round_won_by_the_host();
            let player = if by_host { &mut host } else { &mut ada };
            if is_person {
                player.app.ask_before_ending_rounds();
                assert!(player.say(line).unwrap().contains("again"));
                // Any other line calls the question off.
                player.say("standings").unwrap();
                assert!(!ada.app.is_done() && is_in_the_round(&mut ada));
            }
            let player = if by_host { &mut host } else { &mut ada };
            if is_person {
                assert!(player.say(line).unwrap().contains("again"));
            }
            player.say(line).unwrap();
            assert!(ada.app.is_done() || !is_in_the_round(&mut ada), "{line}");
        }
    }
}

#[test]
fn a_click_finds_its_row_though_a_newcomer_has_pushed_that_down() {
    let (mut host, _ada) = room();
    let leave = host.row("Leave the race").handle;
    let _bo = join(Rc::new(host.host.neighbour()), "Bo");
    host.settle();
    assert_ne!(host.row("Leave the race").handle, leave);
    host.press(leave);
    host.sees("Close the room?");
}

#[test]
fn a_host_who_types_is_asked_too() {
    let (mut host, _guest) = room();
    host.app.ask_before_ending_rounds();
    for line in ["quit", "standings", "quit"] {
        host.say(line).unwrap();
        assert!(!host.app.is_done());
    }
    host.say("quit").unwrap();
    assert!(host.app.is_done());
}

#[test]
fn the_last_address_and_name_are_remembered_outside_the_settings() {
    let (_link, ada) = room_with_known_boards();
    let mut ada = ada.restart();
    ada.keys("vj\n");
    ada.sees("Your name Ada");
    ada.sees(&format!("Address {ADDRESS}"));
    assert!(!ada.host.storage().exists("home/settings.ron".as_ref()));

    ada.write("last-join.ron", "(address: ");
    let mut ada = ada.restart();
    ada.keys("vj\n");
    ada.sees("Your name Player");
}

#[test]
fn a_closed_room_is_announced_once() {
    let (host, mut guest) = room();
    host.restart();
    guest.settle();
    assert_eq!(guest.text().matches("closed").count(), 1, "{}", guest.text());
}
