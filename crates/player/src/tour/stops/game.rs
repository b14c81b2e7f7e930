//! The stops at a game and its result, under each kind of rules and on each kind of board.

use std::ops::ControlFlow::{self, Continue};

use engine::{Guesses, Rules, Seed, Topology};
use levels::Level;
use midend::{Input, Launch, view::Copied};

use crate::{Player, SMALL, TWO_TOSSES, tour::Onlooker};

pub(super) fn game(player: &mut Player, see: &mut Onlooker<'_>) -> ControlFlow<()> {
    let win = |player: &mut Player, pace_ms| {
        for cell in [7, 11, 12, 14, 15] {
            player.wait_ms(pace_ms).click(cell);
        }
    };
    see("a hint before the first click", player.start_level("Bronze").keys("e"))?;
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
    see("more of a win", player.keys("."))?;
    see("the speed figures", player.keys("#"))?;
    see("no clipboard", player.keys("y").send(Input::Copied(Copied::No)))?;
    player.keys("<");
    see("a countdown", player.keys("g"))?;
    see("a ghost", player.wait_ms(3000).wait_ms(3300))?;
    win(player, 0);
    see("the ghost is beaten", player)?;
    see("a record", player.keys("<c2↓1↓1\n").click(0))?;
    see("no board without a guess", player.keys("<c↓2↓2↓↓↓ kk\n").click(0))?;
    Continue(())
}

pub(super) fn rules(player: &mut Player, see: &mut Onlooker<'_>) -> ControlFlow<()> {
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

pub(super) fn boards(player: &mut Player, see: &mut Onlooker<'_>) -> ControlFlow<()> {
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
