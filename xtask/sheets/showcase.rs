//! Tours of what only an eye can judge: motion, themes, long games and weeks of records.
//! They stop at no screen that the common tours leave out, so a new screen needs nothing here.

use std::ops::ControlFlow::{self, Continue};

use engine::Cell;
use midend::{Hosting, Input, Target};
use player::{
    Player,
    tour::{Onlooker, Tour, new_machine},
};

use crate::mouse::{finish, lose, play, play_until_hard};

pub(crate) const SHOWCASE: [Tour; 4] = [
    Tour { name: "weeks", machine: new_machine, visit: weeks },
    Tour { name: "expert", machine: new_machine, visit: expert },
    Tour { name: "racing", machine: new_machine, visit: racing },
    Tour { name: "looks", machine: new_machine, visit: looks },
];

/// Any motion ends within this many seconds.
const STILL: u64 = 2;
const HOUR: u64 = 3600;
const DAYS_PLAYED: u64 = 12;

/// Tours the records of a player who gets better from day to day.
fn weeks(player: &mut Player, see: &mut Onlooker<'_>) -> ControlFlow<()> {
    for day in 0..DAYS_PLAYED {
        let pace_ms = 900 - 35 * day;
        let levels = ["Beginner", "Intermediate", "Intermediate", "Intermediate"];
        for (game, level) in (0..).zip(levels) {
            play(player.start_level(level), 20, pace_ms);
            if (day + game).is_multiple_of(3 + day / 4) {
                lose(player);
            }
            finish(player, pace_ms).wait(30);
        }
        player.wait(47 * HOUR);
    }
    see("a ripple", play(player.start_level("Intermediate"), 1, 300).wait_ms(130))?;
    play(player, 45, 500);
    see("a heart breaks", lose(player).wait_ms(200))?;
    see("lost", player.wait(STILL))?;
    see("review", player.keys("w"))?;
    see("replay", player.keys("b").wait(9))?;
    see("won", finish(player.start_level("Beginner"), 1000).wait(STILL))?;
    see("progress", player.start_level("Intermediate").keys("t"))?;
    see("history", player.keys("t"))?;
    see("home", player.keys("<<<"))?;
    Continue(())
}

fn expert(player: &mut Player, see: &mut Onlooker<'_>) -> ControlFlow<()> {
    finish(player.start_level("No-guess Expert"), 500);
    play(player.start_level("No-guess Expert"), 150, 350).wait(STILL);
    see("playing", player.send(Input::Hover(Target::Cell(Cell::new(3 * 30 + 27)))))?;
    see("a burst", finish(player, 350).wait_ms(450))?;
    see("a record", player.wait(STILL))?;
    see("a ghost", play(player.keys("g").wait_ms(3100), 60, 400).wait_ms(300))?;

    play(player.start_level("No-guess Expert"), 110, 400);
    play_until_hard(player).wait(STILL);
    for title in ["where to look", "a step", "the last step", "the answer"] {
        see(title, player.keys("e"))?;
    }
    see("odds", player.keys("ko"))?;
    see("lost", lose(player).wait(STILL))?;
    see("review", player.keys("w"))?;
    see("a step of the review", player.keys("e"))?;
    Continue(())
}

fn racing(host: &mut Player, see: &mut Onlooker<'_>) -> ControlFlow<()> {
    let level = host.app.levels().find("Intermediate").expect("a shipped level").clone();
    let hosting = Hosting::on(&*host.host, level);
    let room = hosting.room.clone();
    host.app.host(hosting).expect("the network is in memory");
    let mut guest = host.neighbour();
    guest.app.join("127.0.0.1", room, Some("Guest")).expect("the room is open");
    host.settle().keys("\n").wait(3);

    play(guest.settle(), 30, 100);
    see("under way", play(host.settle(), 50, 300).wait(STILL))?;
    see("over", finish(host, 300).wait(STILL))?;
    see("standings", host.keys("<"))?;
    Continue(())
}

fn looks(player: &mut Player, see: &mut Onlooker<'_>) -> ControlFlow<()> {
    for (title, settings, level) in [
        ("classic", "(theme: Classic)", "No-guess Expert"),
        ("contrast", "(theme: Contrast)", "No-guess Expert"),
        ("rulers and live figures", "(rulers: true, live_figures: true)", "Heart"),
        ("rulers on hexagons", "(rulers: true)", "Honeycomb"),
        ("rulers on a wrapped board", "(rulers: true)", "Doughnut"),
        ("rulers on the tallest", "(rulers: true)", "Heartbreaker"),
    ] {
        player.write("settings.ron", settings);
        let mut copy = player.other_copy();
        play(copy.start_level(level), 40, 300);
        see(title, play_until_hard(&mut copy).wait(STILL).keys("eee"))?;
    }
    Continue(())
}
