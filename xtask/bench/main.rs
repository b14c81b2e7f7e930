//! `cargo xtask bench`. `docs/performance.md` has the method and the latest figures.

mod coaching;
mod frames;
mod keeping;
mod keys;
mod measure;
mod processes;
mod solving;
mod wins;

use std::env;

use anyhow::{Result, ensure};
use harness::Sandbox;

type Group = (&'static str, fn() -> Result<()>);

const GROUPS: [Group; 13] = [
    ("flood", solving::flood),
    ("no-guess", solving::no_guess),
    ("grades", coaching::grades),
    ("hints", coaching::hints),
    ("odds", solving::odds),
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
    let is_chosen = |name| {
        if chosen.is_empty() { name != "wins" } else { chosen.iter().any(|chosen| chosen == name) }
    };
    GROUPS.into_iter().filter(|&(name, _)| is_chosen(name)).try_for_each(|(name, run)| {
        println!("\n{name}");
        run()
    })
}

/// For the release binary, which is built beside this one.
fn sandbox() -> Sandbox {
    let bench = env::current_exe().expect("a program knows its path");
    Sandbox::new(bench.with_file_name(format!("lovesweeper{}", env::consts::EXE_SUFFIX)))
}
