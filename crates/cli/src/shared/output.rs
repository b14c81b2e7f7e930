//! Results go to stdout, and everything else to stderr.

use std::{
    fmt::Display,
    io::{self, Write},
};

use anyhow::{Error, Result};
use engine::{Cell, Topology};
pub(crate) use files::printable_path as shown;
use midend::Words;

use super::Progress;

/// Prints a line. Unlike `println!`, this returns an error when the pipe is closed.
pub(crate) fn print(line: impl Display) -> Result<()> {
    print_bytes(format!("{line}\n").as_bytes())
}

/// Prints output that has its own line ends.
pub(crate) fn print_bytes(bytes: &[u8]) -> Result<()> {
    Progress::end_waiting();
    Ok(io::stdout().write_all(bytes)?)
}

/// Writes a line to stderr and to the log. A closed stderr is ignored.
pub(crate) fn notice(text: impl Display) {
    log::warn!("{text}");
    Progress::end_waiting();
    _ = writeln!(io::stderr(), "{text}");
}

/// Puts an error and its causes into one line for stderr.
pub(crate) fn explained(error: &Error, words: &Words) -> String {
    let causes = Vec::from_iter(error.chain().map(|cause| words.error(cause)));
    format!("lovesweeper: {}", causes.join(&words.command_line("colon", &[])))
}

/// Returns a cell as JSON gives it: its column and row, counted from 1.
pub(crate) fn place(board: &Topology, cell: Cell) -> [usize; 2] {
    let at = board.coord(cell);
    [at.column + 1, at.row + 1]
}
