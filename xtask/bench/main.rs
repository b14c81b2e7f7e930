//! The benchmarks of `cargo xtask bench`. `docs/performance.md` has the method and the latest figures.

mod coaching;
mod fair;
mod frames;
mod keeping;
mod keys;
mod measure;
mod processes;
mod report;
mod solving;
mod wins;

use std::env;

use anyhow::{Result, ensure};
use harness::Sandbox;

type Group = (&'static str, fn() -> Result<()>);

const GROUPS: [Group; 16] = [
    ("flood", solving::flood),
    ("no-guess", solving::no_guess),
    ("grades", coaching::grades),
    ("hints", coaching::hints),
    ("reviews", coaching::reviews),
    ("report", report::run),
    ("odds", solving::odds),
    ("fair", fair::run),
    ("frames", frames::run),
    ("processes", processes::start_and_idle),
    ("keys", keys::run),
    ("memory", processes::memory),
    ("keeping", keeping::run),
    ("race", keeping::race),
    ("scaling", processes::scaling),
    ("wins", wins::run),
];

fn main() -> Result<()> {
    let chosen: Vec<String> = env::args().skip(1).collect();
    let names = GROUPS.map(|(name, _)| name);
    ensure!(
        chosen.iter().all(|name| names.contains(&name.as_str())),
        "the groups are {}, web",
        names.join(", ")
    );
    for (name, run) in GROUPS {
        // `wins` takes most of an hour, so it runs only if it is named.
        let is_chosen = if chosen.is_empty() {
            name != "wins"
        } else {
            chosen.iter().any(|chosen| chosen == name)
        };
        if is_chosen {
            println!("\n{name}");
            run()?;
        }
    }
    Ok(())
}

/// Returns a sandbox for the release binary, which is built beside this one.
fn sandbox() -> Sandbox {
    let bench = env::current_exe().expect("a program knows its path");
    Sandbox::new(bench.with_file_name(format!("lovesweeper{}", env::consts::EXE_SUFFIX)))
}
