//! Printing text that Excel can read, without upsetting the scripts that read it too.
//!
//! Excel takes a file for UTF-8 only if it begins with a byte-order mark, and a script takes that
//! mark for a part of the first column's name. So the mark is written only where Excel needs it.

use std::io::{self, Write};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Writes UTF-8 to stdout. The mark goes first only if the text has more than ASCII, and begins a file.
pub(super) fn print(text: &[u8]) -> io::Result<()> {
    let mut stdout = io::stdout();
    if !text.is_ascii() && is_empty_file(&stdout).unwrap_or(false) {
        stdout.write_all(BYTE_ORDER_MARK)?;
    }
    stdout.write_all(text)
}

#[cfg(unix)]
fn is_empty_file(stdout: &io::Stdout) -> io::Result<bool> {
    use std::{fs::File, os::fd::AsFd};

    let details = File::from(stdout.as_fd().try_clone_to_owned()?).metadata()?;
    Ok(details.is_file() && details.len() == 0)
}

/// On Windows, the standard library cannot tell a pipe from a file.
#[cfg(windows)]
fn is_empty_file(stdout: &io::Stdout) -> io::Result<bool> {
    use winapi_util::file;

    Ok(file::typ(stdout)?.is_disk() && file::information(stdout)?.file_size() == 0)
}
