//! This module holds what the commands have in common. Nothing here knows of any one command.

pub(crate) mod batch;
mod context;
mod global_args;
mod input;
mod level_args;
mod mistake;
mod named_input;
mod output;
mod progress;
mod rule_args;

pub(crate) use context::{BUILT_IN_LEVELS, Context, shelf};
pub(crate) use global_args::{GLOBAL_HEADING, GlobalArgs};
pub(crate) use input::{MAX_INPUT_BYTES, open, read};
pub(crate) use level_args::{LevelArgs, parse_size};
pub(crate) use mistake::Mistake;
pub(crate) use named_input::{
    boards_in, format_of, known_board, known_boards, known_boards_with_rules,
};
pub(crate) use output::{explained, notice, place, print, print_bytes, shown};
pub(crate) use progress::Progress;
pub(crate) use rule_args::{RuleArgs, needs_guess};
