//! Starts the benchmarks: `web` in Node, and every other group in a release build.

use std::process::Command;

use anyhow::Result;

use crate::{
    cargo::{self, cargo},
    web,
};

pub(crate) fn run(groups: &[String]) -> Result<()> {
    let (in_browser, native): (Vec<_>, Vec<_>) = groups.iter().partition(|group| *group == "web");
    if in_browser.is_empty() || !native.is_empty() {
        cargo::run(&mut cargo("build --locked --release"))?;
        let mut bench =
            cargo("run --locked --release --package xtask --bin bench --features bench --");
        cargo::run(bench.args(native))?;
    }
    if in_browser.is_empty() { Ok(()) } else { measure_the_web_app() }
}

fn measure_the_web_app() -> Result<()> {
    web::run(false)?;
    cargo::run(Command::new("node").args(["xtask/bench/web/main.js", web::FOLDER]))
}
