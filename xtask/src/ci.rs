//! Everything that must pass before a change lands.

use anyhow::Result;
use harness::Sandbox;

use crate::{
    cargo::{self, Metadata, cargo},
    compat,
    cross::Cross,
    layers, messages, released, rooms,
};

pub(crate) fn run() -> Result<()> {
    let metadata = Metadata::of_workspace()?;
    layers::check(&metadata)?;
    rooms::check()?;
    messages::check()?;
    cargo::run(&mut cargo("fmt --all --check"))?;
    cargo::run(&mut cargo(
        "clippy --locked --workspace --all-targets --all-features -- -D warnings",
    ))?;
    // The fuzz target is a workspace of its own, and is checked without libFuzzer's C++.
    cargo::run(&mut cargo("fmt --manifest-path fuzz/Cargo.toml --check"))?;
    let mut fuzz = cargo(
        "clippy --locked --manifest-path fuzz/Cargo.toml --no-default-features -- -D warnings",
    );
    cargo::run(fuzz.env("CARGO_TARGET_DIR", &metadata.target_directory))?;
    check_for_browsers()?;
    compat::run()?;
    let mut rustdoc = cargo("doc --locked --workspace --all-features --no-deps --lib");
    cargo::run(rustdoc.env("RUSTDOCFLAGS", "-D warnings"))?;
    let mut tests = cargo("test --locked --workspace");
    if let Some(binary) = released::build(&metadata.target_directory)? {
        tests.env("LOVESWEEPER_RELEASED", binary);
    }
    cargo::run(&mut tests)?;
    harness::FRONTENDS.into_iter().try_for_each(|frontend| alone(frontend, &metadata))?;
    eprintln!("All checks passed.");
    Ok(())
}

/// The midend, and so all below it, compiles to WebAssembly.
fn check_for_browsers() -> Result<()> {
    match Cross::to("wasm32-unknown-unknown") {
        Ok(cross) => cargo::run(&mut cross.cargo("check --package lovesweeper-midend")?),
        Err(lack) => {
            harness::skip(&lack.to_string());
            Ok(())
        }
    }
}

/// Builds the game with one frontend, and makes a move in it.
fn alone(frontend: &str, metadata: &Metadata) -> Result<()> {
    cargo::run(&mut cargo(&format!("build --locked --no-default-features --features {frontend}")))?;
    let sandbox = Sandbox::new(metadata.binary("debug"));
    harness::win_in(frontend, &sandbox);
    Ok(())
}
