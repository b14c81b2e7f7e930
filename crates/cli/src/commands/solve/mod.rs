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
    let positions = args.positions(context)?;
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
        let file = shown(&args.file);
        let number = (index + 1).to_string();
        let blanks = [("file", &*file), ("number", &number), ("problem", &cause)];
        notice(format!("lovesweeper: {}", context.say("position", &blanks)));
        // One object for each position keeps a script's answers in step.
        if context.json {
            context.print(|| json!({ "error": cause }), String::new)?;
        }
        Ok(())
    })?;

    let failed = failures.to_string();
    let count = positions.len().to_string();
    let blanks = [("failed", &*failed), ("count", &count)];
    ensure!(failures == 0, context.say("positions-unsolved", &blanks));
    Ok(())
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
