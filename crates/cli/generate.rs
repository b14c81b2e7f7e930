//! `lovesweeper generate`

use anyhow::Result;
use engine::{Board, Dice, Layout, Seed, Targets};
use serde_json::json;

use crate::{
    args::GenerateArgs,
    context::{Context, first_cell},
};

pub(crate) fn run(context: &Context, args: &GenerateArgs) -> Result<()> {
    let level = context.required_level(&args.level)?;
    let rules = level.rules();
    let first =
        first_cell(rules.topology(), args.first)?.unwrap_or_else(|| rules.topology().middle());
    let seed = Seed(args.level.seed.unwrap_or_else(rand::random));
    for index in 0..args.count {
        let layout = Layout::random(rules, first, &mut Dice::new(seed.nth(index)));
        let board = Board { layout, first: rules.no_guess().then_some(first) };
        context.print(
            || json!({ "rows": board.layout.rows(), "bbbv": Targets::of(&board.layout).bbbv().total }),
            || format!("{}{}", if index > 0 { "\n" } else { "" }, board.to_string().trim_end()),
        )?;
    }
    Ok(())
}
