//! Makes the parts of the browser's app that need large libraries: the bindings, and the icons.

mod icons;

use std::{env, fs, path::PathBuf};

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
    icons::draw(folder)
}
