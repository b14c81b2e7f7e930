//! Players' names, which most formats keep in whatever code page the recording machine had.

use textfile::CodePage;

const LONGEST: usize = 100;

pub(super) fn decode(bytes: &[u8]) -> String {
    let bytes = &bytes[..bytes.len().min(4 * LONGEST)];
    let chinese = || CodePage::Gb18030.decode(bytes);
    let text = (str::from_utf8(bytes).ok().map(Into::into))
        .or_else(|| chinese().filter(|_| !looks_western(bytes)))
        .or_else(|| CodePage::Windows1252.decode(bytes));
    textfile::printable(&text.unwrap_or_default(), LONGEST)
}

/// An accented letter and the plain one after it often make a rare Chinese character. But common
/// Chinese characters are two high bytes each, and do not sit inside a Latin word.
fn looks_western(bytes: &[u8]) -> bool {
    let is_letter =
        |&byte: &u8| byte.is_ascii() || byte >= 0xC0 || b"\x8a\x8c\x8e\x9a\x9c\x9e".contains(&byte);
    let runs: Vec<&[u8]> = bytes.chunk_by(|a, b| a.is_ascii() == b.is_ascii()).collect();
    let is_accent = |(at, run): (usize, &&[u8])| {
        let before = runs[..at].last().and_then(|run| run.last());
        let after = runs.get(at + 1).and_then(|run| run.first());
        let inside_word = before.is_some_and(u8::is_ascii_alphabetic)
            && after.is_some_and(u8::is_ascii_lowercase);
        run.is_ascii() || run.len() == 1 || (run.len() == 2 && inside_word)
    };
    bytes.iter().all(is_letter) && runs.iter().enumerate().all(is_accent)
}

#[cfg(test)]
mod tests {
    use encoding_rs::{GB18030, WINDOWS_1252};

    use super::*;

    #[test]
    fn names_are_read_in_their_own_code_page() {
        for name in ["王嘉宁", "Wang 王", "李喆", "Zhang张三"] {
            assert_eq!(decode(&GB18030.encode(name).0), name);
            assert_eq!(decode(name.as_bytes()), name);
        }
        for name in ["Jérôme", "Müller", "Conceição", "René", "Åsa Öberg"] {
            assert_eq!(decode(&WINDOWS_1252.encode(name).0), name);
        }
    }

    #[test]
    fn control_characters_are_removed() {
        assert_eq!(decode(b" A\x1b[2Jda\r\n\0"), "A[2Jda");
    }
}
