//! Who wins a round, and what each racer is told of it.

use std::{rc::Rc, time::Duration};

use lovesweeper_midend::{Topic, host::Host};
use player::Player;
use race::Link;

use super::{MINE, SAFE_CELLS, deal_small, join, news, room_with_known_boards};

/// Returns the caption over the result's time, and that time.
fn headline(player: &mut Player) -> String {
    player.settle();
    let headline = player.app.view().headline.expect("a result");
    assert!(headline.notes.is_empty(), "{:?}", headline.notes);
    format!("{}, {}", headline.caption.text, headline.figure)
}

fn click_after(player: &mut Player, wait_ms: u64, cells: &[usize]) {
    player.host.advance(Duration::from_millis(wait_ms));
    for &cell in cells {
        player.click(cell);
    }
}

/// Deals the small board to Ada, Bo and Cy. Their host only deals, and is away.
fn three_racers() -> (Link, [Player; 3]) {
    let (link, ada) = room_with_known_boards();
    link.set_away(true);
    let [bo, cy] = ["Bo", "Cy"].map(|name| join(Rc::new(ada.host.neighbour()), name));
    let mut racers = [ada, bo, cy];
    deal_small(&link, &mut racers[0]);
    for racer in &mut racers {
        racer.settle();
        racer.app.greet(racer.host.now());
    }
    (link, racers)
}

#[test]
fn whoever_clears_the_board_second_is_told_their_place() {
    let (_link, [mut ada, mut bo, _cy]) = three_racers();
    click_after(&mut ada, 2000, &SAFE_CELLS);
    click_after(&mut bo, 1500, &SAFE_CELLS[..4]);
    let answer = bo.say("open 4,4").unwrap();
    assert!(answer.contains("You cleared the board.") && !answer.contains("won"), "{answer}");
    assert!(news(&mut bo).contains("2nd place: you finished in 3.500 s."));

    assert_eq!(headline(&mut ada), "1st place, 2.000");
    assert_eq!(headline(&mut bo), "2nd place, 3.500");
    bo.sees_no("You won");
    assert!(bo.app.close().text.starts_with("Small: 2nd place, 3.500 s."));
}

#[test]
fn a_win_shows_only_the_host_s_time() {
    let (link, mut ada) = room_with_known_boards();
    // Ada's machine takes in the board late, and so her own clock is behind the host's.
    let mut bystander = ada.neighbour();
    deal_small(&link, &mut bystander);
    ada.host.advance(Duration::from_millis(1250));
    ada.settle();
    click_after(&mut ada, 2000, &SAFE_CELLS);

    assert_eq!(headline(&mut ada), "1st place, 3.250");
    assert_eq!(ada.board().clock, "3 s");
    let screen = ada.text();
    let is_time = |word: &&str| word.contains('.') && word.parse::<f64>().is_ok();
    assert_eq!(Vec::from_iter(screen.split_whitespace().filter(is_time)), ["3.250"; 3], "{screen}");
}

#[test]
fn whoever_got_furthest_before_a_heart_is_told_that_they_are_first() {
    let (_link, [mut ada, mut bo, mut cy]) = three_racers();
    click_after(&mut ada, 1000, &[SAFE_CELLS[0], MINE]);
    assert_eq!(headline(&mut ada), "You are out, 1.000");
    click_after(&mut bo, 1000, &[SAFE_CELLS[0], SAFE_CELLS[1], MINE]);
    click_after(&mut cy, 1000, &[SAFE_CELLS[1], MINE]);

    assert_eq!(headline(&mut bo), "1st place, 2.000");
    bo.sees_no("You lost");
    assert_eq!(headline(&mut ada), "Tied for 2nd, 1.000");
    assert_eq!(headline(&mut cy), "Tied for 2nd, 3.000");
    assert!(news(&mut ada).contains("Tied for 2nd: you got 33% of the way."));
}

#[test]
fn nobody_wins_a_tie_however_soon_they_lost() {
    for moves in [&[MINE][..], &[SAFE_CELLS[0], MINE]] {
        let (_link, mut racers) = three_racers();
        for racer in &mut racers {
            click_after(racer, 1000, moves);
        }
        for racer in &mut racers {
            assert!(headline(racer).starts_with("No winner, "));
            racer.sees("nobody wins");
            let bulletins = racer.app.bulletins(racer.host.now());
            assert!(bulletins.iter().any(|bulletin| bulletin.topic == Topic::NoWinner));
            assert!(!racer.say("standings").unwrap().contains("1 win"));
        }
    }
}

#[test]
fn the_only_racer_left_wins_nothing_with_a_heart_as_their_first_move() {
    let (_link, [mut ada, bo, cy]) = three_racers();
    bo.restart();
    cy.restart();
    ada.click(MINE);
    assert!(headline(&mut ada).starts_with("No winner, "));
}

#[test]
fn a_board_that_is_cleared_after_its_round_has_no_place() {
    let (link, mut ada) = room_with_known_boards();
    deal_small(&link, &mut ada);
    link.stop_round();
    ada.settle();
    click_after(&mut ada, 2000, &SAFE_CELLS);
    assert!(headline(&mut ada).starts_with("Board cleared, "));
}

#[test]
fn a_race_against_a_ghost_has_places_too() {
    let one_and_a_heart = &[SAFE_CELLS[0], MINE][..];
    let two_and_a_heart = &[SAFE_CELLS[0], SAFE_CELLS[1], MINE][..];
    for (ghost_moves, wait_ms, moves, expected, verdict) in [
        (&SAFE_CELLS[..], 1000, &SAFE_CELLS[..], "1st place, 1.000", "beat the ghost by 1.000 s"),
        (&SAFE_CELLS, 2000, &SAFE_CELLS, "No winner, 2.000", "dead heat"),
        (&SAFE_CELLS, 3000, &SAFE_CELLS, "2nd place, 3.000", "You cleared the board in 3.000 s"),
        (&SAFE_CELLS, 1000, two_and_a_heart, "2nd place, 1.000", "You 3/6"),
        (one_and_a_heart, 3000, two_and_a_heart, "1st place, 3.000", "You got further."),
        (one_and_a_heart, 1000, one_and_a_heart, "No winner, 1.000", "just as far"),
    ] {
        let mut player = Player::begun();
        click_after(&mut player, 2000, ghost_moves);
        player.wait(1);
        player.keys("g");
        player.wait(3);
        click_after(&mut player, wait_ms, moves);
        assert_eq!(headline(&mut player), expected);
        player.still_sees(verdict);
    }
}
