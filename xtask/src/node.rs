//! The JavaScript's lints and tests, which run on Node.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;

use crate::cargo;

/// eslint's demand. Debian 13 meets it.
const OLDEST: [u32; 2] = [20, 19];
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
/// A copy of the lock file that `node_modules` was made from.
const INSTALLED: &str = "node_modules/.installed.json";

/// Node is here, and so are the packages.
pub(crate) struct Node(());

impl Node {
    /// Installs the packages if need be. `None`, and says so, if there is no Node to run them.
    pub(crate) fn prepare() -> Result<Option<Self>> {
        let has_node = version_of("node").is_some_and(|version| version[..] >= OLDEST[..]);
        if !has_node || version_of(NPM).is_none() {
            let [major, minor] = OLDEST;
            harness::skip(&format!(
                "the page's lints and tests need Node {major}.{minor} or later, and npm"
            ));
            return Ok(None);
        }
        let wanted = fs::read("package-lock.json")?;
        if !fs::read(INSTALLED).is_ok_and(|installed| installed == wanted) {
            cargo::run(Command::new(NPM).args([
                "ci",
                "--ignore-scripts",
                "--no-audit",
                "--no-fund",
            ]))?;
            fs::write(INSTALLED, wanted)?;
        }
        Ok(Some(Self(())))
    }

    pub(crate) fn lint(&self) -> Result<()> {
        cargo::run(Command::new(NPM).args(["run", "lint"]))
    }

    /// In Chromium, as `binary` serves it, and as the offline app in the folder `app`.
    pub(crate) fn test_page(&self, binary: &Path, app: Option<&Path>) -> Result<()> {
        let mut tests = runner(&tests_in("tests/browser")?);
        tests.env("LOVESWEEPER_BINARY", binary).envs(app.map(|app| ("LOVESWEEPER_WEB_APP", app)));
        cargo::run(&mut tests)
    }

    /// At greater length in Chromium, and in the other browsers too.
    pub(crate) fn test_shipped_app(&self, app: &Path) -> Result<()> {
        let mut files = tests_in("tests/browser/shipped")?;
        files.push("tests/browser/offline.test.js".into());
        cargo::run(runner(&files).env("LOVESWEEPER_WEB_APP", app))
    }
}

/// Such as `[20, 19, 2]`. `None` if the program is missing.
fn version_of(program: &str) -> Option<Vec<u32>> {
    let printed = cargo::read(Command::new(program).arg("--version")).ok()?;
    let numbers = printed.trim().trim_start_matches('v').split('.');
    Some(numbers.map_while(|number| number.parse().ok()).collect())
}

fn tests_in(folder: &str) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        files.push(entry?.path());
    }
    files.retain(|path| path.to_string_lossy().ends_with(".test.js"));
    files.sort();
    Ok(files)
}

/// A browser is several processes already, so the files take turns.
fn runner(files: &[PathBuf]) -> Command {
    let mut node = Command::new("node");
    node.args(["--test", "--test-concurrency=1", "--test-reporter=spec"]).args(files);
    node
}
