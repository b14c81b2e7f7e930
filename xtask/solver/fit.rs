//! Fits the weights of a guess's features to how the games went on from it.
//!
//! Only the differences between the guesses of one trial are fitted: whatever they share, such as
//! a hard board, says nothing about which to choose.

use std::{array, fmt::Write, fs};

use anyhow::{Result, ensure};
use engine::{Grid, Position, Tile};
use solver::{
    Solver,
    study::{Depth, Feature, Trial},
};

use crate::{
    least_squares::{LeastSquares, dot},
    trials,
};

const WEIGHTS: &str = "crates/solver/src/guess/weights.rs";
const FEATURES: usize = Feature::ALL.len();
/// Fewer would give weights that are mostly noise.
const FEWEST_TRIALS: usize = 100_000;

/// One trial, as numbers.
struct Sample {
    /// What a position's worth is estimated from.
    stage: [f64; 6],
    /// Each guess's features, and its chance of winning if it is safe.
    guesses: Vec<([f32; FEATURES], f64)>,
}

pub(crate) fn run() -> Result<()> {
    let mut text = String::from(
        "//! Written by `cargo xtask solver fit`: see `docs/developing.md`.\n\nuse super::features::{Feature::*, Features};\n",
    );
    for (name, depth) in [("GLANCE", Depth::Glance), ("STUDY", Depth::Study)] {
        let samples = trials::digest_all(|solver, trial| Sample::of(&trial, depth, solver))?;
        ensure!(
            samples.len() >= FEWEST_TRIALS,
            "{} trials are too few, for a fit needs {FEWEST_TRIALS}: `gather` a batch with a new number",
            samples.len()
        );
        writeln!(text, "\n/// Fitted to {} trials.", samples.len())?;
        writeln!(text, "pub(super) const {name}: Features = Features::of(&[")?;
        let fit = regression(&samples);
        let weights = fit.clone().solve();
        // Most is luck. But on the same trials, better features explain more of it.
        println!("{name} explains {:.4}% of the differences", 100.0 * fit.explained_by(weights));
        for (feature, weight) in Feature::ALL.iter().zip(weights) {
            writeln!(text, "    ({feature:?}, {weight:.4}),")?;
        }
        writeln!(text, "]);")?;
    }
    fs::write(WEIGHTS, text)?;
    println!("Wrote {WEIGHTS}");
    Ok(())
}

/// A weight is a share of the chance of winning, so it counts for more where that is high.
fn regression(samples: &[Sample]) -> LeastSquares<FEATURES> {
    let mut worth = LeastSquares::new();
    samples.iter().for_each(|sample| worth.observe(sample.stage, sample.mean(|guess| guess.1)));
    let worth = worth.solve();

    let mut fit = LeastSquares::new();
    for sample in samples {
        let (scale, usual_chance) =
            (dot(worth, sample.stage).clamp(0.2, 1.0), sample.mean(|guess| guess.1));
        let usual: [f64; FEATURES] = array::from_fn(|at| sample.mean(|guess| guess.0[at].into()));
        for (features, chance) in &sample.guesses {
            let differences = array::from_fn(|at| scale * (f64::from(features[at]) - usual[at]));
            fit.observe(differences, chance - usual_chance);
        }
    }
    fit
}

impl Sample {
    fn of(trial: &Trial, depth: Depth, solver: &mut Solver) -> Option<Self> {
        let features =
            solver.features(trial, depth)?.into_iter().map(|it| it.0.map(|value| value as f32));
        let guesses = features.zip(trial.guesses.iter().map(|&(_, chance)| chance)).collect();
        Some(Self { stage: stage_of(&trial.position), guesses })
    }

    fn mean(&self, value: impl Fn(&([f32; FEATURES], f64)) -> f64) -> f64 {
        replay::figures::mean(self.guesses.iter().map(value)).unwrap_or(f64::NAN)
    }
}

fn stage_of(position: &Position) -> [f64; 6] {
    let count = |wanted| position.tiles().iter().filter(|&&tile| tile == wanted).count() as f64;
    let (board, covered) = (position.topology(), count(Tile::Covered));
    let (left, mines) =
        (covered / board.cell_count() as f64, position.mines() as f64 - count(Tile::Flag));
    [1.0, left, left * left, mines / covered, mines / 100.0, f64::from(board.grid() == Grid::Hex)]
}
