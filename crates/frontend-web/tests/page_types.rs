//! Writes the types that `page/protocol.d.ts` hands to the page. `cargo xtask page` runs this
//! before tsc.
//!
//! This program is a test target so that it shares the tests' build.
//! Its output stays out of `page/`, where any change has the game built again.

use std::{fs, io};

/// Cargo runs a test in the folder of its crate, so this path starts there.
const PATH: &str = "generated/protocol.d.ts";

fn main() -> io::Result<()> {
    let notice = "// tests/page_types.rs wrote this file from the types in src/bridge.\n";
    let declarations = lovesweeper_frontend_web::typescript_declarations();
    let text = format!("{notice}{declarations}");

    // CI runs the tests beside tsc, which must not find the file half written.
    if fs::read_to_string(PATH).is_ok_and(|written| written == text) {
        return Ok(());
    }
    fs::create_dir_all("generated")?;
    fs::write(PATH, text)
}
