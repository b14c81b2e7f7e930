//! `lovesweeper solve`

use std::path::PathBuf;

use anyhow::{Context as _, Result, ensure};
use engine::{Cell, Position};
use serde_json::{Value, json};
use solver::{Claim, Deduction, Solution, Solver};
use textfile::Text;

use crate::{
    batch,
    context::{Context, notice, place, read, shown},
};

#[derive(Debug, clap::Args)]
pub(crate) struct SolveArgs {
    /// A .mine file, or - for stdin
    file: PathBuf,
}

pub(crate) fn run(context: &Context, args: &SolveArgs) -> Result<()> {
    let file = &args.file;
    let text = Text::decode(read(file)?).with_context(|| shown(file))?;
    let positions: Vec<Position> = Position::parse_all(text.as_str())
        .collect::<Result<_, _>>()
        .with_context(|| shown(file))?;
    let largest = positions.iter().map(|position| position.tiles().len()).max();
    let largest =
        largest.with_context(|| format!("{}: there is no position in it", shown(file)))?;
    let solve = |solver: &mut Solver, index: u64| solver.solve(&positions[index as usize]);
    let (words, mut impossible) = (context.words(), 0);
    batch::run(positions.len() as u64, largest, solve, |index, solution| {
        let position = &positions[index as usize];
        match solution {
            Ok(solution) => context.print(
                || json_of(position, &solution),
                || {
                    let text = words.solution(
                        position,
                        &solution.analysis,
                        &solution.deductions,
                        solution.best,
                    );
                    if index > 0 { format!("\n{text}") } else { text }
                },
            ),
            Err(cause) => {
                impossible += 1;
                notice(format!(
                    "lovesweeper: {}, position {}: {}",
                    shown(file),
                    index + 1,
                    words.impossible(cause)
                ));
                // One object for each position keeps a script's answers in step.
                if context.json {
                    context.print(|| json!({ "error": words.impossible(cause) }), String::new)
                } else {
                    Ok(())
                }
            }
        }
    })?;
    ensure!(impossible == 0, "{impossible} of {} positions could not be solved", positions.len());
    Ok(())
}

fn json_of(position: &Position, Solution { analysis, deductions, best, .. }: &Solution) -> Value {
    let board = position.topology();
    let chances: Vec<Option<f64>> =
        (0..board.area()).map(|index| analysis.probability(Cell::new(index))).collect();
    let places = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|&cell| place(board, cell)));
    let proof = |proof: &Deduction| {
        let kind = if proof.claim == Claim::Safe { "safe" } else { "mine" };
        json!({ "kind": kind, "cells": places(&proof.cells), "clues": places(&proof.clues), "uses_count": proof.uses_count })
    };
    json!({
        "probabilities": Vec::from_iter(chances.chunks(board.width())),
        "exact": analysis.is_exact(),
        "best": best.map(|cell| place(board, cell)),
        "certain": Vec::from_iter(deductions.iter().map(proof)),
    })
}
