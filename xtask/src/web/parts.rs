//! The steps of `cargo xtask web` that need large libraries, as a program of their own.

use std::{env, fs, io::Write, num::NonZero, path::Path, process::Command};

use anyhow::{Result, bail, ensure};
use flate2::{Compression, write::GzEncoder};
use wasm_bindgen_cli_support::Bindgen;

/// Writes `game.js` and `game.wasm.gz`. Given Binaryen's `wasm-opt`, it takes the time to make them small.
fn main() -> Result<()> {
    let arguments = Vec::from_iter(env::args_os().skip(1));
    let (wasm, folder, wasm_opt) = match &arguments[..] {
        [wasm, folder] => (wasm, folder, None),
        [wasm, folder, wasm_opt] => (wasm, folder, Some(Path::new(wasm_opt))),
        _ => bail!("usage: web-parts WASM FOLDER [WASM_OPT]"),
    };
    let folder = Path::new(folder);

    // A worker that is made from a Blob cannot be a module everywhere.
    Bindgen::new()
        .input_path(wasm)
        .out_name("game")
        .no_modules(true)?
        .demangle(false)
        .remove_name_section(wasm_opt.is_none())
        .remove_producers_section(true)
        .generate(folder)?;

    let module = folder.join("game_bg.wasm");
    let gzipped = match wasm_opt {
        Some(wasm_opt) => gzip_tightly(&reordered(wasm_opt, &module)?)?,
        None => gzip_quickly(&fs::read(module)?)?,
    };
    Ok(fs::write(folder.join("game.wasm.gz"), gzipped)?)
}

/// Returns the module with its functions sorted by name, and then without their names. That puts the
/// copies of a generic function side by side, where gzip finds what they share.
fn reordered(wasm_opt: &Path, module: &Path) -> Result<Vec<u8>> {
    let sorted = module.with_file_name("sorted.wasm");
    let mut command = Command::new(wasm_opt);
    command.arg(module).args(["--reorder-functions-by-name", "--strip-debug", "-o"]).arg(&sorted);
    ensure!(command.status()?.success(), "wasm-opt failed");
    Ok(fs::read(sorted)?)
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
