//! Checking the code for macOS on another system.

use anyhow::Result;

use crate::{cargo, cross::Cross};

const TARGET: &str = "aarch64-apple-darwin";

pub(crate) fn run() -> Result<()> {
    let mut lint = Cross::to(TARGET)?.cargo("clippy -- -D warnings")?;
    // minifb's build script compiles Objective-C, which needs Apple's tools. A lint links nothing,
    // so a program that does nothing can stand in for them.
    for tool in ["CC", "AR"] {
        lint.env(format!("{tool}_{TARGET}"), "true");
    }
    cargo::run(lint.env("CRATE_CC_NO_DEFAULTS", "1"))?;
    eprintln!("The code for macOS passes its lints.");
    Ok(())
}
