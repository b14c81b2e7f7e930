//! The command line. The comments on its fields are its `--help`, whose Chinese is in the
//! midend's `messages/zh/usage.ftl`.

use std::{ffi::OsString, path::PathBuf};

use clap::{
    Parser, Subcommand, ValueHint,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
    value_parser,
};
use engine::Coord;
use midend::{FRONTEND_ALIASES, FRONTEND_NAMES, Language};
use race::RoomCode;

use crate::{
    convert::ConvertArgs, history_args::HistoryArgs, level_args::LevelArgs,
    level_list::LevelsAction, solve_input::SolveArgs,
};

pub(crate) const GLOBAL_HEADING: &str = "Options for every command";
pub(crate) const MOST_THREADS: i64 = 1024;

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

#[derive(Debug, clap::Args)]
#[command(next_help_heading = GLOBAL_HEADING)]
pub(crate) struct GlobalArgs {
    /// Where to play: tui is the terminal, pixel a window, and web a browser [default: tui on a terminal, else pixel]
    #[arg(long, global = true, ignore_case = true, value_parser = frontend())]
    pub(crate) frontend: Option<String>,
    /// With the web frontend, print its address and open no browser
    #[arg(long, global = true)]
    pub(crate) no_open: bool,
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
    /// Play a known board: a share code, a link, or a board in any notation, as a file or as text
    #[arg(long, conflicts_with = "LevelArgs", value_hint = ValueHint::FilePath)]
    pub(crate) board: Option<OsString>,
    /// Go on with the latest unfinished game
    #[arg(long, conflicts_with_all = ["LevelArgs", "board"])]
    pub(crate) resume: bool,
    /// Race a replay on its board: a replay file, an id from `history`, or `last`
    #[arg(long, value_name = "GAME", conflicts_with_all = ["LevelArgs", "board", "resume"])]
    pub(crate) ghost: Option<PathBuf>,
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

#[derive(Debug, Subcommand)]
pub(crate) enum RaceAction {
    /// Open a room. Its boards need no guess, unless you allow guessing
    Host {
        #[command(flatten)]
        level: LevelArgs,
        /// Where to listen [default: every address of this machine, port 15683]
        #[arg(long, value_name = "ADDR:PORT")]
        listen: Option<String>,
        /// The code that lets players in [default: a random one]
        #[arg(long, value_name = "CODE")]
        room: Option<RoomCode>,
        /// Start once this many are in, you included
        #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=race::MAX_PLAYERS as i64))]
        players: Option<u8>,
        /// What the others see you as [default: your login name]
        #[arg(long)]
        name: Option<String>,
        /// Deal ordinary boards
        #[arg(long, conflicts_with_all = ["no_guess", "grade"])]
        allow_guessing: bool,
    },
    /// Join a room
    Join {
        /// The address that the host's screen shows, or its whole link
        #[arg(value_name = "ADDR:PORT")]
        address: String,
        /// The room code that it shows, unless the link has it
        #[arg(long, value_name = "CODE")]
        room: Option<RoomCode>,
        /// What the others see you as [default: as last time, or else your login name]
        #[arg(long)]
        name: Option<String>,
    },
}

#[derive(Debug, clap::Args)]
pub(crate) struct AutoplayArgs {
    #[command(flatten)]
    pub(crate) level: LevelArgs,
    /// Play known boards: a share code, a board in any notation, or what `generate` printed
    #[arg(long, conflicts_with = "LevelArgs", value_hint = ValueHint::FilePath)]
    pub(crate) board: Option<OsString>,
    /// The first click [default: a known board's own, or else the solver's choice]
    #[arg(long, value_name = "C,R")]
    pub(crate) first: Option<Coord>,
    /// How many games. Without it, each known board or puzzle is played once
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub(crate) games: Option<u64>,
    /// How many at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MOST_THREADS))]
    pub(crate) threads: Option<u16>,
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

/// Takes a frontend's name or one of its aliases, and gives the name.
fn frontend() -> impl TypedValueParser<Value = String> {
    let with_aliases = |&name: &&'static str| {
        let aliases = FRONTEND_ALIASES.iter().filter(|&&(_, meant)| meant == name);
        PossibleValue::new(name).aliases(aliases.map(|&(alias, _)| alias))
    };
    PossibleValuesParser::new(FRONTEND_NAMES.iter().map(with_aliases)).map(|word| {
        let word = word.to_lowercase();
        let found = FRONTEND_ALIASES.iter().find(|&&(alias, _)| alias == word);
        found.map_or(word, |&(_, name)| name.into())
    })
}

fn language(tag: &str) -> Result<Language, &'static str> {
    Language::from_tag(tag).ok_or("the languages are en and zh")
}
