//! The licences of everything that is linked into a program.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result};

use crate::cargo::{self, Metadata, cargo};

pub(crate) const FILE: &str = "THIRD-PARTY-NOTICES.txt";

const FONTS: &str = "\
The window embeds two fonts, both under the SIL Open Font License 1.1, whose text follows.

Noto Sans: copyright Google Inc.
GNU Unifont's glyphs: copyright Roman Czyborra, Paul Hardy, Qianqian Fang and the other
contributors to Unifont.
";

pub(crate) fn text(package: &str, target: &str) -> Result<String> {
    let tree = format!(
        "tree --locked --package {package} --target {target} --edges normal,no-proc-macro --prefix none"
    );
    let linked = cargo::read(&mut cargo(&tree))?;
    let packages = Metadata::with_dependencies(target)?.packages;
    let is_linked = |name: &str, version: &str| {
        linked.lines().any(|line| line.split(' ').take(2).eq([name, &format!("v{version}")]))
    };
    let (mut list, mut texts) = (String::new(), BTreeMap::<String, Vec<&str>>::new());
    for package in packages
        .iter()
        .filter(|package| package.source.is_some() && is_linked(&package.name, &package.version))
    {
        let licence = package
            .license
            .as_deref()
            .with_context(|| format!("{} names no licence", package.name))?;
        list += &format!("{} {}: {licence}\n", package.name, package.version);
        for text in licence_files(&package.manifest_path.with_file_name(""), licence)? {
            texts.entry(text).or_default().push(&package.name);
        }
    }
    let mut notices = format!("lovesweeper is built with these crates:\n\n{list}");
    if is_linked("lovesweeper-frontend-pixel", env!("CARGO_PKG_VERSION")) {
        let fonts = packages.iter().find(|package| package.name == "notosans");
        let manifest = &fonts.context("the fonts have moved")?.manifest_path;
        let licence = fs::read_to_string(manifest.with_file_name("fonts/LICENSE_OFL.txt"))?;
        notices += &format!("\n==== Fonts\n\n{FONTS}\n{licence}");
    }
    for (text, crates) in texts {
        notices += &format!("\n==== {}\n\n{text}\n", crates.join(", "));
    }
    Ok(notices)
}

/// Where there is a choice of licences, the long ones are left out.
fn licence_files(folder: &Path, licence: &str) -> Result<Vec<String>> {
    let is_a_choice = licence.contains(" OR ") || licence.contains('/');
    let offers = |name| is_a_choice && folder.join(name).exists();
    let is_declined = |name: &str| {
        (name.contains("APACHE") && offers("LICENSE-MIT"))
            || (name.contains("GPL") && offers("LICENSE-APACHE"))
    };
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let (path, name) = entry
            .map(|entry| (entry.path(), entry.file_name().to_string_lossy().to_uppercase()))?;
        if path.is_file()
            && !is_declined(&name)
            && ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"]
                .iter()
                .any(|start| name.starts_with(start))
        {
            texts.push(String::from_utf8_lossy(&fs::read(path)?).trim().into());
        }
    }
    Ok(texts)
}
