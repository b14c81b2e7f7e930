//! The store's files as they come back from an editor, a checkout or another system.

use std::borrow::Cow;

const MARK: &[u8] = "\u{feff}".as_bytes();

pub(crate) fn is_utf16(start: &[u8]) -> bool {
    unit_reader(start).is_some()
}

/// Every file starts with an ASCII title, which gives UTF-16 away even without a byte-order mark.
fn unit_reader(start: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    match start {
        [0xff, 0xfe, ..] | [b'l', 0, b'o', 0, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, b'l', 0, b'o', ..] => Some(u16::from_be_bytes),
        _ => None,
    }
}

pub(crate) fn without_mark(line: &[u8]) -> &[u8] {
    line.strip_prefix(MARK).unwrap_or(line)
}

/// UTF-8, with no byte-order mark and no carriage returns. Damage stays where it is.
pub(crate) fn as_written(file: &[u8]) -> Cow<'_, [u8]> {
    if let Some(read_unit) = unit_reader(file) {
        let units = Vec::from_iter(file.as_chunks().0.iter().copied().map(read_unit));
        let text = String::from_utf16_lossy(&units).replace('\r', "");
        return without_mark(text.as_bytes()).to_vec().into();
    }
    let file = without_mark(file);
    if !file.contains(&b'\n') {
        // Old Macs end their lines so.
        file.iter().map(|&byte| if byte == b'\r' { b'\n' } else { byte }).collect()
    } else if file.contains(&b'\r') {
        file.iter().copied().filter(|&byte| byte != b'\r').collect()
    } else {
        file.into()
    }
}
