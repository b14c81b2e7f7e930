//! Makes the parts of the browser's app that need large libraries: the packed module, its
//! bindings, and the icons.

mod icons;

use std::{env, fs, num::NonZero, path::PathBuf};

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments = Vec::from_iter(env::args_os().skip(1).map(PathBuf::from));
    let [wasm, folder] = &arguments[..] else { bail!("usage: web-parts WASM FOLDER") };
    fs::create_dir_all(folder)?;
    // A worker that is made from a Blob cannot be a module everywhere.
    Bindgen::new()
        .input_path(wasm)
        .out_name("game")
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    let module = fs::read(folder.join("game_bg.wasm"))?;
    fs::write(folder.join("game.wasm.gz"), gzip(&module)?)?;
    icons::draw(folder)
}

/// Slower than the usual way, and a twentieth smaller.
fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let iteration_count = NonZero::new(3).expect("it is not 0");
    let options = zopfli::Options { iteration_count, ..Default::default() };
    let mut gzipped = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut gzipped)?;
    Ok(gzipped)
}
