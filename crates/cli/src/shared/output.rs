//! Results go to stdout, and everything else to stderr.

use std::{
    fmt::Display,
    io::{self, Write},
};

use anyhow::{Error, Result};
use engine::{Cell, Topology};
pub(crate) use files::printable_path as shown;
use midend::Words;

/// Prints a line. Unlike `println!`, this returns an error when the pipe is closed.
pub(crate) fn print(line: impl Display) -> Result<()> {
    Ok(io::stdout().write_all(format!("{line}\n").as_bytes())?)
}

/// Writes a line to stderr and to the log. A closed stderr is ignored.
pub(crate) fn notice(text: impl Display) {
    log::warn!("{text}");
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
