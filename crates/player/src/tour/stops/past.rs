//! The stops at past games, and at the daily boards.

use std::ops::ControlFlow::{self, Continue};

use crate::{Player, tour::Onlooker};

pub(super) fn past(player: &mut Player, see: &mut Onlooker<'_>) -> ControlFlow<()> {
    see("a game to continue", player)?;
    see("resumed", player.keys("\n"))?;
    see("a level with no games", player.keys("<t"))?;
    see("records", player.keys("l"))?;
    see("another level's", player.keys("l"))?;
    see("its best times", player.keys("$"))?;
    see("one level's games", player.keys("t"))?;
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
    see("unfinished games", player.keys("<").start_level("Gold").keys(" <"))?;
    see("asking before dealing over one", player.open_all_levels().keys("l\n"))?;
    // In one row with one mine, a click at each end wins.
    player.keys("<<^c40↓1↓1\n");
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

/// The machine's first day is Saturday 14 February 2026.
pub(super) fn daily(player: &mut Player, see: &mut Onlooker<'_>) -> ControlFlow<()> {
    const DAY_IN_SECONDS: u64 = 24 * 60 * 60;
    player.start_daily("2026-02-02").win(900).start_daily("2026-02-10").blunder();
    player.start_daily("2026-02-11").keys("e").win(700).start_daily("2026-02-12").keys("e");
    player.start_daily("2026-02-14").win(800).keys("<").wait(DAY_IN_SECONDS);
    see("the hardest day's board", player.start_daily("2026-02-15"))?;
    see("a streak", player.win(1100))?;
    see("a month", player.keys("\n").wait(DAY_IN_SECONDS))?;
    see("one day's result", player.keys("\n"))?;
    see("the month before", player.keys("<^h"))?;
    see("a lost daily", player.keys("n").blunder())?;
    see("records of nothing but dailies", player.keys("t"))?;
    Continue(())
}
