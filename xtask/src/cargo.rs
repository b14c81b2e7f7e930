//! Running cargo and other programs.

use std::{
    env,
    ffi::OsStr,
    path::PathBuf,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

#[derive(Deserialize)]
pub(crate) struct Metadata {
    pub(crate) packages: Vec<Package>,
    pub(crate) target_directory: PathBuf,
}

#[derive(Deserialize)]
pub(crate) struct Package {
    pub(crate) name: String,
    pub(crate) version: String,
    pub(crate) license: Option<String>,
    pub(crate) authors: Vec<String>,
    /// The registry that the crate comes from. The workspace's own crates have none.
    pub(crate) source: Option<String>,
    pub(crate) manifest_path: PathBuf,
    pub(crate) dependencies: Vec<Dependency>,
}

#[derive(Deserialize)]
pub(crate) struct Dependency {
    pub(crate) name: String,
    pub(crate) kind: Option<String>,
    pub(crate) path: Option<PathBuf>,
}

impl Metadata {
    pub(crate) fn of_workspace() -> Result<Self> {
        Ok(serde_json::from_str(&read(&mut cargo("metadata --format-version 1 --no-deps"))?)?)
    }

    pub(crate) fn with_dependencies(target: &str) -> Result<Self> {
        let arguments = format!("metadata --format-version 1 --locked --filter-platform {target}");
        Ok(serde_json::from_str(&read(&mut cargo(&arguments))?)?)
    }

    /// Returns the path of the game's binary in a profile's folder, such as `release`.
    pub(crate) fn binary(&self, profile: &str) -> PathBuf {
        self.target_directory.join(profile).join(format!("lovesweeper{}", env::consts::EXE_SUFFIX))
    }
}

pub(crate) fn cargo(arguments: &str) -> Command {
    cargo_at(env::var_os("CARGO").unwrap_or("cargo".into()), arguments)
}

pub(crate) fn cargo_at(program: impl AsRef<OsStr>, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace());
    // These variables describe xtask itself, and build scripts that watch them would run again.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(name);
        }
    }
    command
}

fn name_of(command: &Command) -> String {
    let program = PathBuf::from(command.get_program());
    let words = program.file_name().into_iter().chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}

pub(crate) fn run(command: &mut Command) -> Result<()> {
    let name = name_of(command);
    eprintln!("$ {name}");
    ensure!(
        command.status().with_context(|| format!("cannot run `{name}`"))?.success(),
        "`{name}` failed"
    );
    Ok(())
}

/// Runs a command, and returns its stdout.
pub(crate) fn read(command: &mut Command) -> Result<String> {
    let name = name_of(command);
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("cannot run `{name}`"))?;
    ensure!(output.status.success(), "`{name}` failed");
    Ok(String::from_utf8(output.stdout)?)
}
