//! The page's files, which are part of the program. No request can reach the disk.

use super::net::File;

/// Each file of `page/` by its path, as `build.rs` found them.
const PAGE: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/page.rs"));

/// Returns the file at `path`, which is relative to the page.
pub(super) fn find(path: &str) -> Option<File> {
    let path = if path.is_empty() { "index.html" } else { path };
    let &(name, bytes) = PAGE.iter().find(|(name, _)| *name == path)?;
    Some(File { media_type: media_type(name), bytes })
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    }
}
