//! The stops at the settings.

use std::ops::ControlFlow::{self, Continue};

use midend::view::RowKind;

use crate::{Player, tour::Onlooker};

pub(super) fn settings(player: &mut Player, see: &mut Onlooker<'_>) -> ControlFlow<()> {
    see("settings", player.keys("s"))?;
    see("changed", player.keys("ljjj j "))?;
    // Key bindings is the only row that leads to another screen. A phone does not have it.
    let link = player.page().rows.iter().position(|row| matches!(row.kind, RowKind::Link { .. }));
    if let Some(link) = link {
        see("key bindings", player.choose_row(link).keys("jjjjj"))?;
        see("waiting for a key", player.keys("\n"))?;
        see("a key that is taken", player.keys("p"))?;
        see("rebound", player.keys("\n;"))?;
        player.keys("<");
    }
    see("the settings in force", player.keys("<").start_level("Bronze"))?;
    Continue(())
}
