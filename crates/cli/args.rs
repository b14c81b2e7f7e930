//! The command line. The comments on its fields are its `--help`.

use std::path::PathBuf;

use clap::{CommandFactory, Parser, Subcommand, ValueEnum, error::ErrorKind};
use engine::{Coord, MAX_SIDE, Start};
use midend::Language;

/// A Minesweeper whose mines are hearts. With no arguments, it opens the level menu.
#[derive(Debug, Parser)]
#[command(name = "lovesweeper", version)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) play: PlayArgs,
    #[command(flatten)]
    pub(crate) global: GlobalArgs,
}

impl Args {
    pub(crate) fn check(&self) -> Result<(), clap::Error> {
        match self.command.is_some() && self.play != PlayArgs::default() {
            true => Err(usage(
                "only --levels, --frontend, --lang and --json may come before a subcommand",
            )),
            false => Ok(()),
        }
    }
}

/// A wrong command line that only shows once the arguments are put together.
pub(crate) fn usage(message: impl std::fmt::Display) -> clap::Error {
    Args::command().error(ErrorKind::ValueValidation, message)
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Options for every command")]
pub(crate) struct GlobalArgs {
    /// Where to play [default: tui on a terminal, else pixel]
    #[arg(long, global = true, value_parser = ["tui", "pixel", "text"])]
    pub(crate) frontend: Option<String>,
    /// Take the levels from this file
    #[arg(long, global = true, value_name = "FILE")]
    pub(crate) levels: Option<PathBuf>,
    /// Speak en (English) or zh (Simplified Chinese)
    #[arg(long, global = true, value_parser = language)]
    pub(crate) lang: Option<Language>,
    /// Print one JSON object per line
    #[arg(long, global = true)]
    pub(crate) json: bool,
}

#[derive(Debug, Default, PartialEq, clap::Args)]
pub(crate) struct PlayArgs {
    #[command(flatten)]
    pub(crate) level: LevelArgs,
    /// Play a known board: a file of board text
    #[arg(long, conflicts_with = "LevelArgs")]
    pub(crate) board: Option<PathBuf>,
}

#[derive(Debug, Default, PartialEq, clap::Args)]
pub(crate) struct LevelArgs {
    /// A level, by any of its names
    #[arg(long, value_name = "NAME", conflicts_with_all = ["size", "mines"])]
    pub(crate) level: Option<String>,
    /// The size of a board, such as 30x16
    #[arg(long, value_name = "WxH", requires = "mines", value_parser = size)]
    pub(crate) size: Option<(usize, usize)>,
    /// How many mines it has
    #[arg(long, value_name = "N", requires = "size")]
    pub(crate) mines: Option<usize>,
    /// What the first click is sure to find
    #[arg(long, ignore_case = true)]
    pub(crate) start: Option<StartArg>,
    /// Deal boards that logic alone wins
    #[arg(long)]
    pub(crate) no_guess: bool,
    /// Deal the same boards again
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub(crate) enum StartArg {
    /// The cell and its neighbours are safe
    Opening,
    /// The cell is safe
    Safe,
    /// No protection
    Any,
}

impl From<StartArg> for Start {
    fn from(start: StartArg) -> Self {
        match start {
            StartArg::Opening => Self::Opening,
            StartArg::Safe => Self::Safe,
            StartArg::Any => Self::Any,
        }
    }
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Check and list the levels
    Levels {
        #[command(subcommand)]
        action: Option<LevelsAction>,
    },
    /// Print boards as board text
    Generate(GenerateArgs),
}

#[derive(Debug, Subcommand)]
pub(crate) enum LevelsAction {
    /// Open the levels file in your editor, then check it
    Edit,
}

#[derive(Debug, clap::Args)]
pub(crate) struct GenerateArgs {
    #[command(flatten)]
    pub(crate) level: LevelArgs,
    /// The first click [default: the middle]
    #[arg(long, value_name = "C,R")]
    pub(crate) first: Option<Coord>,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(crate) count: u64,
}

fn language(tag: &str) -> Result<Language, &'static str> {
    Language::from_tag(tag).ok_or("the languages are en and zh")
}

fn size(text: &str) -> Result<(usize, usize), String> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or(format!("write WIDTHxHEIGHT, such as 30x16, with each side from 1 to {MAX_SIDE}"))
}
