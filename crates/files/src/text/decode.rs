//! Turns bytes into text, and back in the same encoding. No encoding is ever guessed.

use std::{borrow::Cow, io::Read, ops::Range};

use encoding_rs::{DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::FormProblem;

/// The offline app is only ever handed text, and stores that as UTF-8. It is built without the
/// decoders of other encodings, whose tables would be a tenth of its size.
const HAS_DECODERS: bool = !cfg!(target_family = "wasm");

/// Reads all of `source`, but gives up as soon as it proves longer than `limit` bytes.
pub fn read_bytes(source: impl Read, limit: usize) -> Result<Vec<u8>, FormProblem> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        Err(FormProblem::TooLarge { mebibytes: limit >> 20 })
    } else {
        Ok(bytes)
    }
}

/// Turns a file that has a byte-order mark into plain UTF-8, and leaves any other as it is. This
/// is for formats whose readers deal with bad bytes themselves.
pub fn without_byte_order_mark(file: &[u8]) -> Cow<'_, [u8]> {
    match Encoding::for_bom(file) {
        None => file.into(),
        Some((encoding, mark_length)) if encoding == UTF_8 => file[mark_length..].into(),
        Some((encoding, mark_length)) => {
            decode_lossily(encoding, &file[mark_length..]).into_owned().into_bytes().into()
        }
    }
}

/// Reads `bytes` in `encoding`, with a replacement character for each that makes no sense there.
pub fn decode_lossily<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Cow<'a, str> {
    if HAS_DECODERS {
        encoding.decode_without_bom_handling(bytes).0
    } else {
        String::from_utf8_lossy(bytes)
    }
}

/// Returns as much of the start of `bytes` as makes sense in `encoding`, and whether that is all.
fn decode_start(encoding: &'static Encoding, bytes: &[u8]) -> (String, bool) {
    if !HAS_DECODERS {
        let start = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        return (start.trim_start_matches('\u{feff}').into(), start.len() == bytes.len());
    }
    let mut decoder = encoding.new_decoder();
    let longest = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut string = String::with_capacity(longest.unwrap_or_default());
    let (result, _) = decoder.decode_to_string_without_replacement(bytes, &mut string, true);
    (string, result == DecoderResult::InputEmpty)
}

/// A file's text, which remembers its byte-order mark.
#[derive(Clone, Debug)]
pub struct Text {
    string: String,
    /// The encoding that the mark named, if the file had one.
    mark: Option<&'static Encoding>,
}

impl Text {
    /// Reads UTF-8, or UTF-16 that has a byte-order mark.
    pub fn decode(bytes: Vec<u8>) -> Result<Self, FormProblem> {
        Self::decode_as(UTF_8, &bytes)
    }

    /// Reads `bytes` in `encoding`, unless a byte-order mark names another.
    pub fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> Result<Self, FormProblem> {
        let (string, is_whole) = decode_start(encoding, bytes);

        // A zero byte is valid UTF-8, but no text has one, except as padding at its end.
        if let Some(zero) = string.trim_end_matches('\0').find('\0') {
            return Err(bad_line_after(&string[..zero]));
        }
        if !is_whole {
            return Err(bad_line_after(&string));
        }
        Ok(Self { string, mark: Encoding::for_bom(bytes).map(|(encoding, _)| encoding) })
    }

    /// Returns the text without any byte-order mark. Line endings are as they were.
    pub fn as_str(&self) -> &str {
        &self.string
    }

    /// Returns the file's bytes, with ranges of [`Text::as_str`] replaced and every other byte as
    /// it was. The ranges must ascend, and must not overlap.
    pub fn with_edits(&self, edits: &[(Range<usize>, String)]) -> Vec<u8> {
        let mut edited = self.string.clone();
        for (range, text) in edits.iter().rev() {
            edited.replace_range(range.clone(), text);
        }

        let Some(encoding) = self.mark else { return edited.into_bytes() };
        edited.insert(0, '\u{feff}');
        // encoding_rs reads UTF-16, but does not write it.
        if encoding == UTF_16LE {
            edited.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if encoding == UTF_16BE {
            edited.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            edited.into_bytes()
        }
    }
}

/// Returns the problem of a file that could be read no further than `readable`.
fn bad_line_after(readable: &str) -> FormProblem {
    FormProblem::Encoding { line: super::error::line_after(readable) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn anything_but_unicode_is_refused_at_its_first_bad_line() {
        for (bytes, line) in [
            (&b"one\nD\xe9butant\n\xff"[..], 2),
            (b"one\r\ntwo\r\n\xf6\xce", 3),
            (b"one\rtwo\r\xc3\xca\xb1\xde", 3),
            (b"a true \xef\xbf\xbd\nand a cut \xe9\x9d", 2),
            (b"\xef\xbb\xbfone\n\xe9", 2),
            (b"\xff\xfea\0\n\0\x00\xd8b\0", 2),
            (b"a\0\n\0b\0", 1),
        ] {
            let problem = Text::decode(bytes.to_vec()).unwrap_err();
            assert_eq!(problem, FormProblem::Encoding { line }, "{}", bytes.escape_ascii());
        }
    }
}
