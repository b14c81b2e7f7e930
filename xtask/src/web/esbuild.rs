//! Bundling and minifying the page's scripts and style sheets, with esbuild.

use std::path::Path;

use anyhow::Result;

use crate::{cargo, node::Node};

/// The output may use no syntax that is newer than these. An iPhone needs Safari 16.4 for the app.
const TARGETS: &str = "--target=es2022,safari16.4";

/// Joins `entry` and all that it imports into one module.
pub(super) fn bundle_as_module(node: &Node, entry: &Path) -> Result<String> {
    run(node, entry, &["--bundle", "--format=esm"])
}

/// Joins `entry` and all that it imports into a classic script, which declares no global names.
pub(super) fn bundle_as_script(node: &Node, entry: &Path) -> Result<String> {
    run(node, entry, &["--bundle", "--format=iife"])
}

/// Shrinks one style sheet, or one classic script, whose global names stay as they are.
pub(super) fn minify(node: &Node, file: &Path) -> Result<String> {
    run(node, file, &[])
}

fn run(node: &Node, file: &Path, options: &[&str]) -> Result<String> {
    let mut esbuild = node.tool("esbuild");
    esbuild.arg(file).args(options).args(["--minify", "--charset=utf8", TARGETS]);
    cargo::read(&mut esbuild)
}
