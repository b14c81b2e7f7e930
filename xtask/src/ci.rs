//! Everything that must pass before a change lands.

use std::{fs, panic, thread};

use anyhow::Result;
use harness::Sandbox;

use crate::{
    cargo::{self, Metadata, cargo},
    layers, messages, page, rooms,
};

pub(crate) fn run() -> Result<()> {
    let metadata = Metadata::of_workspace()?;
    layers::check(&metadata)?;
    rooms::check()?;
    messages::check()?;
    cargo::run(&mut cargo("fmt --all --check"))?;
    // No one build keeps every core busy, and npm mostly waits.
    let ((), page_tests) = side_by_side(|| lint(&metadata), || page::Tests::prepare(&metadata))?;

    cargo::run(&mut cargo("test --locked --workspace"))?;

    // The builds below replace the program that the tests made.
    let binary = metadata.binary("page-tests");
    fs::create_dir_all(binary.with_file_name(""))?;
    fs::copy(metadata.binary("debug"), &binary)?;
    side_by_side(
        || harness::FRONTENDS.into_iter().try_for_each(|frontend| alone(frontend, &metadata)),
        || page_tests.run(&binary),
    )?;
    eprintln!("All checks passed.");
    Ok(())
}

fn side_by_side<A, B: Send>(
    one: impl FnOnce() -> Result<A>,
    other: impl FnOnce() -> Result<B> + Send,
) -> Result<(A, B)> {
    thread::scope(|scope| {
        let other = thread::Builder::new().name("page".into()).spawn_scoped(scope, other)?;
        let one = one();
        let other = other.join().unwrap_or_else(|reason| panic::resume_unwind(reason));
        Ok((one?, other?))
    })
}

fn lint(metadata: &Metadata) -> Result<()> {
    cargo::run(&mut cargo(
        "clippy --locked --workspace --all-targets --all-features -- -D warnings",
    ))?;
    // The fuzz target is a workspace of its own, and is checked without libFuzzer's C++.
    cargo::run(&mut cargo("fmt --manifest-path tests/fuzz/Cargo.toml --check"))?;
    let mut fuzz = cargo(
        "clippy --locked --manifest-path tests/fuzz/Cargo.toml --no-default-features -- -D warnings",
    );
    cargo::run(fuzz.env("CARGO_TARGET_DIR", &metadata.target_directory))?;
    let mut rustdoc = cargo("doc --locked --workspace --all-features --no-deps --lib");
    cargo::run(rustdoc.env("RUSTDOCFLAGS", "-D warnings"))
}

/// Builds the game with one frontend, and makes a move in it.
fn alone(frontend: &str, metadata: &Metadata) -> Result<()> {
    cargo::run(&mut cargo(&format!("build --locked --no-default-features --features {frontend}")))?;
    let sandbox = Sandbox::new(metadata.binary("debug"));
    harness::win_in(frontend, &sandbox);
    Ok(())
}
