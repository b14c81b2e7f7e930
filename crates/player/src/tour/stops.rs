//! The tours that between them stop at every screen. A new screen needs one line here.

use std::ops::ControlFlow::{self, Continue};

use engine::{Guesses, Rules, Seed, Topology};
use levels::Level;
use midend::{Hosting, Input, Launch, host::Host};

use super::{Onlooker, Tour, new_machine, released_machine};
use crate::{PACK, Player, SMALL, TWO_TOSSES};

/// Every screen, a few related ones at a time.
pub const TOURS: [Tour; 10] = [
    Tour { name: "menu", machine: new_machine, visit: menu },
    Tour { name: "settings", machine: new_machine, visit: settings },
    Tour { name: "game", machine: new_machine, visit: game },
    Tour { name: "rules", machine: new_machine, visit: rules },
    Tour { name: "boards", machine: new_machine, visit: boards },
    Tour { name: "puzzles", machine: new_machine, visit: puzzles },
    Tour { name: "past", machine: released_machine, visit: past },
    Tour { name: "solver", machine: new_machine, visit: solver },
    Tour { name: "learn", machine: new_machine, visit: learn },
    Tour { name: "race", machine: new_machine, visit: race },
];

fn menu(player: &mut Player, see: &mut Onlooker<'_>) -> ControlFlow<()> {
    see("home", player)?;
    see("the last cards", player.keys("$h"))?;
    see("more of a level", player.keys("."))?;
    see("the rules", player.keys("<?"))?;
    see("the controls", player.keys("l"))?;
    see("the end of the figures", player.keys("l$"))?;
    see("custom", player.keys("?^c"))?;
    see("the level is tried out", player.wait(1))?;
    see("too many hearts", player.keys("5↓4↓20"))?;
    see("the form is remembered", player.keys("<c"))?;
    see("naming a level", player.keys("↓↓3↓l↓↓↓↓↓↓↓↓↓Quick"))?;
    see("the level is added", player.keys("\n"))?;
    see("asking before removing it", player.keys("c$\n"))?;
    see("no records", player.keys("<<t"))?;
    see("race", player.keys("<v"))?;
    see("hosting", player.choose_row(0))?;
    see("no code", player.keys("<").choose_row(2).keys("\n"))?;
    see("a wrong code", player.keys("love1nonsense\n"))?;
    player.keys("<").choose_row(1);
    player.paste("lovesweeper race join 127.0.0.1:7 --room abc");
    see("an invitation is pasted", player)?;
    see("no best game", player.keys("<").choose_row(3).choose_row(1))?;
    Continue(())
}

fn settings(player: &mut Player, see: &mut Onlooker<'_>) -> ControlFlow<()> {
    see("settings", player.keys("s"))?;
    see("changed", player.keys("ljjj j "))?;
    see("key bindings", player.choose_row(11).keys("jjjjj"))?;
    see("waiting for a key", player.keys("\n"))?;
    see("a key that is taken", player.keys("p"))?;
    see("rebound", player.keys("\n;"))?;
    see("the settings in force", player.keys("<<\n"))?;
    Continue(())
}

fn game(player: &mut Player, see: &mut Onlooker<'_>) -> ControlFlow<()> {
    let win = |player: &mut Player, pace_ms| {
        for cell in [7, 11, 12, 14, 15] {
            player.wait_ms(pace_ms).click(cell);
        }
    };
    see("a hint before the first click", player.keys("\ne"))?;
    see("the last flag is refused", player.keys("flflflflfjfhfhfhfhf"))?;
    see("ready", player.start_board(SMALL))?;
    see("playing", player.click(0).wait_ms(3200))?;
    see("where to look", player.keys("e"))?;
    see("a hint", player.keys("ee"))?;
    see("odds", player.keys("fo"))?;
    see("flag mode", player.keys("om"))?;
    see("New can be taken back", player.keys("mn"))?;
    see("more", player.keys("<p."))?;
    see("paused", player.keys("p"))?;
    see("continue", player.keys("p<"))?;
    see("away", player.keys("\n").send(Input::Focus(false)))?;
    see("lost", player.send(Input::Focus(true)).wait_ms(500).keys("p").click(3))?;
    see("more of a result", player.keys("."))?;
    see("copied", player.keys("y"))?;
    see("saved", player.keys("d"))?;
    see("taken back", player.keys("u"))?;
    win(player, 400);
    see("won", player)?;
    see("a countdown", player.keys("g"))?;
    see("a ghost", player.wait_ms(3000).wait_ms(3300))?;
    win(player, 0);
    see("the ghost is beaten", player)?;
    see("a record", player.keys("<c2↓1↓1\n").click(0))?;
    see("no board without a guess", player.keys("<c↓2↓2↓↓ ↓↓↓↓↓↓↓\n").click(0))?;
    Continue(())
}

fn rules(player: &mut Player, see: &mut Onlooker<'_>) -> ControlFlow<()> {
    player.start_board_under(SMALL, |rules| rules.with_no_guess(true));
    player.click(0).right_click(15).right_click(7).wait_ms(900);
    see("an unspoiled loss", player.click(2))?;
    see("its review", player.keys("w"))?;
    see("all is shown", player.keys("<*"))?;

    player.start_board_under(SMALL, |rules| rules.with_guesses(Guesses::Strict).unwrap());
    see("a strict loss", player.click(0).wait_ms(900).click(7))?;

    player.start_board_under(TWO_TOSSES, |rules| rules.with_guesses(Guesses::Fair).unwrap());
    see("a fair hint", player.click(6).keys("e"))?;
    see("saved", player.wait_ms(900).click(0))?;
    see("the guesses are counted", player.click(12))?;

    player.start_board_under(SMALL, |rules| rules.with_lives(3).unwrap());
    see("a lost life", player.click(0).wait_ms(900).click(10))?;
    for safe in [7, 11, 12, 14, 15] {
        player.wait_ms(400).click(safe);
    }
    see("won with two lives", player)?;
    Continue(())
}

fn boards(player: &mut Player, see: &mut Onlooker<'_>) -> ControlFlow<()> {
    player.app.set_seed(Seed(3));
    for level in ["Intermediate", "Heart", "Honeycomb", "Doughnut", "Heartbreaker"] {
        see(level, player.start_level(level).wait_ms(2000).keys(" "))?;
    }
    see("the tallest is lost", player.blunder())?;
    see("its code", player.keys("y"))?;
    see("its review", player.keys("w"))?;
    let huge = Rules::new(Topology::new(120, 80).unwrap(), 1000).unwrap();
    player.launch(Launch::Level(Level::unnamed(huge).unwrap()));
    see("a minimap", player.keys(" l"))?;
    Continue(())
}

fn puzzles(player: &mut Player, see: &mut Onlooker<'_>) -> ControlFlow<()> {
    player.write("levels.ron", PACK);
    see("a level that was just saved", player.wait(1))?;
    see("a pack", player.keys("$\n"))?;
    see("a puzzle", player.keys("\n"))?;
    see("lost", player.click(3))?;
    see("solved", player.keys("u").win(300))?;
    see("a tick", player.keys("<"))?;
    see("the pack is done", player.keys("\n").win(300).keys("\n").win(300))?;
    see("its card", player.keys("\n<"))?;
    Continue(())
}

fn past(player: &mut Player, see: &mut Onlooker<'_>) -> ControlFlow<()> {
    see("a game to continue", player)?;
    see("resumed", player.keys("\n"))?;
    see("a level with no games", player.keys("<t"))?;
    see("records", player.keys("l"))?;
    see("another level's", player.keys("l"))?;
    see("its best times", player.keys("$"))?;
    player.choose_row(1);
    see("one level's games", player)?;
    player.keys("kkk");
    while player.columns().len() < 8 {
        player.keys("h");
    }
    see("all games", player)?;
    see("review", player.keys("<<").start_level("Intermediate").keys(" ").blunder().keys("w"))?;
    see("an earlier mistake", player.keys("j"))?;
    see("replay", player.keys("b").wait_ms(200).keys("]"))?;
    see("a step, with odds", player.keys("lo"))?;
    see("playing on", player.keys("u"))?;
    see("open a file", player.keys("<i"))?;
    see("unfinished games", player.keys("<").start_level("Gold").keys(" <$"))?;
    see("asking before dealing over one", player.keys("^ll\n"))?;
    // In one row with one mine, a click at each end wins.
    player.keys("<c40↓1↓1\n");
    for game in 0..9 {
        player.click(0).wait_ms(3000 - 300 * game);
        if game == 5 {
            player.blunder();
        } else {
            player.click(39);
        }
        player.wait_ms(1000).keys("\n");
    }
    see("a chart, form and losses", player.keys("t"))?;
    Continue(())
}

fn solver(player: &mut Player, see: &mut Onlooker<'_>) -> ControlFlow<()> {
    player.app.set_seed(Seed(3));
    see("the first step", player.keys("llla"))?;
    see("stepping", player.wait_ms(1700).keys("]l"))?;
    see("odds", player.keys("o"))?;
    see("the end", player.keys(&"l".repeat(60)))?;
    see("another", player.keys("n"))?;
    Continue(())
}

fn learn(player: &mut Player, see: &mut Onlooker<'_>) -> ControlFlow<()> {
    see("the first lesson", player.keys("z"))?;
    see("a guess", player.click(7))?;
    see("a wrong flag", player.keys("rhhkf"))?;
    see("done", player.click(1))?;
    see("what to learn", player.keys("<z"))?;
    see("the lessons", player.choose_row(1))?;
    see("a hint", player.choose_row(6).keys("e"))?;
    see("no progress", player.keys("<<").choose_row(2))?;
    see("a drill", player.keys("\n"))?;
    for _ in 0..5 {
        player.keys("n").wait_ms(2000);
    }
    see("a weak pattern", player.keys("<"))?;
    see("a mistake is due", player.keys("<<").start_board(SMALL).click(0).click(10).keys("<z"))?;
    see("a mistake", player.keys("\n"))?;
    Continue(())
}

fn race(player: &mut Player, see: &mut Onlooker<'_>) -> ControlFlow<()> {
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
