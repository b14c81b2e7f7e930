//! The stops at the lessons and the drills.

use std::ops::ControlFlow::{self, Continue};

use crate::{Player, SMALL, tour::Onlooker};

pub(super) fn learn(player: &mut Player, see: &mut Onlooker<'_>) -> ControlFlow<()> {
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
