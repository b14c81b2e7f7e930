//! Decodes players' names, which most formats keep in whatever code page the recording machine had.

use encoding_rs::{GB18030, UTF_8, WINDOWS_1252};

/// A name is cut to this many characters.
const LONGEST: usize = 100;

pub(super) fn decode(bytes: &[u8]) -> String {
    let bytes = &bytes[..bytes.len().min(4 * LONGEST)];
    let encoding = match str::from_utf8(bytes) {
        Ok(_) => UTF_8,
        Err(_) if looks_chinese(bytes) => GB18030,
        Err(_) => WINDOWS_1252,
    };
    files::printable(&files::decode_lossily(encoding, bytes), LONGEST)
}

/// A Chinese character is a pair of bytes beyond ASCII. A Western accent is a single byte, and two
/// accents come together only inside a word.
fn looks_chinese(bytes: &[u8]) -> bool {
    let is_two_accents = |run: &[u8]| {
        matches!(run, [b'A'..=b'Z' | b'a'..=b'z', 0xC0..=0xFF, 0xC0..=0xFF, b'a'..=b'z'])
    };
    bytes.split(u8::is_ascii).all(|run| run.len().is_multiple_of(2))
        && !bytes.windows(4).any(is_two_accents)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_in_their_own_code_page() {
        for name in ["王嘉宁", "Wang 王", "李喆", "Zhang张三"] {
            assert_eq!(decode(&GB18030.encode(name).0), name);
            assert_eq!(decode(name.as_bytes()), name);
        }
        for name in ["Jérôme", "Müller", "Murañski", "Conceição", "René", "Åsa Öberg"] {
            assert_eq!(decode(&WINDOWS_1252.encode(name).0), name);
        }
    }

    #[test]
    fn control_characters_are_removed() {
        assert_eq!(decode(b" A\x1b[2Jda\r\n\0"), "A[2Jda");
    }
}
