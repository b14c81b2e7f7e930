//! `cargo xtask`: the project's automation.

mod cargo;
mod ci;
mod fuzz;
mod layers;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Check formatting, lints, docs and layering, run every test, and try each frontend alone
    Ci,
    /// Fuzz the parsers
    Fuzz {
        /// Which ones [default: all]
        parsers: Vec<String>,
        /// For each
        #[arg(long, default_value_t = 300)]
        seconds: u32,
    },
}

fn main() -> anyhow::Result<()> {
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))?;
    match Task::parse() {
        Task::Ci => ci::run(),
        Task::Fuzz { parsers, seconds } => fuzz::run(&parsers, seconds),
    }
}
