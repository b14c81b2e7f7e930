//! From bytes to text, and back in the same encoding.

use std::{fs::File, io::Read, ops::Range, path::Path};

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{FormProblem, legacy};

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

    /// Takes UTF-8 or UTF-16, with or without a byte-order mark, and GB18030 or Windows-1252
    /// where the text makes sense in one of them.
    pub fn decode(bytes: Vec<u8>) -> Result<Self, FormProblem> {
        let (encoding, mark_length) = match (Encoding::for_bom(&bytes), &bytes[..]) {
            (Some(marked), _) => marked,
            (None, [1..=255, 0, ..]) => (UTF_16LE, 0),
            (None, [0, 1..=255, ..]) => (UTF_16BE, 0),
            _ if str::from_utf8(&bytes).is_ok() || is_damaged_utf8(&bytes) => (UTF_8, 0),
            // Read as UTF-8, it is refused on the first line that is not.
            _ => (legacy::guess(&bytes).unwrap_or(UTF_8), 0),
        };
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

    /// Whether it was not Unicode, and so was taken for [another encoding](Text::guessed_encoding).
    pub fn is_guessed(&self) -> bool {
        self.guessed_encoding().is_some()
    }

    /// `GB18030` or `Windows-1252`, if it was not Unicode.
    pub fn guessed_encoding(&self) -> Option<&'static str> {
        if self.encoding == GB18030 {
            Some("GB18030")
        } else if self.encoding == WINDOWS_1252 {
            Some("Windows-1252")
        } else {
            None
        }
    }

    /// The file's bytes with text put in at ascending offsets of [`Text::as_str`], and every
    /// other byte as it was.
    pub fn with_insertions(&self, insertions: &[(usize, &str)]) -> Vec<u8> {
        let edits: Vec<_> = insertions.iter().map(|&(at, text)| (at..at, text.into())).collect();
        self.spliced(&edits)
    }

    /// The file's bytes with ranges of [`Text::as_str`] replaced, and every other byte as it was.
    /// The ranges ascend, and do not overlap. `None` if the result would not read back as meant,
    /// as when the encoding lacks one of the new characters.
    pub fn with_edits(&self, edits: &[(Range<usize>, String)]) -> Option<Vec<u8>> {
        let mut meant = self.string.clone();
        for (range, text) in edits.iter().rev() {
            meant.replace_range(range.clone(), text);
        }
        let edited = Self::decode(self.spliced(edits)).ok()?;
        (edited.string == meant).then_some(edited.bytes)
    }

    fn spliced(&self, edits: &[(Range<usize>, String)]) -> Vec<u8> {
        let mut bytes = self.bytes.clone();
        for (range, text) in edits.iter().rev() {
            bytes.splice(self.place_of(range.start)..self.place_of(range.end), self.encode(text));
        }
        bytes
    }

    /// Where an offset of the text is in the file.
    fn place_of(&self, offset: usize) -> usize {
        if self.encoding != GB18030 {
            return self.mark_length + self.encode(&self.string[..offset]).len();
        }
        // GB18030 has two spellings of some characters, so the file's own are measured.
        let mut place = 0;
        for _ in self.string[..offset].chars() {
            place += match self.bytes[place..] {
                [0x81..=0xff, b'0'..=b'9', ..] => 4,
                [0x81..=0xff, ..] => 2,
                _ => 1,
            };
        }
        place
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

/// UTF-8 with a stray byte or two, which another encoding would turn into nonsense throughout.
fn is_damaged_utf8(bytes: &[u8]) -> bool {
    let (mut whole, mut stray) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        whole += chunk.valid().bytes().filter(|byte| !byte.is_ascii()).count();
        stray += chunk.invalid().len();
    }
    // Some of any GB18030 text is valid UTF-8 by chance, but not as much as this.
    let is_chinese = GB18030.decode_without_bom_handling_and_without_replacement(bytes).is_some();
    if is_chinese { whole > 8 * stray } else { whole > stray }
}
