//! The stops at a race, as its host and as a guest.

use std::ops::ControlFlow::{self, Continue};

use engine::Seed;
use midend::{Hosting, host::Host};

use crate::{Player, tour::Onlooker};

pub(super) fn race(player: &mut Player, see: &mut Onlooker<'_>) -> ControlFlow<()> {
    let pass = |player: &mut Player, other: &mut Player| {
        player.settle();
        other.app.tick(other.host.now());
        player.settle();
    };
    let mut guest = player.neighbour();
    let mut hosting = Hosting::on(&*player.host, player.app.levels().levels[2].clone());
    hosting.listen = "127.0.0.1:15683".into();
    hosting.name = "Host".into();
    hosting.room = "love".parse().unwrap();
    player.app.host(hosting).unwrap();
    pass(player, &mut guest);
    see("alone", player.keys("\n"))?;
    see("the menu, in a room", player.keys("<"))?;
    see("no other game", player.choose_row(2))?;
    player.app.set_seed(Seed(3));
    guest.app.join("127.0.0.1:15683", "love".parse().unwrap(), Some("Guest")).unwrap();
    pass(player, &mut guest);
    see("two players", player.keys("v"))?;
    see("asking before closing", player.keys("q"))?;
    player.keys("<\n");
    pass(player, &mut guest);
    see("the countdown", player)?;
    player.wait_ms(3000);
    pass(player, &mut guest);
    see("racing", player)?;
    see("no hints", player.keys("e"))?;
    see("the standings", player.keys("<"))?;
    player.keys("j\n");
    see("asking before stopping", player)?;
    player.keys("j\n");
    pass(player, &mut guest);
    see("stopped", player)?;
    // The rest is seen from the guest's side.
    std::mem::swap(player, &mut guest);
    let mut host = guest;
    see("a guest between rounds", player.keys("<"))?;
    player.keys("\n");
    pass(player, &mut host);
    see("a guest who is ready", player)?;
    host.app.close();
    player.settle();
    see("the host has left", player)?;
    Continue(())
}
