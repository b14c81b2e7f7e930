//! The Debian package.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result};

use super::{Part, VERSION};
use crate::cargo;

const PROGRAM: &str = "usr/games/lovesweeper";
const DOCS: &str = "usr/share/doc/lovesweeper";
const MAN_PAGE: &str = "usr/share/man/man6/lovesweeper.6";
/// The format demands an address, and the project has none. No mail to `.invalid` is delivered.
const MAINTAINER: &str = "The lovesweeper developers <nobody@lovesweeper.invalid>";

fn place_of(part: &Part) -> String {
    match part.name.as_str() {
        "lovesweeper" => PROGRAM.into(),
        "lovesweeper.6" => MAN_PAGE.into(),
        "LICENSE" => format!("{DOCS}/copyright"),
        "lovesweeper.desktop" => "usr/share/applications/lovesweeper.desktop".into(),
        "lovesweeper.svg" => "usr/share/icons/hicolor/scalable/apps/lovesweeper.svg".into(),
        "completions/lovesweeper.bash" => {
            "usr/share/bash-completion/completions/lovesweeper".into()
        }
        "completions/_lovesweeper" => "usr/share/zsh/vendor-completions/_lovesweeper".into(),
        "completions/lovesweeper.fish" => {
            "usr/share/fish/vendor_completions.d/lovesweeper.fish".into()
        }
        app if app.starts_with("web/") => format!("usr/share/lovesweeper/{app}"),
        document => format!("{DOCS}/{document}"),
    }
}

/// Writes the package, has lintian look at it if that is installed, and returns its path.
pub(super) fn package(parts: &[Part]) -> Result<String> {
    let root = tempfile::tempdir()?;
    let root = root.path();
    for part in parts {
        write(&root.join(place_of(part)), &part.bytes)?;
    }
    let changelog = format!("{DOCS}/changelog");
    write(&root.join(&changelog), changelog_text()?.as_bytes())?;
    cargo::read(Command::new("gzip").args(["-9n", MAN_PAGE, &changelog]).current_dir(root))?;

    let architecture = cargo::read(Command::new("dpkg").arg("--print-architecture"))?;
    let architecture = architecture.trim();
    let kibibytes = parts.iter().map(|part| part.bytes.len().div_ceil(1024)).sum::<usize>();
    let control = format!(
        "Package: lovesweeper
Version: {VERSION}
Architecture: {architecture}
Section: games
Priority: optional
Maintainer: {MAINTAINER}
Installed-Size: {kibibytes}
Depends: {}
Recommends: libx11-6, libxcursor1
Description: Minesweeper whose mines are hearts
 It plays in a terminal, a window or a browser, deals boards that need no
 guess, and says why a cell is safe and why you lost.
",
        libraries_needed(&root.join(PROGRAM))?
    );
    write(&root.join("DEBIAN/control"), control.as_bytes())?;
    let finish = format!(
        "find usr -type f -exec md5sum {{}} + > DEBIAN/md5sums && chmod -R u=rwX,go=rX . && chmod 755 {PROGRAM}"
    );
    cargo::read(Command::new("sh").args(["-c", &finish]).current_dir(root))?;

    let package = format!("dist/lovesweeper_{VERSION}_{architecture}.deb");
    let mut build = Command::new("dpkg-deb");
    cargo::read(build.args(["--root-owner-group", "--build"]).arg(root).arg(&package))?;
    if Command::new("lintian").arg("--version").output().is_ok() {
        cargo::run(Command::new("lintian").args([
            "--allow-root",
            "--fail-on",
            "error,warning",
            &package,
        ]))?;
    }
    Ok(package)
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::create_dir_all(path.with_file_name(""))?;
    Ok(fs::write(path, bytes)?)
}

/// Returns the shortest changelog that Debian accepts.
fn changelog_text() -> Result<String> {
    let date = cargo::read(Command::new("date").arg("--rfc-email"))?;
    Ok(format!(
        "lovesweeper ({VERSION}) unstable; urgency=low\n\n  * Version {VERSION}.\n\n -- {MAINTAINER}  {date}"
    ))
}

/// Returns the oldest versions of the system's libraries that have every symbol that the program uses.
fn libraries_needed(program: &Path) -> Result<String> {
    // dpkg-shlibdeps runs only in what looks like a source package.
    let source = tempfile::tempdir()?;
    write(&source.path().join("debian/control"), b"Source: lovesweeper\n")?;
    let mut ask = Command::new("dpkg-shlibdeps");
    let answer = cargo::read(ask.arg("-O").arg(program).current_dir(source.path()))
        .context("the package needs Debian's dpkg-dev")?;
    Ok(answer.trim().trim_start_matches("shlibs:Depends=").into())
}
