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
/// A fit to fewer trials would give weights that are mostly noise.
const FEWEST_TRIALS: usize = 100_000;

/// One trial, as numbers.
struct Sample {
    /// How far the game has got, from which the position's chance of winning is estimated.
    stage: [f64; 6],
    guesses: Vec<Guess>,
}

struct Guess {
    features: [f32; FEATURES],
    /// The chance of winning if the guess is safe.
    chance: f64,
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
        // Most differences are luck, but on the same trials better features explain more of them.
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

/// Sets up the fit of the weights. A weight is a share of the chance of winning, so the features are
/// scaled by an estimate of that chance, which a first regression makes from the game's stage.
fn regression(samples: &[Sample]) -> LeastSquares<FEATURES> {
    let mut worth = LeastSquares::new();
    for sample in samples {
        worth.observe(sample.stage, sample.mean(|guess| guess.chance));
    }
    let worth = worth.solve();

    let mut fit = LeastSquares::new();
    for sample in samples {
        let scale = dot(worth, sample.stage).clamp(0.2, 1.0);
        let usual_chance = sample.mean(|guess| guess.chance);
        let usual: [f64; FEATURES] =
            array::from_fn(|at| sample.mean(|guess| guess.features[at].into()));
        for Guess { features, chance } in &sample.guesses {
            let differences = array::from_fn(|at| scale * (f64::from(features[at]) - usual[at]));
            fit.observe(differences, chance - usual_chance);
        }
    }
    fit
}

impl Sample {
    fn of(trial: &Trial, depth: Depth, solver: &mut Solver) -> Option<Self> {
        let mut guesses = Vec::with_capacity(trial.guesses.len());
        for (features, &(_, chance)) in solver.features(trial, depth)?.iter().zip(&trial.guesses) {
            guesses.push(Guess { features: features.0.map(|value| value as f32), chance });
        }
        Some(Self { stage: stage_of(&trial.position), guesses })
    }

    fn mean(&self, value: impl Fn(&Guess) -> f64) -> f64 {
        replay::figures::mean(self.guesses.iter().map(value)).unwrap_or(f64::NAN)
    }
}

fn stage_of(position: &Position) -> [f64; 6] {
    let count = |wanted| position.tiles().iter().filter(|&&tile| tile == wanted).count() as f64;
    let board = position.topology();
    let covered = count(Tile::Covered);
    let left = covered / board.cell_count() as f64;
    let mines = position.mines() as f64 - count(Tile::Flag);
    [1.0, left, left * left, mines / covered, mines / 100.0, f64::from(board.grid() == Grid::Hex)]
}
