//! The real binary, played through pipes, a pseudo-terminal and an X server.
#![cfg(unix)]

mod chinese;
mod choosing_rules;
mod command_line;
mod daily;
mod debug_log;
mod desktop;
mod docs;
mod games;
mod grades;
mod history;
mod keeping;
mod learning;
mod limits;
mod locales;
mod moving_games;
mod pasted;
mod phones;
mod pieces;
mod players;
mod racing;
mod released;
mod school;
mod solving;
mod terminal;
mod terminal_device;
mod text;
mod text_rules;
mod waiting;
mod web;
mod window;
mod windows;
mod workshop;

use harness::Sandbox;

/// Opening 1,1 gives `001H`, `012H`, `12HH`, `HHHH`.
const SMALL_BOARD: &str = "...*\n....\n..*.\n.*..\n";

/// A fresh folder with [`SMALL_BOARD`] in `small.txt`.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new(env!("CARGO_BIN_EXE_lovesweeper"));
    sandbox.write("small.txt", SMALL_BOARD);
    sandbox
}
