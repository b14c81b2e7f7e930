//! What each step of `cargo xtask ci` does.

use std::{fs, path::PathBuf};

use anyhow::Result;
use clap::ValueEnum;
use harness::Sandbox;

use crate::{
    cargo::{self, Metadata, cargo},
    layers, messages, page, rooms,
};

/// One check, or one build that checks need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Step {
    Build,
    BuildApp,
    Format,
    Structure,
    Tests,
    FrontendsAlone,
    PageTests,
    PageLints,
    Clippy,
    Docs,
}

impl Step {
    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Build => "building the tests",
            Self::BuildApp => "building the offline app",
            Self::Format => "rustfmt",
            Self::Structure => "layers and catalogues",
            Self::Tests => "Rust tests",
            Self::FrontendsAlone => "each frontend alone",
            Self::PageTests => "the page in Chromium",
            Self::PageLints => "eslint and tsc",
            Self::Clippy => "clippy",
            Self::Docs => "rustdoc",
        }
    }

    /// Returns the step's name on the command line.
    pub(super) fn argument(self) -> String {
        self.to_possible_value().expect("no step is hidden").get_name().into()
    }

    pub(super) fn is_a_build(self) -> bool {
        matches!(self, Self::Build | Self::BuildApp)
    }

    pub(crate) fn run(self) -> Result<()> {
        let metadata = Metadata::of_workspace()?;
        match self {
            Self::Build => build_tests(&metadata),
            Self::BuildApp => page::build_app(&metadata),
            Self::Format => cargo::run(&mut cargo("fmt --all --check")),
            Self::Structure => check_structure(&metadata),
            Self::Tests => cargo::run(&mut cargo("test --locked --workspace --no-fail-fast")),
            Self::FrontendsAlone => play_each_frontend_alone(&metadata),
            Self::PageTests => page::test(&program_for_page_tests(&metadata), &metadata),
            Self::PageLints => page::lint(),
            Self::Clippy => cargo::run(&mut cargo(
                "clippy --locked --workspace --all-targets --all-features -- -D warnings",
            )),
            Self::Docs => {
                let mut rustdoc = cargo("doc --locked --workspace --all-features --no-deps --lib");
                cargo::run(rustdoc.env("RUSTDOCFLAGS", "-D warnings"))
            }
        }
    }
}

fn build_tests(metadata: &Metadata) -> Result<()> {
    cargo::run(&mut cargo("test --locked --workspace --no-run"))?;
    let copy = program_for_page_tests(metadata);
    fs::create_dir_all(copy.with_file_name(""))?;
    fs::copy(metadata.binary("debug"), copy)?;
    Ok(())
}

/// The page's tests run a copy of the program, because building a frontend alone replaces it.
fn program_for_page_tests(metadata: &Metadata) -> PathBuf {
    metadata.binary("page-tests")
}

fn check_structure(metadata: &Metadata) -> Result<()> {
    layers::check(metadata)?;
    rooms::check()?;
    messages::check()
}

/// Builds the game with one frontend at a time, and wins a game in each.
fn play_each_frontend_alone(metadata: &Metadata) -> Result<()> {
    for frontend in harness::FRONTENDS {
        let mut build = cargo("build --locked --no-default-features --features");
        cargo::run(build.arg(format!("{frontend},as-tested")))?;
        harness::win_in(frontend, &Sandbox::new(metadata.binary("debug")));
    }
    Ok(())
}
