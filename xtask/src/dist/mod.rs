//! The release archive, its checksum, and on Debian a package.

use std::{
    env::consts::{ARCH, EXE_SUFFIX, OS},
    fs::{self, File},
    path::Path,
    process::Command,
};

use anyhow::{Result, ensure};
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use harness::Sandbox;
use sha2::{Digest, Sha256};

use crate::{
    cargo::{self, Metadata, cargo},
    notices,
};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const DEBIAN_DOCS: &str = "usr/share/doc/lovesweeper";

/// One file of a release.
struct Part {
    in_archive: String,
    in_package: String,
    bytes: Vec<u8>,
}

impl Part {
    fn mode(&self) -> u32 {
        if self.in_package == "usr/bin/lovesweeper" { 0o755 } else { 0o644 }
    }
}

fn parts(binary: &Path) -> Result<Vec<Part>> {
    let printed = |arguments| Sandbox::new(binary).run(arguments).success().into_bytes();
    let part = |in_archive: &str, in_package: &str, bytes| Part {
        in_archive: in_archive.into(),
        in_package: in_package.into(),
        bytes,
    };
    let document = |name: &str, bytes| part(name, &format!("{DEBIAN_DOCS}/{name}"), bytes);
    let mut parts = vec![
        part(&format!("lovesweeper{EXE_SUFFIX}"), "usr/bin/lovesweeper", fs::read(binary)?),
        part("LICENSE", &format!("{DEBIAN_DOCS}/copyright"), fs::read("LICENSE")?),
        document("THIRD-PARTY-NOTICES.txt", notices::text()?.into()),
        part("lovesweeper.6", "usr/share/man/man6/lovesweeper.6", printed("man")),
        part(
            "completions/lovesweeper.bash",
            "usr/share/bash-completion/completions/lovesweeper",
            printed("completions bash"),
        ),
        part(
            "completions/_lovesweeper",
            "usr/share/zsh/vendor-completions/_lovesweeper",
            printed("completions zsh"),
        ),
        part(
            "completions/lovesweeper.fish",
            "usr/share/fish/vendor_completions.d/lovesweeper.fish",
            printed("completions fish"),
        ),
        part(
            "lovesweeper.desktop",
            "usr/share/applications/lovesweeper.desktop",
            fs::read("xtask/assets/lovesweeper.desktop")?,
        ),
        part(
            "lovesweeper.svg",
            "usr/share/icons/hicolor/scalable/apps/lovesweeper.svg",
            fs::read("xtask/assets/lovesweeper.svg")?,
        ),
    ];
    let mut documents = vec!["levels.ron".to_owned(), "README.md".into(), "README.zh.md".into()];
    for folder in ["docs", "docs/pictures"] {
        for entry in fs::read_dir(folder)? {
            documents.push(format!("{folder}/{}", entry?.file_name().to_string_lossy()));
        }
    }
    documents.sort();
    for name in documents.iter().filter(|name| Path::new(name).is_file()) {
        parts.push(document(name, fs::read(name)?));
    }
    Ok(parts)
}

pub(crate) fn run() -> Result<()> {
    cargo::run(&mut cargo("build --locked --release"))?;
    let parts = parts(&Metadata::of_workspace()?.binary("release"))?;
    let name = format!("lovesweeper-{VERSION}-{ARCH}-{OS}");
    let archive = format!("dist/{name}.tar.gz");
    fs::create_dir_all("dist")?;
    write_archive(&archive, &name, &parts)?;
    write_checksum(&archive)?;
    if Path::new("/etc/debian_version").exists() {
        write_checksum(&debian_package(&parts)?)?;
    }

    let empty = tempfile::tempdir()?;
    tar::Archive::new(GzDecoder::new(File::open(&archive)?)).unpack(empty.path())?;
    let unpacked = Sandbox::new(empty.path().join(&name).join(&parts[0].in_archive));
    ensure!(
        unpacked.run("levels").success().contains(&name),
        "the unpacked game ignores the levels beside it"
    );
    ["tui", "pixel", "text"].into_iter().for_each(|frontend| harness::win_in(frontend, &unpacked));
    eprintln!(
        "Unpacked it and won a game. The binary is {:.1} MB.",
        parts[0].bytes.len() as f64 / 1e6
    );
    Ok(())
}

fn write_archive(path: &str, folder: &str, parts: &[Part]) -> Result<()> {
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(path)?, Compression::best()));
    let now = std::time::UNIX_EPOCH.elapsed()?.as_secs();
    for part in parts {
        let mut header = tar::Header::new_gnu();
        header.set_size(part.bytes.len() as u64);
        header.set_mode(part.mode());
        header.set_mtime(now);
        archive.append_data(
            &mut header,
            format!("{folder}/{}", part.in_archive),
            &part.bytes[..],
        )?;
    }
    archive.into_inner()?.finish()?;
    Ok(())
}

fn write_checksum(path: &str) -> Result<()> {
    let digest = data_encoding::HEXLOWER.encode(&Sha256::digest(fs::read(path)?));
    fs::write(
        format!("{path}.sha256"),
        format!("{digest}  {}\n", path.trim_start_matches("dist/")),
    )?;
    eprintln!("Wrote {path} and its checksum");
    Ok(())
}

fn debian_package(parts: &[Part]) -> Result<String> {
    let architecture = cargo::read(Command::new("dpkg").arg("--print-architecture"))?;
    let glibc = cargo::read(Command::new("getconf").arg("GNU_LIBC_VERSION"))?;
    let (architecture, glibc) = (architecture.trim(), glibc.trim().trim_start_matches("glibc "));
    let kibibytes = parts.iter().map(|part| part.bytes.len().div_ceil(1024)).sum::<usize>();
    let control = format!(
        "Package: lovesweeper\nVersion: {VERSION}\nArchitecture: {architecture}\nSection: games\nPriority: optional\n\
         Maintainer: The lovesweeper developers\nInstalled-Size: {kibibytes}\n\
         Depends: libc6 (>= {glibc}), libgcc-s1\nRecommends: libx11-6, libxcursor1\n\
         Description: Minesweeper whose mines are hearts\n It plays in a terminal or a window, deals boards that need no guess,\n and says why a cell is safe and why you lost.\n"
    );
    let root = tempfile::tempdir()?;
    let files = parts.iter().map(|part| (part.in_package.as_str(), &part.bytes[..]));
    for (name, bytes) in files.chain([("DEBIAN/control", control.as_bytes())]) {
        let path = root.path().join(name);
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(path, bytes)?;
    }
    let package = format!("dist/lovesweeper_{VERSION}_{architecture}.deb");
    cargo::read(Command::new("chmod").args(["-R", "u=rwX,go=rX"]).arg(root.path()))?;
    cargo::read(Command::new("chmod").arg("755").arg(root.path().join("usr/bin/lovesweeper")))?;
    cargo::read(
        Command::new("gzip").arg("-9n").arg(root.path().join("usr/share/man/man6/lovesweeper.6")),
    )?;
    cargo::read(
        Command::new("dpkg-deb")
            .args(["--root-owner-group", "--build"])
            .arg(root.path())
            .arg(&package),
    )?;
    Ok(package)
}
