//! Checks that the crates' dependencies point one way, as `docs/architecture.md` describes.

use anyhow::{Result, bail};

use crate::cargo::Metadata;

/// Returns the workspace's crates that `name` may use. A crate that is not listed may use none.
fn allowed(name: &str) -> &'static [&'static str] {
    match name {
        "levels" | "replay" => &["engine", "files"],
        "solver" | "view" => &["engine"],
        "store" | "race" => &["engine", "files", "replay"],
        "harness" => &["engine", "files", "replay", "solver"],
        "session" => &["engine", "files", "levels", "solver", "replay", "store", "race"],
        "player" => &["engine", "levels", "solver", "store", "midend"],
        "midend" => {
            &["engine", "files", "levels", "solver", "replay", "store", "race", "view", "session"]
        }
        "web-app" => &["engine", "files", "levels", "store", "midend", "frontend-web"],
        "frontend-pixel" => &["engine", "view", "midend", "appkit"],
        _ if name.starts_with("frontend-") => &["engine", "view", "midend"],
        _ => &[],
    }
}

/// Crates that talk to one kind of device, and the frontend that may use them.
const DEVICES: [(&str, &str); 4] = [
    ("httparse", "frontend-web"),
    ("crossterm", "frontend-tui"),
    ("ratatui-core", "frontend-tui"),
    ("minifb", "frontend-pixel"),
];

fn may_use(user: &str, used: &str, is_ours: bool) -> bool {
    if let Some(&(_, owner)) = DEVICES.iter().find(|(device, _)| *device == used) {
        return user == owner;
    }
    !is_ours || matches!(user, "lovesweeper" | "fuzz" | "xtask") || allowed(user).contains(&used)
}

pub(crate) fn check(metadata: &Metadata) -> Result<()> {
    let short = |name: &str| name.trim_start_matches("lovesweeper-").to_owned();
    for package in &metadata.packages {
        for dependency in &package.dependencies {
            let is_for_tests = dependency.kind.as_deref() == Some("dev");
            let is_ours = dependency.path.is_some();
            if !is_for_tests && !may_use(&short(&package.name), &short(&dependency.name), is_ours) {
                bail!("{} may not depend on {}", package.name, dependency.name);
            }
        }
    }
    Ok(())
}

#[test]
fn only_downward_dependencies_pass() {
    assert!(may_use("store", "replay", true));
    assert!(!may_use("replay", "store", true));
    assert!(!may_use("frontend-tui", "frontend-pixel", true));
    assert!(!may_use("midend", "crossterm", false));
}
