//! This module defines the command line as a whole. Each command's own options are in its module.
//!
//! The comments on the variants and fields are the `--help`, whose Chinese is in the midend's
//! `messages/zh/usage.ftl`.

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use replay::Day;

use crate::{
    commands::{
        autoplay::AutoplayArgs, convert::ConvertArgs, generate::GenerateArgs, history::HistoryArgs,
        levels::LevelsAction, play::PlayArgs, race::RaceAction, solve::SolveArgs,
    },
    shared::GlobalArgs,
};

const ENVIRONMENT: &str = "\
Environment:
  LOVESWEEPER_HOME  A folder to keep the levels, settings and games in
  LOVESWEEPER_LOG   A file to add a debug log to
  NO_COLOR          Draw without colours in the terminal";

/// A Minesweeper whose mines are hearts. With no arguments, it opens the level menu.
#[derive(Debug, Parser)]
#[command(name = "lovesweeper", version, after_help = ENVIRONMENT)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) play: PlayArgs,
    #[command(flatten)]
    pub(crate) global: GlobalArgs,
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
    /// Find the certain cells, the odds and the best move of each position in a file
    Solve(SolveArgs),
    /// Let the solver play, and count its wins
    Autoplay(AutoplayArgs),
    /// Play the daily board, which is the same for everyone
    Daily {
        /// The day, such as 2027-01-31 [default: today]
        date: Option<Day>,
    },
    /// Open the lessons and drills
    Learn,
    /// Show the bests of each level
    Records,
    /// List every past game
    History(HistoryArgs),
    /// Show games' statistics and mistakes
    Review {
        /// A replay file, an id from `history`, or `last`
        #[arg(required = true, value_name = "GAME")]
        games: Vec<PathBuf>,
    },
    /// Play a replay back
    Watch {
        /// A replay file, an id from `history`, or `last`
        game: PathBuf,
    },
    /// Write a game for other programs, or all games for another device
    Export {
        /// A replay file, an id from `history`, `last`, or `all`
        game: PathBuf,
        /// A file whose extension names the format: .evf, .rawvf, .mbf, .txt for board text, or .games for all
        out: PathBuf,
    },
    /// Add games from elsewhere to the history. One that is there already is skipped
    Import {
        /// Another machine's data folder, a folder of replays, a .games or .game file, or a replay; or - for stdin
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
    /// Rewrite a text file as UTF-8, and keep the old one as FILE.bak
    Convert(ConvertArgs),
    /// Race others on the local network
    #[command(subcommand)]
    Race(RaceAction),
    /// Print a shell's completions
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    Man,
}

impl Command {
    /// Whether the command may work for a while in silence. The others are quick, or use the terminal themselves.
    pub(crate) fn may_take_long(&self) -> bool {
        match self {
            Self::Levels { action } => !matches!(action, Some(LevelsAction::Edit)),
            Self::Generate(_)
            | Self::Solve(_)
            | Self::Autoplay(_)
            | Self::Records
            | Self::History(_)
            | Self::Review { .. }
            | Self::Export { .. }
            | Self::Import { .. } => true,
            Self::Daily { .. }
            | Self::Learn
            | Self::Watch { .. }
            | Self::Convert(_)
            | Self::Race(_)
            | Self::Completions { .. }
            | Self::Man => false,
        }
    }
}
