//! The app for browsers: one HTML file that works alone, and what lets a phone install it.

mod bundle;
mod comments;
mod document;
mod module;
mod statement;

use std::{collections::BTreeMap, fs, io::Write, path::Path};

use anyhow::{Context, Result, ensure};
use document::Inlined;
use flate2::{Compression, write::GzEncoder};
pub(crate) use module::{Build, Module};
use sha2::{Digest, Sha256};

use crate::{node::Node, notices};

pub(crate) const FOLDER: &str = "dist/web";
const PAGE: &str = "crates/frontend-web/page";
const APP: &str = "crates/web-app/page";
const MESSAGES: &str = "crates/midend/messages";
const ICONS: [&str; 4] =
    ["icon-192.png", "icon-512.png", "icon-maskable.png", "apple-touch-icon.png"];
/// For all of the app's files, each gzipped as a host would send it.
const MOST_KILOBYTES: usize = 1200;

/// One of the app's files.
pub(crate) struct Asset {
    pub(crate) name: &'static str,
    pub(crate) bytes: Vec<u8>,
}

pub(crate) fn run(and_test: bool) -> Result<()> {
    let assets = assemble(&Module::compile(Build::Shipped)?)?;
    write(&assets, Path::new(FOLDER))?;
    let mut gzipped = 0;
    for asset in &assets {
        gzipped += gzip(&asset.bytes)?.len();
    }
    let kilobytes = gzipped.div_ceil(1000);
    eprintln!("Wrote {FOLDER}, which is {kilobytes} kB gzipped");

    if and_test {
        ensure!(kilobytes < MOST_KILOBYTES, "it must be under {MOST_KILOBYTES} kB");
        if let Some(node) = Node::prepare()? {
            node.test_shipped_app(Path::new(FOLDER))?;
        }
    }
    Ok(())
}

/// Replaces whatever the folder held.
pub(crate) fn write(assets: &[Asset], folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir_all(folder)?;
    for Asset { name, bytes } in assets {
        fs::write(folder.join(name), bytes)?;
    }
    Ok(())
}

/// The app, and the licences that must go wherever it does.
pub(crate) fn assemble(module: &Module) -> Result<Vec<Asset>> {
    let bound = module.bind()?;
    let (page, app) = (Path::new(PAGE), Path::new(APP));
    let inlined = Inlined {
        script: bundle::of(&app.join("main.js"), &read_code)?,
        worker: read_code(&bound.script)? + &bundle::of(&app.join("worker/main.js"), &read_code)?,
        // A server's gzip wins back what base64 costs, but could not see through it.
        gzipped_wasm: bound.gzipped_wasm,
        icon: read(Path::new("xtask/assets/lovesweeper.svg"))?,
        cannot_start: in_each_language("page-cannot-start")?,
    };
    let html = read(&page.join("index.html"))?;
    let html = document::alone(&html, &inlined, &|name| read_code(&page.join(name)))?;

    let mut assets = vec![
        Asset { name: "index.html", bytes: html.into() },
        Asset { name: "manifest.json", bytes: read(&app.join("manifest.json"))?.into() },
    ];
    for name in ICONS {
        assets.push(Asset { name, bytes: fs::read(app.join("icons").join(name))? });
    }
    assets.push(Asset { name: "LICENSE.txt", bytes: fs::read("LICENSE")? });
    for (name, bytes) in notices::files(module::PACKAGE, module::TARGET, &module.sysroot)? {
        assets.push(Asset { name, bytes });
    }
    let script = service_worker(&read(&app.join("service/worker.js"))?, &assets)?;
    assets.push(Asset { name: "service-worker.js", bytes: script.into() });
    Ok(assets)
}

/// A message of one line and no blanks, by the tag of each language.
fn in_each_language(key: &str) -> Result<Vec<(String, String)>> {
    let mut sentences = Vec::new();
    for tag in crate::messages::languages(Path::new(""))? {
        let catalogue = read(&Path::new(MESSAGES).join(&tag).join("browser.ftl"))?;
        let sentence =
            catalogue.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(" = "));
        let sentence = sentence.with_context(|| format!("no message {key} in {tag}"))?;
        sentences.push((tag, sentence.into()));
    }
    Ok(sentences)
}

/// A browser looks for an update by comparing this script, so it changes whenever an asset does.
fn service_worker(source: &str, assets: &[Asset]) -> Result<String> {
    let mut digest = Sha256::new();
    for asset in assets {
        digest.update(&asset.bytes);
    }
    let hashes = assets.iter().map(|asset| (asset.name, document::integrity(&asset.bytes)));
    let release = serde_json::json!({
        "version": data_encoding::HEXLOWER.encode(&digest.finalize()[..8]),
        "files": BTreeMap::from_iter(hashes),
    });
    Ok(format!("const RELEASE = {};\n\n{source}", serde_json::to_string(&release)?))
}

/// With the line ends that a browser will have made of it when it checks its hash.
fn read(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    Ok(text.replace("\r\n", "\n"))
}

fn read_code(path: &Path) -> Result<String> {
    Ok(comments::without(&read(path)?))
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
