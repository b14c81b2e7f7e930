//! The stops at the settings.

use std::ops::ControlFlow::{self, Continue};

use crate::{Player, tour::Onlooker};

pub(super) fn settings(player: &mut Player, see: &mut Onlooker<'_>) -> ControlFlow<()> {
    see("settings", player.keys("s"))?;
    see("changed", player.keys("ljjj j "))?;
    see("key bindings", player.choose_row(13).keys("jjjjj"))?;
    see("waiting for a key", player.keys("\n"))?;
    see("a key that is taken", player.keys("p"))?;
    see("rebound", player.keys("\n;"))?;
    see("the settings in force", player.keys("<<").start_level("Bronze"))?;
    Continue(())
}
