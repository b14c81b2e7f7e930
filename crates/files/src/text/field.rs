//! Finding `field: value` around a place in tidied text, which need not be valid RON.

use std::ops::Range;

/// How many bytes are searched each way. No value that is worth explaining is longer, and this
/// bounds the work on a hostile file.
const REACH: usize = 400;

/// Where the two halves of a `field: value` are.
pub(crate) struct Field {
    pub(crate) name: Range<usize>,
    pub(crate) value: Range<usize>,
}

/// Returns the bytes of `tidied`, with whatever is inside quotes turned into `x`.
pub(crate) fn without_texts(tidied: &str) -> Vec<u8> {
    let mut bytes = tidied.as_bytes().to_vec();
    let mut is_inside = false;
    let mut is_escaped = false;
    for byte in &mut bytes {
        if *byte == b'"' && !is_escaped {
            is_inside = !is_inside;
        } else if is_inside {
            is_escaped = *byte == b'\\' && !is_escaped;
            *byte = b'x';
        }
    }
    bytes
}

/// Returns the field that `at` is in, if its value has no brackets. `bytes` must come from
/// [`without_texts`].
pub(crate) fn field_at(bytes: &[u8], at: usize) -> Option<Field> {
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    let is_boundary = |&at: &usize| match bytes[at] {
        // The comma of `18,5` or `1,000` belongs to the number.
        b',' => !(at > 0 && is_digit(at - 1) && is_digit(at + 1)),
        other => b"()[]{}".contains(&other),
    };
    let start = (at.saturating_sub(REACH)..at.min(bytes.len())).rfind(is_boundary)? + 1;
    let end = (at..bytes.len().min(at + REACH)).find(is_boundary)?;
    if b"([{".contains(&bytes[end]) {
        return None;
    }

    let mut colons = (start..end).filter(|&at| bytes[at] == b':');
    let (Some(colon), None) = (colons.next(), colons.next()) else { return None };
    let trimmed = |range: Range<usize>| {
        let first = range.end - bytes[range.clone()].trim_ascii_start().len();
        first..first + bytes[range].trim_ascii().len()
    };
    let name = trimmed(start..colon);
    let is_a_word = bytes[name.clone()].iter().all(|&b| b.is_ascii_alphanumeric() || b == b'_');
    (is_a_word && !name.is_empty()).then(|| Field { name, value: trimmed(colon + 1..end) })
}
