//! The options that choose a level. The comments on their fields are their `--help`.

use anyhow::{Result, anyhow};
use clap::ValueEnum;
use engine::{MAX_SIDE, Rules, Start, Topology};
use levels::{Level, LevelList};
use midend::Words;

use crate::{args::usage, context::Context};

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

impl Context {
    /// The level that a command must be given.
    pub(crate) fn required_level(&self, args: &LevelArgs) -> Result<Level> {
        let level = chosen_level(args, &self.levels()?, self.words())?;
        Ok(level.ok_or_else(|| usage("give --level NAME, or --size WxH with --mines N"))?)
    }
}

pub(crate) fn chosen_level(
    args: &LevelArgs,
    list: &LevelList,
    words: &Words,
) -> Result<Option<Level>> {
    let adjusted = |rules: Rules| {
        let start = args.start.map_or(rules.start(), Into::into);
        let no_guess = args.no_guess || rules.no_guess();
        rules.with_start(start).with_no_guess(no_guess)
    };
    if let Some(name) = &args.level {
        let level = list.find(name).ok_or_else(|| anyhow!(words.unknown_level(name, list)))?;
        return Ok(Some(level.with_rules(adjusted(level.rules().clone()))?));
    }
    let Some(((width, height), mines)) = args.size.zip(args.mines) else { return Ok(None) };
    let rules =
        Topology::new(width, height).and_then(|board| Rules::new(board, mines)).map_err(usage)?;
    Ok(Some(Level::unnamed(adjusted(rules)).map_err(usage)?))
}

fn size(text: &str) -> Result<(usize, usize), String> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or(format!("write WIDTHxHEIGHT, such as 30x16, with each side from 1 to {MAX_SIDE}"))
}
