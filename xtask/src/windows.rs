//! Building for Windows on Linux, and playing the result under Wine.

use std::{
    fs,
    path::{self, Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result};

use crate::{
    cargo::{self, Metadata, cargo},
    cross::Cross,
};

pub(crate) const TARGET: &str = "x86_64-pc-windows-gnu";
const PROGRAM: &str = "dist/windows/lovesweeper.exe";
const C_COMPILER: &str = "x86_64-w64-mingw32-gcc";

pub(crate) fn run() -> Result<()> {
    // What only Windows compiles is seen by no other lint.
    cargo::run(&mut Cross::to(TARGET)?.cargo("clippy -- -D warnings")?)?;
    let program = build()?;
    let prefix = Metadata::of_workspace()?.target_directory.join("wine");
    make_prefix(&prefix)
        .context("this needs Wine (on Debian or Ubuntu: apt install wine wine64)")?;
    let mut tests = cargo("test --locked --workspace --test end_to_end -- --ignored windows::");
    cargo::run(tests.env("LOVESWEEPER_EXE", program).env("WINEPREFIX", prefix))?;
    eprintln!("{PROGRAM} plays under Wine.");
    Ok(())
}

/// Builds the program that is shipped, and returns its path.
pub(crate) fn build() -> Result<PathBuf> {
    cargo::read(Command::new(C_COMPILER).arg("--version")).context(
        "this needs MinGW (on Debian or Ubuntu: apt install gcc-mingw-w64-x86-64-win32)",
    )?;
    let cross = Cross::to(TARGET)?;
    cargo::run(&mut cross.cargo("build --profile dist")?)?;
    fs::create_dir_all("dist/windows")?;
    fs::copy(cross.output("dist").join("lovesweeper.exe"), PROGRAM)?;
    Ok(path::absolute(PROGRAM)?)
}

/// A Windows of our own, so that the tests touch nobody's `~/.wine`.
fn make_prefix(prefix: &Path) -> Result<()> {
    let random_numbers = prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
    if random_numbers.exists() {
        return Ok(());
    }
    let wine = |program: &str, argument: &str| {
        let mut command = Command::new(program);
        command.arg(argument).stdin(Stdio::null()).env_remove("DISPLAY");
        command.env("WINEPREFIX", prefix).env("WINEDEBUG", "-all");
        command.env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
        cargo::run(&mut command)
    };
    wine("wineboot", "--init")?;
    wine("wineserver", "--wait")?;
    if !random_numbers.exists() {
        let source = ["-shared", "xtask/assets/bcryptprimitives.c", "-ladvapi32", "-o"];
        cargo::run(Command::new(C_COMPILER).args(source).arg(random_numbers))?;
    }
    Ok(())
}
