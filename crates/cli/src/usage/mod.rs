//! When no command runs, this module prints the help or a complaint about the command line.

mod complaint;
mod help;
mod stray_word;

pub(crate) use complaint::{exit_after_mistake, exit_after_parsing};
