//! Joins the files of each folder in `messages/` into one catalogue, so that none has to be listed.

#![allow(clippy::disallowed_methods, reason = "a build script has no host to ask")]

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=messages");
    let output = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    for language in fs::read_dir("messages")? {
        let language = language?;
        if !language.path().is_dir() {
            continue;
        }
        let mut topics = Vec::new();
        for entry in fs::read_dir(language.path())? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == "ftl") {
                topics.push(fs::read_to_string(path)?);
            }
        }
        // A folder lists its files in any order, and the same sources should give the same program.
        topics.sort();
        fs::write(output.join(language.file_name()), topics.join("\n"))?;
    }
    Ok(())
}
