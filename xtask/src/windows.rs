//! Building for Windows on Linux, and testing the result under Wine.

use std::{
    env, fs,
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
/// The crates whose own tests run under Wine: those that handle files or show their paths.
const TESTED: [&str; 6] = ["files", "levels", "store", "session", "midend", "frontend-tui"];

pub(crate) fn run() -> Result<()> {
    // What only Windows compiles is seen by no other lint.
    cargo::run(&mut Cross::to(TARGET)?.cargo("clippy -- -D warnings")?)?;
    let program = build()?;
    let prefix = Metadata::of_workspace()?.target_directory.join("wine");
    make_prefix(&prefix)
        .context("this needs Wine (on Debian or Ubuntu: apt install wine wine64)")?;
    let mut tests = cargo("test --locked --workspace --test end_to_end -- --ignored windows::");
    cargo::run(tests.env("LOVESWEEPER_EXE", program).env("WINEPREFIX", &prefix))?;
    test_crates(&prefix)?;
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

fn test_crates(prefix: &Path) -> Result<()> {
    let mut tests = Cross::to(TARGET)?.cargo("test --tests --no-fail-fast")?;
    for name in TESTED {
        tests.arg(format!("--package=lovesweeper-{name}"));
    }
    tests.env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine");
    // insta would ask cargo for this, and there is no cargo within Wine.
    tests.env("INSTA_WORKSPACE_ROOT", env::current_dir()?);

    // Otherwise Wine shuts down after each program, and can take the next one with it.
    run_wine(prefix, "wineserver", "--persistent")?;
    let outcome = cargo::run(within(prefix, &mut tests));
    run_wine(prefix, "wineserver", "--kill")?;
    run_wine(prefix, "wineserver", "--wait")?;
    outcome
}

/// Has `command` use the Wine in `prefix`, quietly and with no display.
fn within<'a>(prefix: &Path, command: &'a mut Command) -> &'a mut Command {
    command.stdin(Stdio::null()).env_remove("DISPLAY");
    command.env("WINEPREFIX", prefix).env("WINEDEBUG", "-all");
    command.env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=")
}

fn run_wine(prefix: &Path, program: &str, argument: &str) -> Result<()> {
    cargo::run(within(prefix, Command::new(program).arg(argument)))
}

/// Makes a Wine prefix of our own, so that the tests touch nobody's `~/.wine`.
fn make_prefix(prefix: &Path) -> Result<()> {
    let random_numbers = prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
    if random_numbers.exists() {
        return Ok(());
    }
    run_wine(prefix, "wineboot", "--init")?;
    run_wine(prefix, "wineserver", "--wait")?;
    // Rust's standard library gets random numbers from this file, which an older Wine lacks.
    if !random_numbers.exists() {
        let source = ["-shared", "xtask/assets/bcryptprimitives.c", "-ladvapi32", "-o"];
        cargo::run(Command::new(C_COMPILER).args(source).arg(random_numbers))?;
    }
    Ok(())
}
