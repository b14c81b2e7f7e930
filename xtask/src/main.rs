//! `cargo xtask`: the project's automation.

mod bench;
mod cargo;
mod ci;
mod cross;
mod dist;
mod fuzz;
mod layers;
mod macos;
mod messages;
mod node;
mod notices;
mod page;
mod rooms;
mod screenshots;
mod sources;
mod web;
mod windows;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Check formatting, lints, docs and layering, run every test, and try each frontend alone
    Ci,
    /// Run one step of `ci`, which starts a process for each
    #[command(hide = true)]
    CiStep { step: ci::Step },
    /// Lint the JavaScript, and play the page in Chromium, served and offline
    Page,
    /// Build for Windows, and test it under Wine
    Windows,
    /// Lint the code for macOS, which needs no Mac
    Macos,
    /// Write the app for browsers, which needs no server, to dist/web
    Web {
        /// Then play it in Chromium, Firefox and WebKit
        #[arg(long)]
        test: bool,
    },
    /// Measure speed and memory, beside the peers
    Bench {
        /// The groups to measure [default: all but `wins`, which takes over an hour, and `web`, which needs Node and Chromium]
        groups: Vec<String>,
    },
    /// Build the release archive, and play a game from it
    Dist {
        /// Make a zip for Windows instead
        #[arg(long)]
        windows: bool,
    },
    /// Take the README's pictures
    Screenshots {
        /// Make contact sheets of every screen instead, in target/screenshots
        #[arg(long)]
        all: bool,
        /// Only the sheets whose names hold all of these, such as `window light en`
        #[arg(requires = "all")]
        only: Vec<String>,
    },
    /// Compare two ways of guessing on the same boards, or fit the weights of guesses again
    #[command(disable_help_flag = true)]
    Solver {
        /// A subcommand and its options, which `help` lists
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        arguments: Vec<String>,
    },
    /// Fuzz the parsers
    Fuzz {
        /// The parsers to fuzz [default: all]
        parsers: Vec<String>,
        /// How long to fuzz each parser
        #[arg(long, default_value_t = 300)]
        seconds: u32,
    },
}

fn main() -> anyhow::Result<()> {
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))?;
    match Task::parse() {
        Task::Ci => ci::run(),
        Task::CiStep { step } => step.run(),
        Task::Page => page::run(),
        Task::Windows => windows::run(),
        Task::Macos => macos::run(),
        Task::Web { test } => web::run(test),
        Task::Bench { groups } => bench::run(&groups),
        Task::Dist { windows } => dist::run(windows),
        Task::Screenshots { all: false, .. } => screenshots::run(),
        Task::Screenshots { only, .. } => screenshots::make_sheets(&only),
        Task::Solver { arguments } => {
            let mut solver = cargo::cargo(
                "run --locked --release --package xtask --bin solver --features solver --",
            );
            cargo::run(solver.args(arguments))
        }
        Task::Fuzz { parsers, seconds } => fuzz::run(&parsers, seconds),
    }
}
