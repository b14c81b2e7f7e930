//! The game as a WebAssembly module.

use std::{fs, path::PathBuf};

use anyhow::Result;

use crate::{
    cargo::{self, cargo},
    cross::Cross,
    node::Node,
};

pub(super) const PACKAGE: &str = "lovesweeper-web-app";
pub(super) const TARGET: &str = "wasm32-unknown-unknown";

#[derive(Clone, Copy)]
pub(crate) enum Build {
    /// A build for tests, which is quick to make, is large, and keeps its overflow checks.
    Quick,
    /// The build for players, which is as small as it can be.
    Shipped,
}

/// The module as the compiler left it.
pub(crate) struct Module {
    build: Build,
    path: PathBuf,
    /// The folder of the toolchain that compiled the module.
    pub(super) sysroot: PathBuf,
}

/// The module with its bindings, ready for a browser.
pub(super) struct Bound {
    /// The JavaScript that loads and calls the module.
    pub(super) script: PathBuf,
    pub(super) gzipped_wasm: Vec<u8>,
}

impl Module {
    pub(crate) fn compile(build: Build) -> Result<Self> {
        Self::compile_with(&Cross::to(TARGET)?, build)
    }

    /// Compiles the module. If no toolchain has the target, reports a skip and returns `None`.
    pub(crate) fn compile_or_skip(build: Build) -> Result<Option<Self>> {
        match Cross::to(TARGET) {
            Ok(cross) => Self::compile_with(&cross, build).map(Some),
            Err(lack) => {
                harness::skip(&format!("the offline app: {lack}"));
                Ok(None)
            }
        }
    }

    fn compile_with(cross: &Cross, build: Build) -> Result<Self> {
        let profile = match build {
            Build::Quick => "web-test",
            Build::Shipped => "web",
        };
        cargo::run(&mut cross.cargo(&format!("build --profile {profile} --package {PACKAGE}"))?)?;
        let path = cross.output(profile).join("lovesweeper_web_app.wasm");
        Ok(Self { build, path, sysroot: cross.sysroot.clone() })
    }

    pub(super) fn bind(&self, node: &Node) -> Result<Bound> {
        let folder = self.path.with_file_name("parts");
        let mut parts = cargo("run --locked --package xtask --bin web-parts --features web --");
        parts.args([&self.path, &folder]);
        if let Build::Shipped = self.build {
            parts.arg(node.tool("wasm-opt").get_program());
        }
        cargo::run(&mut parts)?;
        let gzipped_wasm = fs::read(folder.join("game.wasm.gz"))?;
        Ok(Bound { script: folder.join("game.js"), gzipped_wasm })
    }
}
