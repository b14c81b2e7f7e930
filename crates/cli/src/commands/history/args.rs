//! The options of `history` choose games and order them. The comments on their fields are their
//! `--help`.

use anyhow::{Result, bail};
use clap::ValueEnum;
use levels::{Level, LevelList};
use midend::daily;
use store::{Entry, Merit, Outcome, RulesKey};

use crate::shared::{Context, RuleArgs};

#[derive(Debug, clap::Args)]
pub(crate) struct HistoryArgs {
    /// Only the games of this level, by any of its names
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    #[command(flatten)]
    rules: RuleArgs,
    /// Only the games that ended so. Put commas between several
    #[arg(long, value_delimiter = ',', ignore_case = true)]
    outcome: Vec<OutcomeArg>,
    /// Only the games that count for records
    #[arg(long)]
    ranked: bool,
    /// Only the games that do not
    #[arg(long, conflicts_with = "ranked")]
    unranked: bool,
    /// Only the games in which no flag was ever placed
    #[arg(long)]
    pub(super) no_flags: bool,
    /// By date, oldest first; or by a figure, best first, with wins before the rest
    #[arg(long, value_name = "BY", ignore_case = true)]
    sort: Option<Order>,
    /// Only the latest so many, or the best so many if sorted by a figure
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// List them the other way round
    #[arg(long)]
    reverse: bool,
    /// Write CSV, for a script or a spreadsheet. For Excel, use --excel
    #[arg(long)]
    pub(super) csv: bool,
    /// Write CSV with the byte-order mark that Excel needs to read names in any language
    #[arg(long)]
    pub(super) excel: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum OutcomeArg {
    Won,
    Lost,
    Abandoned,
}

impl From<OutcomeArg> for Outcome {
    fn from(outcome: OutcomeArg) -> Self {
        match outcome {
            OutcomeArg::Won => Self::Won,
            OutcomeArg::Lost => Self::Lost,
            OutcomeArg::Abandoned => Self::Abandoned,
        }
    }
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(super) enum Order {
    Date,
    Time,
    #[value(alias = "3bv/s")]
    Speed,
    Ioe,
    #[value(alias = "3bv")]
    Bbbv,
}

impl HistoryArgs {
    pub(super) fn names_a_level(&self) -> bool {
        self.level.is_some()
    }

    /// Keeps the games that the options ask for, and orders them. With no `--sort`, the games are
    /// put in the `usual` order, if there is one.
    pub(super) fn choose(
        &self,
        mut games: Vec<Entry>,
        usual: Option<Order>,
        levels: Option<&LevelList>,
        context: &Context,
    ) -> Result<Vec<Entry>> {
        if self.rules.is_given() {
            let variant = self.variant(levels, context)?;
            keep_matching(&mut games, variant.name(), Some(&variant));
        } else if let Some(name) = &self.level {
            keep_level(&mut games, name, levels, context)?;
        }
        games.retain(|game| self.admits(game));

        let limit = self.limit.unwrap_or(usize::MAX);
        match self.sort.or(usual) {
            None => keep_last(&mut games, limit),
            Some(Order::Date) => {
                games.sort_by_key(|game| game.dealt_ms);
                keep_last(&mut games, limit);
            }
            Some(Order::Time) => keep_best(&mut games, limit, Merit::Time),
            Some(Order::Speed) => keep_best(&mut games, limit, Merit::Speed),
            Some(Order::Ioe) => keep_best(&mut games, limit, Merit::Efficiency),
            Some(Order::Bbbv) => keep_best(&mut games, limit, Merit::Bbbv),
        }
        if self.reverse {
            games.reverse();
        }
        Ok(games)
    }

    /// Returns the level that playing `--level` with the same `--guesses` and `--lives` would give.
    fn variant(&self, levels: Option<&LevelList>, context: &Context) -> Result<Level> {
        let Some((name, levels)) = self.level.as_ref().zip(levels) else {
            return Err(context.mistake("variant-needs-level", &[]));
        };
        let Some(level) = levels.find(name) else {
            bail!(context.words().unknown_level(name, levels));
        };
        let rules = self.rules.applied_to(level.rules().clone());
        let rules = rules.map_err(|error| context.impossible(&error))?;
        levels.variant(level, rules).map_err(|problem| context.impossible(&problem))
    }

    fn admits(&self, game: &Entry) -> bool {
        let has_outcome = self.outcome.iter().any(|&outcome| game.outcome == outcome.into());
        let is_left_out = if game.ranked { self.unranked } else { self.ranked };
        let suits_flags = !self.no_flags || game.no_flags == Some(true);
        (has_outcome || self.outcome.is_empty()) && !is_left_out && suits_flags
    }
}

/// Keeps only the games of the level called `name`.
///
/// A level in the levels file also matches games by their rules, as its records do, so renaming it
/// loses none. Any other level, such as `9x9/10`, matches only by the name that its games have.
fn keep_level(
    games: &mut Vec<Entry>,
    name: &str,
    levels: Option<&LevelList>,
    context: &Context,
) -> Result<()> {
    let listed = levels.and_then(|levels| levels.find(name));
    keep_matching(games, listed.map_or(name.trim(), Level::name), listed);
    if let Some(levels) = levels
        && listed.is_none()
        && games.is_empty()
        && !name.trim().eq_ignore_ascii_case(daily::LEVEL)
    {
        bail!(context.words().unknown_level(name, levels));
    }
    Ok(())
}

/// Keeps the games that were stored under `name`, and those that have the rules of `level`.
fn keep_matching(games: &mut Vec<Entry>, name: &str, level: Option<&Level>) {
    let dailies = name.eq_ignore_ascii_case(daily::LEVEL).then_some(RulesKey::DAILY);
    let rules = level.map(|level| RulesKey::of(level.rules())).or(dailies);
    let name = name.to_lowercase();
    games.retain(|game| Some(game.rules) == rules || game.level.to_lowercase() == name);
}

fn keep_last(games: &mut Vec<Entry>, count: usize) {
    games.drain(..games.len().saturating_sub(count));
}

fn keep_best(games: &mut Vec<Entry>, count: usize, merit: Merit) {
    games.sort_by(|one, other| merit.compare(one, other));
    games.truncate(count);
}
