//! `lovesweeper generate`

use anyhow::Result;
use engine::{Board, Seed, Targets};
use replay::Challenge;
use serde_json::json;

use crate::{args::GenerateArgs, batch, context::Context};

pub(crate) fn run(context: &Context, args: &GenerateArgs) -> Result<()> {
    let level = context.required_level(&args.level)?;
    let rules = level.rules();
    let first = context
        .first_cell(rules.topology(), args.first)?
        .unwrap_or_else(|| rules.topology().middle());
    let seed = Seed(args.level.seed.unwrap_or_else(rand::random));
    // After one failure the rest would only be slow to fail too.
    let failure = std::sync::OnceLock::new();
    batch::run(
        context,
        args.count,
        rules.topology().area(),
        |solver, index| match failure.get() {
            Some(&(failed, error)) if failed < index => Err(error),
            _ => solver
                .deal(rules, first, seed.nth(index))
                .inspect_err(|&error| _ = failure.set((index, error))),
        },
        |index, layout| {
            let board = Board { layout: layout?, first: rules.no_guess().then_some(first) };
            let code = || {
                Challenge::new(rules.clone(), Board { first: Some(first), ..board.clone() })?.code()
            };
            context.print(
                || json!({ "rows": board.layout.rows(), "bbbv": Targets::of(&board.layout).bbbv().total, "code": code() }),
                || format!("{}{}", if index > 0 { "\n" } else { "" }, board.to_string().trim_end()),
            )
        },
    )
}
