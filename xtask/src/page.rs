//! The page's checks: its lints, and its tests in Chromium, both served and as the offline app.
//! Each check reports a skip if a tool that it needs is missing.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::Result;

use crate::{
    cargo::{self, Metadata, cargo},
    node::Node,
    web::{self, Build, Module},
};

pub(crate) fn run() -> Result<()> {
    let metadata = Metadata::of_workspace()?;
    lint()?;
    build_app(&metadata)?;
    cargo::run(&mut cargo("build --locked"))?;
    test(&metadata.binary("debug"), &metadata)
}

pub(crate) fn lint() -> Result<()> {
    let Some(node) = Node::prepare()? else { return Ok(()) };
    node.lint()
}

/// Makes a quick build of the offline app, for [`test`] to play.
pub(crate) fn build_app(metadata: &Metadata) -> Result<()> {
    let folder = app_folder(metadata);
    // An app from an earlier run must not be tested in place of one that could not be built.
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }

    // Compiling the module is a check in itself, so it is done even where there is no Node.
    let module = Module::compile_or_skip(Build::Quick)?;
    if let (Some(module), Some(node)) = (module, Node::prepare()?) {
        web::write(&web::assemble(&module, &node)?, &folder)?;
    }
    Ok(())
}

/// Plays the page as `program` serves it, and the offline app if it has been built.
pub(crate) fn test(program: &Path, metadata: &Metadata) -> Result<()> {
    let Some(node) = Node::prepare()? else { return Ok(()) };
    let folder = app_folder(metadata);
    node.test_page(program, folder.exists().then_some(&folder))
}

fn app_folder(metadata: &Metadata) -> PathBuf {
    metadata.target_directory.join("web-app")
}
