//! The licences of everything that is linked into a program. Whatever has no notice fails the build.

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, anyhow};
use spdx::{Expression, LicenseId, Licensee, ParseMode};

use crate::cargo::{self, Metadata, Package, cargo};

pub(crate) const FILE: &str = "THIRD-PARTY-NOTICES.txt";
/// The toolchain's own account of the standard library, and of the crates inside that.
pub(crate) const RUST_FILE: &str = "RUST-NOTICES.html";
const MINGW_FILE: &str = "MINGW-NOTICES.txt";
/// Where Debian and Ubuntu install the licences of MinGW's runtime.
const MINGW_ON_DEBIAN: &str = "/usr/share/doc/mingw-w64-x86-64-dev/copyright";
/// On another system, this variable names the file that has those licences.
const MINGW_VARIABLE: &str = "LOVESWEEPER_MINGW_NOTICES";

/// The licences that ask for no more than a notice. Where a crate gives a choice, the first is taken.
const ACCEPTED: &[&str] = &[
    "MIT",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "CC-PDDC",
    "CC0-1.0",
    "ISC",
    "Unicode-3.0",
    "Zlib",
];

/// The crates that embed a font. Each font is under the Open Font License, whatever its crate is under.
const FONTS: [(&str, &str); 2] = [
    ("notosans", "Noto Sans: copyright Google Inc."),
    (
        "unifont",
        "GNU Unifont: copyright Roman Czyborra, Paul Hardy, Qianqian Fang and its other contributors.",
    ),
];

/// Returns the name and the bytes of each file that must go with `package`, as the toolchain in
/// `sysroot` builds it for `target`.
pub(crate) fn files(
    package: &str,
    target: &str,
    sysroot: &Path,
) -> Result<[(&'static str, Vec<u8>); 2]> {
    let path = sysroot.join("share/doc/rust/COPYRIGHT-library.html");
    let of_rust = fs::read(&path).with_context(|| {
        format!("this toolchain lacks the notices of Rust's library, {}", path.display())
    })?;
    // Without a byte-order mark, a browser may take a host's text file for Latin-1.
    let of_crates = format!("\u{feff}{}", text(&linked_crates(package, target)?)?);
    Ok([(FILE, of_crates.into()), (RUST_FILE, of_rust)])
}

/// Returns the name and the bytes of the notices for MinGW's runtime, which is linked into the
/// program for Windows.
pub(crate) fn of_mingw() -> Result<(&'static str, Vec<u8>)> {
    let path = env::var_os(MINGW_VARIABLE).unwrap_or(MINGW_ON_DEBIAN.into());
    Ok((MINGW_FILE, read_mingw_notices(Path::new(&path))?))
}

fn read_mingw_notices(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| {
        format!(
            "cannot read the notices of MinGW's runtime in {}: set {MINGW_VARIABLE} to their file",
            path.display()
        )
    })
}

/// Returns the folder of the toolchain that builds for this machine.
pub(crate) fn usual_sysroot() -> Result<PathBuf> {
    Ok(cargo::read(Command::new("rustc").args(["--print", "sysroot"]))?.trim().into())
}

/// Returns the crates that are linked into `package`, except for the workspace's own.
fn linked_crates(package: &str, target: &str) -> Result<Vec<Package>> {
    let tree = format!(
        "tree --locked --package {package} --target {target} --edges normal,no-proc-macro --prefix none"
    );
    let tree = cargo::read(&mut cargo(&tree))?;
    // Each line begins with a name and a version, such as `anyhow v1.0.0`.
    let linked: BTreeSet<Vec<&str>> =
        tree.lines().map(|line| line.split(' ').take(2).collect()).collect();

    let mut known = Metadata::with_dependencies(target)?.packages;
    let mut crates = Vec::new();
    for name_and_version in linked {
        let place = known.iter().position(|candidate| {
            let version = format!("v{}", candidate.version);
            name_and_version == [&candidate.name, &version]
        });
        let place = place.with_context(|| format!("cargo says nothing of {name_and_version:?}"))?;
        crates.push(known.swap_remove(place));
    }
    // A source is a registry, and the workspace's own crates come from none.
    crates.retain(|one| one.source.is_some());
    Ok(crates)
}

/// Returns a list of `crates`, and then each licence text once, under the crates that use it.
fn text(crates: &[Package]) -> Result<String> {
    let mut list = String::new();
    let mut crates_by_text = BTreeMap::<String, Vec<&str>>::new();
    for package in crates {
        let Package { name, version, license, .. } = package;
        let licence = license.as_deref().with_context(|| format!("{name} names no licence"))?;
        list += &format!("{name} {version}: {licence}\n");

        let texts = texts_of(package, licence).with_context(|| format!("no notice for {name}"))?;
        for text in texts {
            crates_by_text.entry(text).or_default().push(name);
        }
    }

    let mut notices = format!("lovesweeper is built with Rust, and with these crates:\n\n{list}");
    notices += &section("Rust's standard library (std, core and alloc)", &standard_library()?);
    for (name, owners) in FONTS {
        if crates.iter().any(|package| package.name == name) {
            crates_by_text.entry(font(owners)?).or_default().push(name);
        }
    }
    for (text, names) in crates_by_text {
        notices += &section(&names.join(", "), &text);
    }
    Ok(notices)
}

fn section(title: &str, text: &str) -> String {
    format!("\n==== {title}\n\n{text}\n")
}

fn standard_library() -> Result<String> {
    let licence = standard_text(licence_named("MIT")?, "The Rust Project Developers");
    Ok(format!("{licence}\n\nThe notices of its parts are in {RUST_FILE}, beside this file."))
}

fn font(owners: &str) -> Result<String> {
    Ok(format!("The embedded font {owners}\n\n{}", licence_named("OFL-1.1")?.text().trim()))
}

fn licence_named(name: &str) -> Result<LicenseId> {
    spdx::license_id(name).with_context(|| format!("SPDX has no licence {name}"))
}

/// Returns a crate's own licence files, and the standard texts if it was published with too few.
fn texts_of(package: &Package, licence: &str) -> Result<Vec<String>> {
    let crate_folder = package.manifest_path.with_file_name("");
    let required = required_licences(licence)?;
    let mut texts = read_files(&crate_folder, &["LICENSE", "LICENCE", "COPYING"], licence)?;
    if texts.len() < required.len() {
        let owners = match &package.authors[..] {
            [] => format!("the authors of {}", package.name),
            authors => authors.join(", "),
        };
        texts.extend(required.into_iter().map(|licence| standard_text(licence, &owners)));
    }
    texts.extend(read_files(&crate_folder, &["COPYRIGHT", "NOTICE"], licence)?);
    Ok(texts)
}

/// Returns the fewest accepted licences that meet an expression such as
/// `(MIT OR Apache-2.0) AND Unicode-3.0`.
fn required_licences(expression: &str) -> Result<Vec<LicenseId>> {
    let accepted: Vec<Licensee> =
        ACCEPTED.iter().map(|name| Licensee::parse(name)).collect::<Result<_, _>>()?;
    let required = Expression::parse_mode(expression, ParseMode::LAX)?
        .minimized_requirements(&accepted)
        .map_err(|_| anyhow!("`{expression}` is not among the accepted licences"))?;
    Ok(required.iter().filter_map(|one| one.license.id()).collect())
}

/// Returns SPDX's text of a licence, with the `owners` in place of its placeholder for them.
fn standard_text(licence: LicenseId, owners: &str) -> String {
    let is_placeholder = |line: &str| line.starts_with("Copyright (c) <year>");
    let lines = Vec::from_iter(licence.text().lines().filter(|line| !is_placeholder(line)));
    format!("Copyright (c) {owners}\n\n{}", lines.join("\n").replace("\n\n\n", "\n\n").trim())
}

/// Reads the files whose names begin with one of `starts`. Where the crate gives a choice of
/// licences, the longer ones are left out.
fn read_files(folder: &Path, starts: &[&str], licence: &str) -> Result<Vec<String>> {
    let is_a_choice = licence.contains(" OR ") || licence.contains('/');
    let offers = |name| is_a_choice && folder.join(name).exists();
    let is_declined = |name: &str| {
        (name.contains("APACHE") && offers("LICENSE-MIT"))
            || (name.contains("GPL") && offers("LICENSE-APACHE"))
    };

    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        let is_wanted = starts.iter().any(|start| name.starts_with(start)) && !is_declined(&name);
        if is_wanted && entry.path().is_file() {
            texts.push(String::from_utf8_lossy(&fs::read(entry.path())?).trim().into());
        }
    }
    Ok(texts)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The notices for one crate, whose folder holds these files.
    fn notices_of(licence: Option<&str>, files: &[(&str, &str)]) -> Result<String> {
        let folder = tempfile::tempdir()?;
        for (name, text) in files {
            fs::write(folder.path().join(name), text)?;
        }
        text(&[Package {
            name: "bare".into(),
            version: "1.0.0".into(),
            license: licence.map(String::from),
            authors: vec!["Ada".into()],
            source: None,
            manifest_path: folder.path().join("Cargo.toml"),
            dependencies: Vec::new(),
        }])
    }

    #[test]
    fn a_crate_with_no_file_gets_the_standard_text_under_its_authors() {
        let notices = notices_of(Some("Apache-2.0/MIT"), &[]).unwrap();
        let expected = "==== bare\n\nCopyright (c) Ada\n\nMIT License\n\nPermission is hereby";
        assert!(notices.contains(expected), "{notices}");
    }

    #[test]
    fn a_crates_own_text_is_used_and_is_made_up_only_where_it_falls_short() {
        let file = [("LICENSE-MIT", "Its own words")];
        let notices = notices_of(Some("MIT"), &file).unwrap();
        assert!(notices.contains("Its own words") && !notices.contains("Ada"));

        let notices = notices_of(Some("MIT AND Unicode-3.0"), &file).unwrap();
        assert!(notices.contains("Its own words") && notices.contains("UNICODE LICENSE V3"));
    }

    #[test]
    fn a_crate_that_cannot_be_given_a_notice_fails_the_build() {
        for licence in [None, Some("Whatever-1.0"), Some("MIT AND GPL-3.0-only")] {
            let error = notices_of(licence, &[]).unwrap_err();
            assert!(error.to_string().contains("bare"), "{error}");
        }
        assert!(files("lovesweeper", "host-tuple", Path::new("no-toolchain")).is_err());
        assert!(read_mingw_notices(Path::new("no-mingw")).is_err());
    }

    #[test]
    fn the_program_has_a_notice_for_every_crate_for_its_fonts_and_for_rust() {
        // Cargo takes "host-tuple" to mean the target of this machine.
        let crates = linked_crates("lovesweeper", "host-tuple").unwrap();
        let notices = text(&crates).unwrap();
        let titles = notices.lines().filter_map(|line| line.strip_prefix("==== "));
        let named = BTreeSet::from_iter(titles.flat_map(|title| title.split(", ")));

        assert!(named.contains("fluent-langneg"));
        for package in &crates {
            assert!(named.contains(package.name.as_str()), "{}", package.name);
        }
        for words in
            ["The Rust Project Developers", "Noto Sans", "GNU Unifont", "OPEN FONT LICENSE"]
        {
            assert!(notices.contains(words), "{words}");
        }
    }
}
