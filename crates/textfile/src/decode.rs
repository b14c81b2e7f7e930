//! From bytes to text, and back in the same encoding.

use std::{fs::File, io::Read, path::Path};

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE};

use crate::FormProblem;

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

/// A file's text, which remembers how it was encoded.
#[derive(Clone, Debug)]
pub struct Text {
    string: String,
    bytes: Vec<u8>,
    encoding: &'static Encoding,
    mark_length: usize,
}

impl Text {
    /// Reads and [decodes](Text::decode) a file of at most `limit` bytes.
    pub fn read(path: &Path, limit: usize) -> Result<Self, FormProblem> {
        Self::decode(read_bytes(File::open(path)?, limit)?)
    }

    /// Takes UTF-8, UTF-16 or GB18030, with or without a byte-order mark.
    pub fn decode(bytes: Vec<u8>) -> Result<Self, FormProblem> {
        let (encoding, mark_length) = Encoding::for_bom(&bytes).unwrap_or(match bytes[..] {
            [1..=255, 0, ..] => (UTF_16LE, 0),
            [0, 1..=255, ..] => (UTF_16BE, 0),
            _ if str::from_utf8(&bytes).is_ok() => (UTF_8, 0),
            _ => (GB18030, 0),
        });
        let (string, is_malformed) = encoding.decode_without_bom_handling(&bytes[mark_length..]);
        if is_malformed {
            let readable = string.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
            return Err(FormProblem::Encoding { line: readable.matches('\n').count() + 1 });
        }
        Ok(Self { string: string.into_owned(), bytes, encoding, mark_length })
    }

    /// The text without any byte-order mark. Line endings are as they were.
    pub fn as_str(&self) -> &str {
        &self.string
    }

    /// Whether it was not Unicode, and so was taken for GB18030.
    pub fn is_guessed(&self) -> bool {
        self.encoding == GB18030
    }

    /// The file's bytes with text put in at ascending offsets of [`Text::as_str`], and every
    /// other byte as it was.
    pub fn with_insertions(&self, insertions: &[(usize, &str)]) -> Vec<u8> {
        let mut bytes = self.bytes.clone();
        for &(offset, text) in insertions.iter().rev() {
            let at = self.mark_length + self.encode(&self.string[..offset]).len();
            let at = at.min(bytes.len());
            bytes.splice(at..at, self.encode(text));
        }
        bytes
    }

    fn encode(&self, text: &str) -> Vec<u8> {
        if self.encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            self.encoding.encode(text).0.into_owned()
        }
    }
}
