//! The app for browsers: one HTML file that works alone, and what lets a phone install it.

mod document;
mod esbuild;
mod module;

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
/// The limit for all of the app's files together, each gzipped as a host would send it.
const MOST_KILOBYTES: usize = 1200;

/// One of the app's files.
pub(crate) struct Asset {
    pub(crate) name: &'static str,
    pub(crate) bytes: Vec<u8>,
}

pub(crate) fn run(and_test: bool) -> Result<()> {
    let node = Node::prepare()?.context("bundling the app needs Node")?;
    let assets = assemble(&Module::compile(Build::Shipped)?, &node)?;
    write(&assets, Path::new(FOLDER))?;
    let mut gzipped = 0;
    for asset in &assets {
        gzipped += gzip(&asset.bytes)?.len();
    }
    let kilobytes = gzipped.div_ceil(1000);
    eprintln!("Wrote {FOLDER}, which is {kilobytes} kB gzipped");

    if and_test {
        ensure!(kilobytes < MOST_KILOBYTES, "the app must be under {MOST_KILOBYTES} kB");
        node.test_shipped_app(Path::new(FOLDER))?;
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

/// Returns the app's files, with the licences that must go wherever it does.
pub(crate) fn assemble(module: &Module, node: &Node) -> Result<Vec<Asset>> {
    let bound = module.bind(node)?;
    let page = Path::new(PAGE);
    let app = Path::new(APP);

    // The worker finds the module's bindings under a global name, so they come first.
    let bindings = esbuild::minify(node, &bound.script)?;
    let worker = esbuild::bundle_as_script(node, &app.join("worker/main.js"))?;
    let inlined = Inlined {
        script: esbuild::bundle_as_module(node, &app.join("main.js"))?,
        worker: bindings + &worker,
        // A server's gzip wins back what base64 costs, but could not see through it.
        gzipped_wasm: bound.gzipped_wasm,
        icon: read(Path::new("xtask/assets/lovesweeper.svg"))?,
        cannot_start: in_each_language("page-cannot-start")?,
    };
    let html = read(&page.join("index.html"))?;
    let html =
        document::self_contained(&html, &inlined, &|name| esbuild::minify(node, &page.join(name)))?;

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
    let script =
        service_worker(&esbuild::bundle_as_script(node, &app.join("service/worker.js"))?, &assets)?;
    assets.push(Asset { name: "service-worker.js", bytes: script.into() });
    Ok(assets)
}

/// Returns each language's tag, and its text of a message that has one line and no blanks.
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

/// Reads a text file with Unix line ends, so that a checkout on Windows builds the same app.
fn read(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    Ok(text.replace("\r\n", "\n"))
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
