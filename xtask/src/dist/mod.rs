//! The release archive and its checksum; on Debian a package; and on request a zip for Windows.

mod archive;
mod debian;

use std::{
    env::consts::{ARCH, EXE_SUFFIX, OS},
    fs,
    path::Path,
};

use anyhow::{Result, ensure};
use harness::Sandbox;
use sha2::{Digest, Sha256};

use crate::{
    cargo::{self, Metadata, cargo},
    cross::Cross,
    node::Node,
    notices,
    web::{self, Build, Module},
    windows,
};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// One file of a release.
struct Part {
    name: String,
    bytes: Vec<u8>,
    is_program: bool,
}

impl Part {
    fn new(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into(), is_program: false }
    }

    fn program(name: &str, path: &Path) -> Result<Self> {
        Ok(Self { is_program: true, ..Self::new(name, fs::read(path)?) })
    }

    fn mode(&self) -> u32 {
        if self.is_program { 0o755 } else { 0o644 }
    }
}

pub(crate) fn run(for_windows: bool) -> Result<()> {
    fs::create_dir_all("dist")?;
    if for_windows { zip_for_windows() } else { archive_for_this_machine() }
}

fn archive_for_this_machine() -> Result<()> {
    cargo::run(&mut cargo("build --locked --profile dist"))?;
    let binary = Metadata::of_workspace()?.binary("dist");
    let program = format!("lovesweeper{EXE_SUFFIX}");
    let mut parts = vec![Part::program(&program, &binary)?];
    parts.extend(documents("host-tuple", &notices::usual_sysroot()?)?);
    parts.extend(web_app()?);
    parts.extend(unix_extras(&binary)?);

    let folder = format!("lovesweeper-{VERSION}-{ARCH}-{OS}");
    let path = format!("dist/{folder}.tar.gz");
    archive::write_tar(&path, &folder, &parts)?;
    write_checksum(&path)?;
    if Path::new("/etc/debian_version").exists() {
        write_checksum(&debian::package(&parts)?)?;
    }

    let empty = tempfile::tempdir()?;
    archive::unpack_tar(&path, empty.path())?;
    let unpacked = Sandbox::new(empty.path().join(&folder).join(program));
    ensure!(
        unpacked.run("levels").success().contains(&folder),
        "the unpacked game ignores the levels beside it"
    );
    for frontend in harness::FRONTENDS {
        harness::win_in(frontend, &unpacked);
    }
    let megabytes = parts[0].bytes.len() as f64 / 1e6;
    eprintln!("Unpacked it and won a game. The binary is {megabytes:.1} MB.");
    Ok(())
}

fn zip_for_windows() -> Result<()> {
    let (name, bytes) = notices::of_mingw()?;
    let mingw_notices = Part::new(name, bytes);
    let mut parts = vec![Part::program("lovesweeper.exe", &windows::build()?)?, mingw_notices];
    parts.extend(documents(windows::TARGET, &Cross::to(windows::TARGET)?.sysroot)?);
    parts.extend(web_app()?);
    let folder = format!("lovesweeper-{VERSION}-x86_64-windows");
    let path = format!("dist/{folder}.zip");
    archive::write_zip(&path, &folder, &parts)?;
    write_checksum(&path)
}

/// Returns the levels, the manual, and the licences of what is linked for `target`.
fn documents(target: &str, sysroot: &Path) -> Result<Vec<Part>> {
    let mut names =
        ["LICENSE", "levels.ron", "README.md", "README.zh.md"].map(String::from).to_vec();
    for folder in ["docs", "docs/pictures"] {
        for entry in fs::read_dir(folder)? {
            names.push(format!("{folder}/{}", entry?.file_name().display()));
        }
    }
    names.sort();
    let notices = notices::files("lovesweeper", target, sysroot)?;
    let mut parts = Vec::from(notices.map(|(name, bytes)| Part::new(name, bytes)));
    for name in names.iter().filter(|name| Path::new(name).is_file()) {
        parts.push(Part::new(name, fs::read(name)?));
    }
    Ok(parts)
}

/// Returns the app for browsers, in a folder that can be put on any host.
fn web_app() -> Result<Vec<Part>> {
    let Some(node) = Node::prepare()? else { return Ok(Vec::new()) };
    let Some(module) = Module::compile_or_skip(Build::Shipped)? else { return Ok(Vec::new()) };
    let assets = web::assemble(&module, &node)?.into_iter();
    Ok(assets.map(|asset| Part::new(&format!("web/{}", asset.name), asset.bytes)).collect())
}

fn unix_extras(binary: &Path) -> Result<[Part; 6]> {
    let printed = |name, arguments| Part::new(name, Sandbox::new(binary).run(arguments).success());
    let asset = |name| anyhow::Ok(Part::new(name, fs::read(format!("xtask/assets/{name}"))?));
    Ok([
        printed("lovesweeper.6", "man"),
        printed("completions/lovesweeper.bash", "completions bash"),
        printed("completions/_lovesweeper", "completions zsh"),
        printed("completions/lovesweeper.fish", "completions fish"),
        asset("lovesweeper.desktop")?,
        asset("lovesweeper.svg")?,
    ])
}

fn write_checksum(path: &str) -> Result<()> {
    let digest = data_encoding::HEXLOWER.encode(&Sha256::digest(fs::read(path)?));
    let line = format!("{digest}  {}\n", path.trim_start_matches("dist/"));
    fs::write(format!("{path}.sha256"), line)?;
    eprintln!("Wrote {path} and its checksum");
    Ok(())
}
