//! Node, on which the JavaScript is linted, bundled and tested.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;

use crate::cargo;

/// The folder of the project's one `package.json`, and of the tests that use its packages.
const FOLDER: &str = "tests/browser";
/// The oldest Node that eslint runs on. Debian 13 has it.
const OLDEST: [u32; 2] = [20, 19];
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// Proof that Node is here, and that the packages are installed.
pub(crate) struct Node(());

impl Node {
    /// Installs the packages if need be. Without Node, reports a skip and returns `None`.
    pub(crate) fn prepare() -> Result<Option<Self>> {
        let has_node = version_of("node").is_some_and(|version| version[..] >= OLDEST[..]);
        if !has_node || version_of(NPM).is_none() {
            let [major, minor] = OLDEST;
            harness::skip(&format!(
                "linting, bundling and testing the page need Node {major}.{minor} or later, and npm"
            ));
            return Ok(None);
        }
        install_packages()?;
        Ok(Some(Self(())))
    }

    /// Generates the page's types from the Rust, and then runs eslint and tsc.
    pub(crate) fn lint(&self) -> Result<()> {
        // `--workspace` selects the features that the tests have, so that nothing is built twice.
        cargo::run(&mut cargo::cargo("test --locked --workspace --test page_types"))?;
        cargo::run(&mut npm("run lint"))
    }

    /// Returns a command that runs one of the installed packages' programs.
    pub(crate) fn tool(&self, name: &str) -> Command {
        let program = Path::new(FOLDER).join("node_modules/.bin").join(name);
        Command::new(program.with_extension(if cfg!(windows) { "cmd" } else { "" }))
    }

    /// Plays the page in Chromium, as `binary` serves it, and as the offline app in the folder `app`.
    pub(crate) fn test_page(&self, binary: &Path, app: Option<&Path>) -> Result<()> {
        write_frames()?;
        let mut tests = runner(&[Path::new(FOLDER).join("all.js")]);
        tests.env("LOVESWEEPER_BINARY", binary).envs(app.map(|app| ("LOVESWEEPER_WEB_APP", app)));
        cargo::run(&mut tests)
    }

    /// Makes those of the page's contact sheets whose names hold all of the words in `only`.
    pub(crate) fn make_page_sheets(&self, only: &[String]) -> Result<()> {
        write_frames()?;
        let script = ["xtask/assets/page-sheets.js", "target/screenshots"];
        cargo::run(Command::new("node").args(script).args(only))
    }

    /// Plays the offline app at greater length in Chromium, and in the other browsers too.
    pub(crate) fn test_shipped_app(&self, app: &Path) -> Result<()> {
        let mut files = tests_in(&Path::new(FOLDER).join("shipped"))?;
        files.push(Path::new(FOLDER).join("offline.test.js"));
        cargo::run(runner(&files).env("LOVESWEEPER_WEB_APP", app))
    }
}

/// Writes the frames of the tours, which the page then draws with no program running.
fn write_frames() -> Result<()> {
    cargo::run(&mut cargo::cargo("test --locked --workspace --test page_frames"))
}

/// Does nothing if the lock file is the one that the packages were last installed from.
fn install_packages() -> Result<()> {
    let lock_file = fs::read(Path::new(FOLDER).join("package-lock.json"))?;
    let last_installed = Path::new(FOLDER).join("node_modules/.installed.json");
    if fs::read(&last_installed).is_ok_and(|installed| installed == lock_file) {
        return Ok(());
    }

    cargo::run(&mut npm("ci --ignore-scripts --no-audit --no-fund"))?;
    Ok(fs::write(last_installed, lock_file)?)
}

fn npm(arguments: &str) -> Command {
    let mut npm = Command::new(NPM);
    npm.args(arguments.split_whitespace()).current_dir(FOLDER);
    npm
}

/// Returns a version such as `[20, 19, 2]`, or `None` if the program is missing.
fn version_of(program: &str) -> Option<Vec<u32>> {
    let printed = cargo::read(Command::new(program).arg("--version")).ok()?;
    let numbers = printed.trim().trim_start_matches('v').split('.');
    Some(numbers.map_while(|number| number.parse().ok()).collect())
}

fn tests_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        files.push(entry?.path());
    }
    files.retain(|path| path.to_string_lossy().ends_with(".test.js"));
    files.sort();
    Ok(files)
}

/// Returns a command that runs these test files. A browser is several processes already,
/// so the files take turns.
fn runner(files: &[PathBuf]) -> Command {
    let mut node = Command::new("node");
    node.args(["--test", "--test-concurrency=1", "--test-reporter=spec"]).args(files);
    node
}
