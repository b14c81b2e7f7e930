//! The store's files as they come back from an editor, a checkout or another system.

use std::borrow::Cow;

const MARK: &[u8] = "\u{feff}".as_bytes();

/// Whether a file begins with one of the byte-order marks of UTF-16.
pub(crate) fn is_utf16(start: &[u8]) -> bool {
    start.starts_with(&[0xff, 0xfe]) || start.starts_with(&[0xfe, 0xff])
}

pub(crate) fn without_mark(line: &[u8]) -> &[u8] {
    line.strip_prefix(MARK).unwrap_or(line)
}

/// UTF-8, with no byte-order mark and no carriage returns. Damage stays where it is.
pub(crate) fn as_written(file: &[u8]) -> Cow<'_, [u8]> {
    let file = files::without_byte_order_mark(file);
    if !file.contains(&b'\n') {
        // Old Macs end their lines so.
        file.iter().map(|&byte| if byte == b'\r' { b'\n' } else { byte }).collect()
    } else if file.contains(&b'\r') {
        file.iter().copied().filter(|&byte| byte != b'\r').collect()
    } else {
        file
    }
}
