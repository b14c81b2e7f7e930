//! The options that choose a level. The comments on their fields are their `--help`.

use anyhow::{Result, anyhow};
use clap::ValueEnum;
use engine::{Grade, Grid, MAX_SIDE, RuleOptions, Rules, Start, Topology};
use levels::{Level, Problem, check_start};

use super::{context::Context, rule_args::RuleArgs};

#[derive(Debug, Default, PartialEq, clap::Args)]
pub(crate) struct LevelArgs {
    /// A level, by any of its names
    #[arg(long, value_name = "NAME", conflicts_with_all = ["size", "mines"])]
    pub(crate) level: Option<String>,
    /// The size of a board, such as 30x16
    #[arg(long, value_name = "WxH", requires = "mines", value_parser = parse_size)]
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
    /// Deal no-guess boards of this grade
    #[arg(long, ignore_case = true)]
    pub(crate) grade: Option<GradeArg>,
    /// The shape of the cells
    #[arg(long, ignore_case = true)]
    pub(crate) grid: Option<GridArg>,
    /// Join the opposite edges
    #[arg(long)]
    pub(crate) wrap: bool,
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

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub(crate) enum GradeArg {
    /// Single numbers clear it
    Easy,
    /// It needs pairs of numbers
    Medium,
    /// At one point, pairs are not enough
    Hard,
    /// At two or more, pairs are not enough
    Evil,
}

impl From<GradeArg> for Grade {
    fn from(grade: GradeArg) -> Self {
        match grade {
            GradeArg::Easy => Self::Easy,
            GradeArg::Medium => Self::Medium,
            GradeArg::Hard => Self::Hard,
            GradeArg::Evil => Self::Evil,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub(crate) enum GridArg {
    /// Eight neighbours
    Square,
    /// Six neighbours
    Hex,
}

impl From<GridArg> for Grid {
    fn from(grid: GridArg) -> Self {
        match grid {
            GridArg::Square => Self::Square,
            GridArg::Hex => Self::Hex,
        }
    }
}

impl LevelArgs {
    fn has_adjustments(&self) -> bool {
        self.adjusts_dealing() || self.grid.is_some() || self.wrap
    }

    fn adjusts_dealing(&self) -> bool {
        self.start.is_some() || self.no_guess || self.grade.is_some()
    }

    fn adjusted(&self, rules: &Rules, rule_args: &RuleArgs) -> Result<Rules, Problem> {
        let board = rules.topology();
        let grid = self.grid.map_or(board.grid(), Into::into);
        // These come first, so that the start is not settled by guesses that they replace.
        let rules = rule_args.applied_to(rules.clone())?;
        let given = rules.options();
        if let Some(start) = self.start {
            check_start(start.into(), given.guesses)?;
        }
        let options = RuleOptions {
            start: self.start.map_or(given.start, Into::into),
            no_guess: self.no_guess || given.no_guess,
            grade: self.grade.map(Into::into).or(given.grade),
            ..given
        };
        Ok(rules.try_with_options(options)?.with_grid(grid, self.wrap || board.wraps())?)
    }
}

impl Context {
    /// Returns the chosen level, for a command that cannot do without one.
    pub(crate) fn required_level(&self, args: &LevelArgs, rule_args: &RuleArgs) -> Result<Level> {
        let level = self.chosen_level(args, rule_args)?;
        level.ok_or_else(|| self.mistake("needs-level", &[]))
    }

    /// Returns the level that the options choose, if any. Only `--level` reads the levels file.
    pub(crate) fn chosen_level(
        &self,
        args: &LevelArgs,
        rule_args: &RuleArgs,
    ) -> Result<Option<Level>> {
        let impossible = |problem: Problem| self.impossible(&problem);
        if let Some(name) = &args.level {
            let list = self.levels()?;
            let level =
                list.find(name).ok_or_else(|| anyhow!(self.words().unknown_level(name, &list)))?;
            if level.rules().puzzle().is_some() && args.adjusts_dealing() {
                return Err(self.mistake("not-for-puzzle", &[]));
            }
            let rules = args.adjusted(level.rules(), rule_args).map_err(impossible)?;
            return Ok(Some(list.variant(level, rules).map_err(impossible)?));
        }
        if let Some(((width, height), mines)) = args.size.zip(args.mines) {
            let rules = Topology::new(width, height)
                .and_then(|board| Rules::new(board, mines))
                .map_err(|error| self.impossible(&error))?;
            let rules = args.adjusted(&rules, rule_args).map_err(impossible)?;
            return Ok(Some(Level::unnamed(rules).map_err(impossible)?));
        }
        if args.has_adjustments() || rule_args.is_given() {
            return Err(self.mistake("rules-need-level", &[]));
        }
        Ok(None)
    }
}

pub(crate) fn parse_size(text: &str) -> Result<(usize, usize), String> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or(format!("write WIDTHxHEIGHT, such as 30x16, with each side from 1 to {MAX_SIDE}"))
}
