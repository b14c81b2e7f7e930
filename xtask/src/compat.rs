//! What was written against the release still compiles. The released commit's own command line,
//! frontends and example stand in for everyone else's programs.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use toml::Table;

use crate::cargo::{self, Metadata, cargo};

pub(crate) const RELEASE: &str = "afc1bc3";
const LIBRARIES: [&str; 8] =
    ["engine", "textfile", "levels", "replay", "solver", "store", "race", "midend"];
const FRONTENDS: [&str; 3] = ["frontend-tui", "frontend-pixel", "frontend-text"];
const EXAMPLE: &str = "crates/midend/examples/minimal_frontend.rs";

pub(crate) fn run() -> Result<()> {
    if !has_whole_history() {
        eprintln!("SKIPPED compat: this copy has no git history to take the release from");
        return Ok(());
    }
    let release = Release::unpack(&Metadata::of_workspace()?.target_directory)?;
    let today = |name| anyhow::Ok((name, std::path::absolute(format!("crates/{name}"))?));
    let libraries = LIBRARIES.into_iter().map(today).collect::<Result<Vec<_>>>()?;
    let frontends = FRONTENDS.into_iter().map(today).collect::<Result<Vec<_>>>()?;

    cargo::run(&mut release.check_with(&libraries)?)
        .context("the released programs do not compile against today's libraries")?;
    cargo::run(&mut release.check_with(&[libraries.clone(), frontends].concat())?)
        .context("the released command line does not compile against today's frontends")?;
    catches_a_planted_break(&release, libraries)?;
    eprintln!("The release's programs compile against today's libraries.");
    Ok(())
}

pub(crate) fn has_whole_history() -> bool {
    let answer = Command::new("git").args(["rev-parse", "--is-shallow-repository"]).output();
    Path::new(".git").exists() && answer.is_ok_and(|answer| answer.stdout.starts_with(b"false"))
}

/// A check that had quietly stopped looking at our libraries would pass for ever. So it is also
/// given today's midend with one released type hidden, and must fail for that reason.
fn catches_a_planted_break(release: &Release, mut libraries: Vec<(&str, PathBuf)>) -> Result<()> {
    let broken = release.folder.join("broken-midend");
    let (_, midend) = libraries.iter_mut().find(|(name, _)| *name == "midend").context("midend")?;
    let real = std::mem::replace(midend, broken.clone()).to_string_lossy().into_owned();
    let manifest = toml::toml! {
        [package]
        name = "lovesweeper-midend"
        version = "0.0.0"
        edition = "2024"

        [dependencies]
        real = { package = "lovesweeper-midend", path = real }
    };
    fs::create_dir_all(broken.join("src"))?;
    fs::write(broken.join("Cargo.toml"), manifest.to_string())?;
    fs::write(broken.join("src/lib.rs"), "pub use real::*;\nstruct Abilities;\n")?;

    let outcome = release.check_with(&libraries)?.output()?;
    let complaints = String::from_utf8_lossy(&outcome.stderr);
    ensure!(
        !outcome.status.success() && complaints.contains("`Abilities` is private"),
        "a planted break was not caught:\n{complaints}"
    );
    Ok(())
}

/// The released commit, without its libraries.
struct Release {
    folder: PathBuf,
    manifest: Table,
    target_directory: PathBuf,
}

impl Release {
    fn unpack(target_directory: &Path) -> Result<Self> {
        let folder = target_directory.join("compat");
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        let archive = Command::new("git")
            .args(["archive", RELEASE, "Cargo.toml", "levels.ron", "crates/cli", EXAMPLE])
            .args(FRONTENDS.map(|name| format!("crates/{name}")))
            .output()?;
        ensure!(archive.status.success(), "{}", String::from_utf8_lossy(&archive.stderr));
        tar::Archive::new(&archive.stdout[..]).unpack(&folder)?;
        // The example joins the root package, which has a shorter name for the midend.
        let source = fs::read_to_string(folder.join(EXAMPLE))?;
        fs::write(folder.join(EXAMPLE), source.replace("lovesweeper_midend", "midend"))?;

        let mut manifest: Table = fs::read_to_string(folder.join("Cargo.toml"))?.parse()?;
        let today: Table = fs::read_to_string("Cargo.toml")?.parse()?;
        // With today's profiles, what has been checked already is not checked again.
        manifest["profile"] = today["profile"].clone();
        manifest["workspace"]["members"] = Vec::<String>::new().into();
        manifest.remove("test");
        let example = toml::toml! { name = "minimal_frontend" path = EXAMPLE };
        manifest.insert("example".into(), vec![example].into());
        Ok(Self { folder, manifest, target_directory: target_directory.into() })
    }

    /// The command that compiles the release with these crates in place of its own.
    fn check_with(&self, crates: &[(&str, PathBuf)]) -> Result<Command> {
        let mut manifest = self.manifest.clone();
        // The released crates name the harness for their tests, which are not compiled.
        let harness = ("harness", std::path::absolute("crates/harness")?);
        for (name, path) in crates.iter().chain([&harness]) {
            let dependency = manifest["workspace"]["dependencies"][name].as_table_mut();
            let dependency = dependency.with_context(|| format!("the release has no {name}"))?;
            dependency.insert("path".into(), path.to_string_lossy().as_ref().into());
            dependency.remove("version");
        }
        fs::write(self.folder.join("Cargo.toml"), manifest.to_string())?;
        fs::copy("Cargo.lock", self.folder.join("Cargo.lock"))?;

        let mut check = cargo("check --quiet --color never --bins --examples");
        check.current_dir(&self.folder).env("CARGO_TARGET_DIR", &self.target_directory);
        Ok(check)
    }
}
