//! The page's checks: its lints, and its tests in Chromium in both of its forms.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::{
    cargo::{self, Metadata, cargo},
    node::Node,
    web::{self, Build, Module},
};

pub(crate) fn run() -> Result<()> {
    let metadata = Metadata::of_workspace()?;
    let tests = Tests::prepare(&metadata)?;
    cargo::run(&mut cargo("build --locked --workspace --bin lovesweeper"))?;
    tests.run(&metadata.binary("debug"))
}

/// What is absent has been reported as skipped.
pub(crate) struct Tests {
    node: Option<Node>,
    /// The folder of a quick build of the offline app.
    app: Option<PathBuf>,
}

impl Tests {
    /// Lints the JavaScript, and builds the offline app.
    pub(crate) fn prepare(metadata: &Metadata) -> Result<Self> {
        let node = Node::prepare()?;
        if let Some(node) = &node {
            node.lint()?;
        }
        // Even with no Node to play it, this shows that it compiles.
        let module = Module::compile_or_skip(Build::Quick)?;

        let mut app = None;
        if let (Some(node), Some(module)) = (&node, module) {
            let folder = metadata.target_directory.join("web-app");
            web::write(&web::assemble(&module, node)?, &folder)?;
            app = Some(folder);
        }
        Ok(Self { node, app })
    }

    /// `binary` is the program that serves the page.
    pub(crate) fn run(&self, binary: &Path) -> Result<()> {
        let Some(node) = &self.node else { return Ok(()) };
        node.test_page(binary, self.app.as_deref())
    }
}
