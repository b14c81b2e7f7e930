//! Compares two strategies on the same boards. Most games go alike under both, and so add no noise.

use std::{fmt::Write, fs, path::PathBuf, time::Instant};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use engine::Seed;
use rayon::prelude::*;
use solver::{Solver, study::Outcome};

use crate::{FOLDER, boards::Board};

/// Neither the trials nor the published figures use this seed's boards.
const SEED: Seed = Seed(777);

fn path(name: &str, board: Board) -> PathBuf {
    PathBuf::from(FOLDER).join(format!("{name}.{board:?}.txt"))
}

/// Checks a record's name, which becomes part of its files' names.
pub(crate) fn name(text: &str) -> Result<String> {
    let is_plain = |symbol: char| symbol.is_alphanumeric() || "-_".contains(symbol);
    ensure!(!text.is_empty() && text.chars().all(is_plain), "use letters, digits, - and _");
    Ok(text.into())
}

pub(crate) fn record(name: &str, board: Board, games: u64) -> Result<()> {
    let (rules, first) = board.rules();
    let start = Instant::now();
    let play = |solver: &mut Solver, game| solver.score_game(&rules, first, SEED.nth(game));
    let outcomes: Vec<Outcome> = (0..games).into_par_iter().map_init(Solver::new, play).collect();
    let mut text = String::new();
    for Outcome { is_won, chance } in &outcomes {
        writeln!(text, "{} {chance:.5}", u8::from(*is_won))?;
    }
    fs::write(path(name, board), text)?;
    let won = Estimate::of(outcomes.iter().map(|outcome| f64::from(outcome.is_won)));
    let scored = Estimate::of(outcomes.iter().map(|outcome| outcome.chance));
    println!("{name}, {board:?}: won {won}, scored {scored}, in {:.0?}", start.elapsed());
    Ok(())
}

pub(crate) fn compare(before: &str, after: &str) -> Result<()> {
    for name in [before, after] {
        let is_recorded = Board::value_variants().iter().any(|&board| path(name, board).exists());
        ensure!(is_recorded, "there is no record `{name}` in {FOLDER}: `record` it first");
    }
    let mut boards = Board::value_variants().to_vec();
    boards.retain(|&board| path(before, board).exists() && path(after, board).exists());
    ensure!(
        !boards.is_empty(),
        "`{before}` and `{after}` have no kind of board in common: `record` both with one --board"
    );
    for board in boards {
        let (old, new) = (read(before, board)?, read(after, board)?);
        let games = old.iter().zip(&new);
        let won = Estimate::of(
            games.clone().map(|(old, new)| f64::from(new.is_won) - f64::from(old.is_won)),
        );
        let scored = Estimate::of(games.clone().map(|(old, new)| new.chance - old.chance));
        println!(
            "{board:?}, {} games, `{after}` less `{before}`: won {won:+}, scored {scored:+}",
            games.len()
        );
    }
    Ok(())
}

/// Reads how each game of a record went.
fn read(name: &str, board: Board) -> Result<Vec<Outcome>> {
    let path = path(name, board);
    let game = |line: &str| {
        let (won, chance) = line.split_once(' ')?;
        Some(Outcome { is_won: won.parse::<u8>().ok()? == 1, chance: chance.parse().ok()? })
    };
    let games = fs::read_to_string(&path)?.lines().map(game).collect::<Option<_>>();
    games.with_context(|| format!("{} is damaged", path.display()))
}

/// A mean, and half of its 95% interval.
#[derive(Debug)]
struct Estimate {
    mean: f64,
    margin: f64,
}

impl Estimate {
    fn of(values: impl Iterator<Item = f64> + Clone) -> Self {
        let count = values.clone().count() as f64;
        let mean = replay::figures::mean(values.clone()).unwrap_or(f64::NAN);
        let variance = values.map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
        Self { mean, margin: 1.96 * (variance / count).sqrt() }
    }
}

impl std::fmt::Display for Estimate {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let sign = if f.sign_plus() && self.mean >= 0.0 { "+" } else { "" };
        write!(f, "{sign}{:.3}% ± {:.3}", 100.0 * self.mean, 100.0 * self.margin)
    }
}
