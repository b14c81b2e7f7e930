//! `cargo xtask solver` tunes the solver's guesses. `docs/developing.md` says how it is used.

mod boards;
mod compare;
mod fit;
mod least_squares;
mod trials;

use anyhow::Result;
use boards::Board;
use clap::Parser;

/// What is recorded and gathered is kept here.
const FOLDER: &str = "target/solver";

#[derive(Parser)]
#[command(bin_name = "cargo xtask solver")]
enum Task {
    /// Play boards with the solver as it now is, and keep how each went under a name
    Record {
        /// The record's name. Any earlier record with this name and board is replaced
        #[arg(value_parser = compare::name)]
        name: String,
        #[arg(long, default_value = "classic")]
        board: Board,
        #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u64).range(2..))]
        games: u64,
    },
    /// Compare two records on the boards that both have played, with 95% intervals
    Compare { before: String, after: String },
    /// Play out rival guesses in many games, and keep the results as a batch for `fit`
    Gather {
        /// Batches of different numbers have different boards
        batch: u16,
        #[arg(long, default_value_t = 200_000)]
        games: u64,
    },
    /// Fit the weights to every batch that has been gathered, and write them into the solver
    Fit,
}

fn main() -> Result<()> {
    std::fs::create_dir_all(FOLDER)?;
    match Task::parse() {
        Task::Record { name, board, games } => compare::record(&name, board, games),
        Task::Compare { before, after } => compare::compare(&before, &after),
        Task::Gather { batch, games } => trials::gather(batch, games),
        Task::Fit => fit::run(),
    }
}
