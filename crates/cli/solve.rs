//! `lovesweeper solve`

use std::path::PathBuf;

use anyhow::{Context as _, Result, bail, ensure};
use engine::{Cell, Position, TextProblem};
use midend::Words;
use replay::BoardError;
use serde_json::{Value, json};
use solver::{Claim, Deduction, Solution, Solver};
use textfile::Text;

use crate::{
    batch,
    context::{Context, notice, place, read, shown},
};

#[derive(Debug, clap::Args)]
pub(crate) struct SolveArgs {
    /// A file of positions, such as a .mine or .board file, or - for stdin
    file: PathBuf,
    /// The number of mines, for positions that have no header
    #[arg(long, value_name = "N")]
    mines: Option<usize>,
}

pub(crate) fn run(context: &Context, args: &SolveArgs) -> Result<()> {
    let (file, words) = (&args.file, context.words());
    let positions = positions_in(&read(file)?, args, words).with_context(|| shown(file))?;
    let largest = positions.iter().flatten().map(|position| position.tiles().len()).max();
    let solve = |solver: &mut Solver, index: u64| {
        let position = positions[index as usize].as_ref()?;
        Ok::<_, &String>((position, solver.solve(position)))
    };
    let mut failures = 0;
    batch::run(context, positions.len() as u64, largest.unwrap_or(0), solve, |index, outcome| {
        let cause = match outcome {
            Ok((position, Ok(solution))) => {
                let text = || {
                    let Solution { analysis, deductions, best, .. } = &solution;
                    let text = words.solution(position, analysis, deductions, *best);
                    if index > 0 { format!("\n{text}") } else { text }
                };
                return context.print(|| json_of(position, &solution, words), text);
            }
            Ok((_, Err(cause))) => words.impossible(cause),
            Err(cause) => cause.clone(),
        };
        failures += 1;
        let (file, number) = (shown(file), (index + 1).to_string());
        let blanks = [("file", &*file), ("number", &number), ("problem", &cause)];
        notice(format!("lovesweeper: {}", context.say("position", &blanks)));
        // One object for each position keeps a script's answers in step.
        if context.json {
            context.print(|| json!({ "error": cause }), String::new)?;
        }
        Ok(())
    })?;
    let (failed, count) = (failures.to_string(), positions.len().to_string());
    let blanks = [("failed", &*failed), ("count", &count)];
    ensure!(failures == 0, context.say("positions-unsolved", &blanks));
    Ok(())
}

/// Each position, or why it cannot be read. It is an error if the file is something else.
fn positions_in(
    bytes: &[u8],
    args: &SolveArgs,
    words: &Words,
) -> Result<Vec<Result<Position, String>>> {
    let positions =
        Text::decode(bytes.to_vec()).map(|text| replay::read_positions(text.as_str(), args.mines));
    let has_one = positions.iter().flatten().any(Result::is_ok);
    if !has_one && let Some(what_it_is) = words.not_a_position(bytes) {
        bail!(what_it_is);
    }
    let explain = |error| unreadable(&error, args, words);
    let positions =
        Vec::from_iter(positions?.into_iter().map(|position| position.map_err(explain)));
    if let [Err(cause)] = &positions[..] {
        bail!(cause.clone());
    }
    Ok(positions)
}

fn unreadable(error: &BoardError, args: &SolveArgs, words: &Words) -> String {
    match error {
        BoardError::Text(text)
            if text.problem == TextProblem::Dimensions && args.mines.is_none() =>
        {
            words.position_needs_mines(error)
        }
        _ => words.board_error(error),
    }
}

fn json_of(position: &Position, solution: &Solution, words: &Words) -> Value {
    let Solution { analysis, deductions, best, .. } = solution;
    let board = position.topology();
    let chances: Vec<Option<f64>> =
        (0..board.area()).map(|index| analysis.probability(Cell::new(index))).collect();
    let places = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|&cell| place(board, cell)));
    let proof = |proof: &Deduction| {
        let kind = if proof.claim == Claim::Safe { "safe" } else { "mine" };
        let mut entry = json!(words.working(position, proof));
        entry["kind"] = kind.into();
        entry["cells"] = json!(places(&proof.cells));
        entry["clues"] = json!(places(&proof.clues));
        entry["uses_count"] = proof.uses_count.into();
        entry
    };
    json!({
        "probabilities": Vec::from_iter(chances.chunks(board.width())),
        "exact": analysis.is_exact(),
        "best": best.map(|cell| place(board, cell)),
        "certain": Vec::from_iter(deductions.iter().map(proof)),
    })
}
