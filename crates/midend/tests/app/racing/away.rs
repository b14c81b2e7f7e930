//! A player whose page has closed keeps their seat, and holds nobody up.

use std::rc::Rc;

use engine::State;
use lovesweeper_midend::{Hosting, host::Host};
use player::Player;

use super::{code, is_in_the_round, join, news, room, round_won_by_the_host};

#[test]
fn a_player_who_goes_between_rounds_is_shown_as_away_and_is_not_waited_for() {
    let (mut host, mut ada) = room();
    host.app.greet(host.host.now());
    ada.app.note_attendance(true);
    assert!(news(&mut host).contains("Ada is away."));
    host.sees("Ada away");

    host.say("start").unwrap();
    host.wait(3);
    host.still_sees("Ada away");
    host.win(500);
    host.wait(1);
    host.keys("n");
    host.sees("Get ready");

    host.wait(3);
    ada.app.note_attendance(false);
    assert!(news(&mut host).contains("Ada is back."));
    assert!(is_in_the_round(&mut ada));
    ada.win(500);
    ada.sees("1st place");
}

#[test]
fn a_round_waits_for_a_reload_but_no_longer() {
    let (mut host, mut ada) = round_won_by_the_host();
    let mut miss_for = |seconds| {
        ada.app.note_attendance(true);
        ada.wait(seconds);
        ada.app.note_attendance(true);
        host.settle();
        let is_away = host.text().contains("Ada away");
        ada.app.note_attendance(false);
        (is_away, is_in_the_round(&mut ada))
    };
    assert_eq!(miss_for(9), (false, true));
    assert_eq!(miss_for(9), (false, true));
    assert_eq!(miss_for(10), (true, false));
}

#[test]
fn a_player_who_is_away_does_not_make_up_the_number_that_starts_a_race() {
    let mut host = Player::at_menu();
    let mut hosting = Hosting::on(&*host.host, host.app.levels().levels[0].clone());
    hosting.room = code();
    hosting.players = Some(3);
    host.app.host(hosting).unwrap();
    let mut ada = join(Rc::new(host.host.neighbour()), "Ada");
    ada.app.note_attendance(true);
    let _bo = join(Rc::new(host.host.neighbour()), "Bo");
    host.settle();
    host.wait(3);
    assert!(host.app.board().is_none());

    ada.app.note_attendance(false);
    host.settle();
    host.wait(3);
    assert_eq!(host.state(), State::Playing);
}
