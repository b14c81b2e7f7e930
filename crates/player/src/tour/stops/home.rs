//! The stops at Home, the list of levels and the packs of puzzles.

use std::ops::ControlFlow::{self, Continue};

use engine::Seed;

use crate::{PACK, Player, tour::Onlooker};

pub(super) fn menu(player: &mut Player, see: &mut Onlooker<'_>) -> ControlFlow<()> {
    see("home", player)?;
    see("more", player.keys("."))?;
    see("all levels", player.keys("<$\n"))?;
    see("the last cards", player.keys("$h"))?;
    see("more of a level", player.keys("."))?;
    see("the rules", player.keys("<<?"))?;
    see("the controls", player.keys("l"))?;
    see("the end of the figures", player.keys("l$"))?;
    see("custom", player.keys("?^c"))?;
    see("the level is tried out", player.wait(1))?;
    see("too many hearts", player.keys("5↓4↓20"))?;
    see("the form is remembered", player.keys("<c"))?;
    see("naming a level", player.keys("↓↓3↓↓l↓↓↓↓↓↓↓↓Quick"))?;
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

pub(super) fn standing(player: &mut Player, see: &mut Onlooker<'_>) -> ControlFlow<()> {
    player.start_level("Heartbreaker").keys(" ").wait(20);
    for (level, seconds) in [("Easy", 52), ("Medium", 147), ("Medium", 104)] {
        player.start_level(level).keys(" ").wait(seconds).win(0);
    }
    see("how today is going", player.wait(2))?;
    see("recent levels, and a parked game", player.keys("<"))?;
    see("the shipped puzzles", player.open_all_levels().keys("$\n"))?;
    Continue(())
}

pub(super) fn puzzles(player: &mut Player, see: &mut Onlooker<'_>) -> ControlFlow<()> {
    player.write("levels.ron", PACK);
    see("a level that was just saved", player.wait(1))?;
    see("a pack", player.open_all_levels().keys("$\n"))?;
    see("a puzzle", player.keys("\n"))?;
    see("lost", player.click(3))?;
    see("solved", player.keys("u").win(300))?;
    see("a tick", player.keys("<"))?;
    see("the pack is done", player.keys("\n").win(300).keys("\n").win(300))?;
    see("its card", player.keys("\n<"))?;
    Continue(())
}

pub(super) fn solver(player: &mut Player, see: &mut Onlooker<'_>) -> ControlFlow<()> {
    player.app.set_seed(Seed(3));
    see("the first step", player.keys("la"))?;
    see("stepping", player.wait_ms(1700).keys("]l"))?;
    see("odds", player.keys("o"))?;
    see("the end", player.keys(&"l".repeat(60)))?;
    see("another", player.keys("n"))?;
    Continue(())
}
