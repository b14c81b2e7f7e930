//! The released game itself, for the tests that race against it and the benchmark of the solver.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Result, ensure};

use crate::{
    cargo::{self, cargo},
    compat::{RELEASE, has_whole_history},
};

/// Builds it with the text frontend alone, and returns the binary. `None` without a git history.
pub(crate) fn build(target_directory: &Path, profile: &str) -> Result<Option<PathBuf>> {
    if !has_whole_history() {
        eprintln!("SKIPPED released: this copy has no git history to take the release from");
        return Ok(None);
    }
    let folder = target_directory.join("released").join(RELEASE);
    let (source, target) = (folder.join("source"), folder.join("target"));

    // The files get the commit's date each time, so a second build has nothing to do.
    let archive = Command::new("git").args(["archive", RELEASE]).output()?;
    ensure!(archive.status.success(), "{}", String::from_utf8_lossy(&archive.stderr));
    tar::Archive::new(&archive.stdout[..]).unpack(&source)?;

    let mut build = cargo("build --locked --no-default-features --features text");
    build.args(["--profile", profile]);
    cargo::run(build.current_dir(&source).env("CARGO_TARGET_DIR", &target))?;
    let output = if profile == "dev" { "debug" } else { profile };
    Ok(Some(target.join(output).join(format!("lovesweeper{}", env::consts::EXE_SUFFIX))))
}
