//! `lovesweeper autoplay`

use anyhow::Result;
use engine::Seed;
use serde_json::json;
use solver::Solver;

use crate::{args::AutoplayArgs, batch, context::Context};

pub(crate) fn run(context: &Context, args: &AutoplayArgs) -> Result<()> {
    let level = context.required_level(&args.level)?;
    let (rules, games) = (level.rules(), args.games);
    let first = context
        .first_cell(rules.topology(), args.first)?
        .unwrap_or_else(|| Solver::first_cell(rules));
    let seed = Seed(args.level.seed.unwrap_or_else(rand::random));
    rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0).into()).build_global()?;
    // If there is no such board, this says so before every game has looked for one.
    Solver::new().deal(rules, first, seed)?;

    let mut won = 0;
    batch::run(
        context,
        games,
        rules.topology().area(),
        |solver, index| {
            solver.deal(rules, first, seed.nth(index)).map(|layout| solver.play(&layout, first))
        },
        |_, outcome| {
            won += u64::from(outcome?);
            Ok(())
        },
    )?;
    let interval = wilson_interval(won as f64, games as f64);
    context.print(
        || json!({ "games": games, "won": won, "rate": won as f64 / games as f64, "interval": interval, "seed": seed.0 }),
        || context.words().win_rate(games, won, interval),
    )
}

/// The 95% interval of a rate, which stays sensible near 0 and 1.
fn wilson_interval(won: f64, games: f64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let spread = Z * (won * (games - won) / games + Z * Z / 4.0).sqrt();
    let [low, high] = [-spread, spread].map(|side| (won + Z * Z / 2.0 + side) / (games + Z * Z));
    [low.clamp(0.0, won / games), high.clamp(won / games, 1.0)]
}

#[test]
fn the_interval_matches_the_tables() {
    assert_eq!(wilson_interval(40.0, 100.0).map(|end| (end * 1e4).round()), [3094.0, 4980.0]);
    assert_eq!(wilson_interval(10.0, 10.0)[1], 1.0);
}
