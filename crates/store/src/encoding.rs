//! Undoes what an editor, a checkout or another system may have done to the store's files.

use std::borrow::Cow;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
/// Every title fits into this many bytes, even in UTF-16.
const TITLE_BYTES: usize = 64;

/// Returns whether a file begins with `title`, in any encoding that is read.
pub(crate) fn has_title(file: &[u8], title: &str) -> bool {
    as_written(&file[..file.len().min(TITLE_BYTES)]).starts_with(title.as_bytes())
}

/// Returns whether a file begins with one of the byte-order marks of UTF-16.
pub(crate) fn is_utf16(start: &[u8]) -> bool {
    start.starts_with(&[0xff, 0xfe]) || start.starts_with(&[0xfe, 0xff])
}

pub(crate) fn without_mark(line: &[u8]) -> &[u8] {
    line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line)
}

/// Returns a file as UTF-8, with no byte-order mark and no carriage returns. Any damage stays.
pub(crate) fn as_written(file: &[u8]) -> Cow<'_, [u8]> {
    let file = files::without_byte_order_mark(file);
    if !file.contains(&b'\n') {
        // Old Macs end their lines with a carriage return alone.
        file.iter().map(|&byte| if byte == b'\r' { b'\n' } else { byte }).collect()
    } else if file.contains(&b'\r') {
        file.iter().copied().filter(|&byte| byte != b'\r').collect()
    } else {
        file
    }
}
