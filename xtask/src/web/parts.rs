//! The steps of `cargo xtask web` that need large libraries, as a program of their own.

use std::{env, fs, io::Write, num::NonZero, path::Path};

use anyhow::{Result, bail};
use flate2::{Compression, write::GzEncoder};
use wasm_bindgen_cli_support::Bindgen;

/// Writes `game.js` and `game.wasm.gz`.
fn main() -> Result<()> {
    let arguments = Vec::from_iter(env::args_os().skip(1));
    let [aim, wasm, folder] = &arguments[..] else {
        bail!("usage: web-parts small|quick WASM FOLDER")
    };
    let folder = Path::new(folder);

    // A worker that is made from a Blob cannot be a module everywhere.
    Bindgen::new()
        .input_path(wasm)
        .out_name("game")
        .no_modules(true)?
        .demangle(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;

    let module = fs::read(folder.join("game_bg.wasm"))?;
    let gzipped = if aim == "small" { gzip_tightly(&module)? } else { gzip_quickly(&module)? };
    Ok(fs::write(folder.join("game.wasm.gz"), gzipped)?)
}

/// Zopfli is slower than the usual gzip, and its output is a twentieth smaller.
fn gzip_tightly(bytes: &[u8]) -> Result<Vec<u8>> {
    let iteration_count = NonZero::new(6).expect("it is not 0");
    let options = zopfli::Options { iteration_count, ..Default::default() };
    let mut gzipped = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut gzipped)?;
    Ok(gzipped)
}

fn gzip_quickly(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
