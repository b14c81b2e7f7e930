//! The app for browsers: one HTML file that works alone, and what lets a phone install it.

mod bundle;
mod document;
mod statement;

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use document::Inlined;
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};

use crate::{
    cargo::{self, cargo},
    cross::Cross,
};

const TARGET: &str = "wasm32-unknown-unknown";
pub(crate) const FOLDER: &str = "dist/web";
const PAGE: &str = "crates/frontend-web/page";
const APP: &str = "crates/web-app/page";
const ICONS: [&str; 4] =
    ["icon-192.png", "icon-512.png", "icon-maskable.png", "apple-touch-icon.png"];

/// One of the app's files.
struct Asset {
    name: &'static str,
    bytes: Vec<u8>,
}

pub(crate) fn run() -> Result<()> {
    let assets = assemble(&build_parts()?)?;
    if Path::new(FOLDER).exists() {
        fs::remove_dir_all(FOLDER)?;
    }
    fs::create_dir_all(FOLDER)?;
    let mut gzipped = 0;
    for Asset { name, bytes } in assets {
        gzipped += gzip(&bytes)?.len();
        fs::write(Path::new(FOLDER).join(name), bytes)?;
    }
    eprintln!("Wrote {FOLDER}, which is {} kB gzipped", gzipped.div_ceil(1000));
    Ok(())
}

/// Gives the folder that holds the WebAssembly, its bindings and the icons.
fn build_parts() -> Result<PathBuf> {
    let cross = Cross::to(TARGET)?;
    cargo::run(&mut cross.cargo("build --profile web --package lovesweeper-web-app")?)?;
    let output = cross.output("web");
    let folder = output.join("parts");
    let mut make = cargo("run --locked --package xtask --bin web-parts --features web --");
    cargo::run(make.arg(output.join("lovesweeper_web_app.wasm")).arg(&folder))?;
    Ok(folder)
}

fn assemble(parts: &Path) -> Result<Vec<Asset>> {
    let (page, app) = (Path::new(PAGE), Path::new(APP));
    let inlined = Inlined {
        script: bundle::of(&app.join("main.js"), &read)?,
        worker: read(&parts.join("game.js"))? + &bundle::of(&app.join("worker/main.js"), &read)?,
        // A server's gzip wins back what base64 costs, but could not see through it.
        gzipped_wasm: fs::read(parts.join("game.wasm.gz"))?,
        icon: read(Path::new("xtask/assets/lovesweeper.svg"))?,
    };
    let html = read(&page.join("index.html"))?;
    let html = document::alone(&html, &inlined, &|name| read(&page.join(name)))?;

    let mut assets = vec![
        Asset { name: "index.html", bytes: html.into() },
        Asset { name: "manifest.json", bytes: read(&app.join("manifest.json"))?.into() },
    ];
    for name in ICONS {
        assets.push(Asset { name, bytes: fs::read(parts.join(name))? });
    }
    let script = service_worker(&read(&app.join("service/worker.js"))?, &assets)?;
    assets.push(Asset { name: "service-worker.js", bytes: script.into() });
    Ok(assets)
}

/// A browser looks for an update by comparing this script, so it changes whenever an asset does.
fn service_worker(source: &str, assets: &[Asset]) -> Result<String> {
    let mut digest = Sha256::new();
    for asset in assets {
        digest.update(&asset.bytes);
    }
    let release = serde_json::json!({
        "version": data_encoding::HEXLOWER.encode(&digest.finalize()[..8]),
        "files": Vec::from_iter(assets.iter().map(|asset| asset.name)),
    });
    Ok(format!("const RELEASE = {};\n\n{source}", serde_json::to_string(&release)?))
}

/// With the line ends that a browser will have made of it when it checks its hash.
fn read(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    Ok(text.replace("\r\n", "\n"))
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
