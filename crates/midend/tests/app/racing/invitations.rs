//! The invitation that a host is shown, and that a guest pastes.

use std::{io, sync::Arc};

use lovesweeper_midend::{
    Hosting, Request,
    host::{OpenToPhones, PhoneRoom, PhoneServer},
};
use player::Player;
use race::Browsers;

use super::code;

/// A server that serves nobody, and draws a QR code of one module.
struct NoPhones;

impl PhoneServer for NoPhones {
    fn open(&self, _: PhoneRoom, _: Browsers) -> io::Result<Box<dyn OpenToPhones>> {
        Ok(Box::new(Self))
    }
}

impl OpenToPhones for NoPhones {
    fn qr_code(&self, _: &str) -> Option<Vec<Vec<bool>>> {
        Some(vec![vec![true]])
    }
}

fn host_at(address: &str) -> Player {
    let mut host = Player::at_menu();
    host.app.serve_phones(Arc::new(NoPhones));
    let mut hosting = Hosting::on(&*host.host, host.app.levels().levels[0].clone());
    hosting.listen = address.into();
    hosting.room = code();
    host.app.host(hosting).unwrap();
    host.settle();
    host
}

#[test]
fn the_link_that_is_copied_is_the_one_in_the_qr_code_and_the_game_joins_by_it() {
    let mut host = host_at("192.0.2.7:15683");
    host.keys("y");
    let requests = host.app.take_requests();
    let [Request::Copy(link)] = &requests[..] else { panic!("{requests:?}") };
    assert_eq!(link, "http://192.0.2.7:15683/LOVE/");
    assert_eq!(host.app.view().qr_code.unwrap().url, *link);

    let mut guest = host.neighbour();
    guest.keys("vj\n");
    guest.paste(link);
    guest.choose("Join");
    guest.sees("The host starts the race");
}

#[test]
fn a_room_on_loopback_shows_no_qr_code_and_says_why() {
    let host = host_at("127.0.0.1:15683");
    assert!(host.app.view().qr_code.is_none());
    host.sees("Only this machine can join");
    host.sees_no("phone");
}

#[test]
fn a_second_invitation_replaces_the_first_wherever_the_focus_is() {
    for second in [
        "Come! http://192.0.2.8:7000/SECOND/",
        "lovesweeper race join 192.0.2.8:7000 --room SECOND",
    ] {
        for way_to_row in ["", "\t", "\t\t", "\t\t\t"] {
            let mut player = Player::at_menu();
            player.keys("vj\n");
            player.paste("lovesweeper race join 192.0.2.7:15683 --room FIRST");
            player.keys(way_to_row);
            player.paste(second);
            let boxes = ["Address", "Room code", "Your name"].map(|label| player.row(label).value);
            assert_eq!(boxes, ["192.0.2.8:7000", "SECOND", "Player"], "{way_to_row:?}");
        }
    }
}

#[test]
fn an_invitation_on_the_menu_fills_in_the_form_and_waits_for_the_player() {
    let mut host = host_at("192.0.2.7:15683");
    let mut guest = host.neighbour();
    guest.paste("http://192.0.2.7:15683/LOVE/");
    host.settle();
    guest.settle();
    let boxes = ["Address", "Room code"].map(|label| guest.row(label).value);
    assert_eq!(boxes, ["192.0.2.7:15683", "LOVE"]);

    guest.choose("Join");
    guest.sees("The host starts the race");
}
