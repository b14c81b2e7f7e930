//! `lovesweeper solve` finds the certain cells, the odds and the best move of each position.

mod input;

use anyhow::{Result, ensure};
use engine::{Cell, Position};
pub(crate) use input::SolveArgs;
use midend::Words;
use serde_json::{Value, json};
use solver::{Claim, Deduction, Solution, Solver};

use crate::shared::{Context, batch, notice, place, shown};

pub(crate) fn run(context: &Context, args: &SolveArgs) -> Result<()> {
    let words = context.words();
    // Each of these is a position, or the reason why it cannot be read.
    let positions = args.positions(context)?;
    let sizes = positions.iter().flatten().map(|position| position.tiles().len());
    let most_cells = sizes.max().unwrap_or(0);

    // The outer error is a position that cannot be read. The inner is one that no layout fits.
    let solve = |solver: &mut Solver, index: u64| {
        let position = positions[index as usize].as_ref()?;
        Ok::<_, &String>((position, solver.solve(position)))
    };
    let mut failures = 0;
    // The batch solves on every core, and hands the outcomes back in order. It holds fewer of them
    // in memory at once if the boards are large.
    batch::run(context, positions.len() as u64, most_cells, solve, |index, outcome| {
        let cause = match outcome {
            Ok((position, Ok(solution))) => {
                let as_json = || json_of(position, &solution, words);
                let as_text = || {
                    let Solution { analysis, deductions, best, .. } = &solution;
                    let text = words.solution(position, analysis, deductions, *best);
                    if index > 0 { format!("\n{text}") } else { text }
                };
                return context.print(as_json, as_text);
            }
            Ok((_, Err(cause))) => words.impossible(cause),
            Err(cause) => cause.clone(),
        };
        failures += 1;
        let file = shown(&args.file);
        let number = (index + 1).to_string();
        let message_args = [("file", &*file), ("number", &number), ("problem", &cause)];
        notice(format!("lovesweeper: {}", context.say("position", &message_args)));
        // One object for each position keeps a script's answers in step.
        if context.json {
            context.print(|| json!({ "error": cause }), String::new)?;
        }
        Ok(())
    })?;

    let failed = failures.to_string();
    let count = positions.len().to_string();
    let message_args = [("failed", &*failed), ("count", &count)];
    ensure!(failures == 0, context.say("positions-unsolved", &message_args));
    Ok(())
}

fn json_of(position: &Position, solution: &Solution, words: &Words) -> Value {
    let Solution { analysis, deductions, best, .. } = solution;
    let board = position.topology();
    let chances: Vec<Option<f64>> =
        (0..board.area()).map(|index| analysis.probability(Cell::new(index))).collect();
    let places = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|&cell| place(board, cell)));
    let entry_for = |deduction: &Deduction| {
        let kind = if deduction.claim == Claim::Safe { "safe" } else { "mine" };
        // The working is the proof in words: its pattern, its arithmetic and its steps.
        let mut entry = json!(words.working(position, deduction));
        entry["kind"] = kind.into();
        entry["cells"] = json!(places(&deduction.cells));
        entry["clues"] = json!(places(&deduction.clues));
        entry["uses_count"] = deduction.uses_count.into();
        entry
    };
    json!({
        "probabilities": Vec::from_iter(chances.chunks(board.width())),
        "exact": analysis.is_exact(),
        "best": best.map(|cell| place(board, cell)),
        "certain": Vec::from_iter(deductions.iter().map(entry_for)),
    })
}
