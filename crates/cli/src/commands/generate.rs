//! `lovesweeper generate` deals boards and prints them.

use std::sync::OnceLock;

use anyhow::{Error, Result, anyhow};
use engine::{Board, Cell, Coord, Grade, Layout, Rules, Seed, Targets};
use midend::{daily, workshop::Remedy};
use replay::{Challenge, Day};
use serde_json::{Value, json};
use solver::{NoBoard, Solver};

use crate::shared::{Context, LevelArgs, RuleArgs, batch, notice};

#[derive(Debug, clap::Args)]
pub(crate) struct GenerateArgs {
    #[command(flatten)]
    level: LevelArgs,
    #[command(flatten)]
    rules: RuleArgs,
    /// The first click [default: the middle]
    #[arg(long, value_name = "C,R")]
    first: Option<Coord>,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Print the daily board of this day, such as 2027-01-31
    #[arg(long, value_name = "DATE", conflicts_with_all = ["LevelArgs", "RuleArgs", "first", "count"])]
    daily: Option<Day>,
}

pub(crate) fn run(context: &Context, args: &GenerateArgs) -> Result<()> {
    if let Some(day) = args.daily {
        return print_daily(context, day);
    }
    let level = context.required_level(&args.level, &args.rules)?;
    let rules = level.rules();
    let chosen = context.first_cell(rules.topology(), args.first)?;
    let dealt_from = chosen.unwrap_or_else(|| rules.topology().middle());
    // A puzzle is not dealt, so it has a first click only if it is given one.
    let first = if rules.puzzle().is_some() { chosen } else { Some(dealt_from) };
    if let Some(puzzle) = rules.puzzle() {
        context.check_first_is_safe(&Board { layout: puzzle.clone(), first })?;
    }
    if rules.has_guesses_or_lives() && !context.json {
        notice(context.say("text-has-no-rules", &[]));
    }
    let has_grade = rules.no_guess() || rules.puzzle().is_some();
    let seed = Seed(args.level.seed.unwrap_or_else(rand::random));

    // Once one deal has failed, the later ones are skipped, as each would be slow to fail too.
    let failure = OnceLock::<(u64, NoBoard)>::new();
    let wants_grade = has_grade && context.json;
    let deal = |solver: &mut Solver, index: u64| {
        if let Some(&(failed_index, error)) = failure.get()
            && failed_index < index
        {
            return Err(error);
        }
        let layout = solver
            .deal(rules, dealt_from, seed.nth(index))
            .inspect_err(|&error| _ = failure.set((index, error)))?;
        let grade = if wants_grade { solver.grade(&layout, first).ok() } else { None };
        Ok((layout, grade))
    };
    batch::run(context, args.count, rules.topology().area(), deal, |index, dealt| {
        let (layout, grade) = dealt.map_err(|error| with_advice(context, rules, error))?;
        let text = || {
            let board = Board { layout: layout.clone(), first: first.filter(|_| has_grade) };
            let separator = if index > 0 { "\n" } else { "" };
            format!("{separator}{}", board.to_string().trim_end())
        };
        context.print(|| json_of(rules, &layout, first, grade), text)
    })
}

fn print_daily(context: &Context, day: Day) -> Result<()> {
    let board = daily::board(day);
    context.print(
        || json_of(&daily::rules(day), &board.layout, board.first, Some(daily::grade(day))),
        || board.to_string().trim_end().to_owned(),
    )
}

/// Adds to the error a nearby level that can be dealt, if one is quick to find.
fn with_advice(context: &Context, rules: &Rules, error: NoBoard) -> Error {
    let remedy = Remedy::find(&mut Solver::new(), rules);
    anyhow!(context.words().no_board_error(error.grade, remedy))
}

fn json_of(rules: &Rules, layout: &Layout, first: Option<Cell>, grade: Option<Grade>) -> Value {
    let challenge = Challenge::new(rules.clone(), Board { layout: layout.clone(), first });
    json!({
        "rows": layout.rows(),
        "bbbv": Targets::of(layout).bbbv().total,
        "code": challenge.and_then(|challenge| challenge.code()),
        "grade": grade,
    })
}
