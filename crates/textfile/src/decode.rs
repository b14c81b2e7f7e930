//! From bytes to text, and back in the same encoding.

use std::{fs::File, io::Read, ops::Range, path::Path};

use crate::{CodePage, FormProblem, encoding::Encoding, legacy};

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
    encoding: Encoding,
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
        let (encoding, mark_length) = match bytes[..] {
            [0xef, 0xbb, 0xbf, ..] => (Encoding::Utf8, 3),
            [0xff, 0xfe, ..] => (Encoding::Utf16LittleEndian, 2),
            [0xfe, 0xff, ..] => (Encoding::Utf16BigEndian, 2),
            [1..=255, 0, ..] => (Encoding::Utf16LittleEndian, 0),
            [0, 1..=255, ..] => (Encoding::Utf16BigEndian, 0),
            _ if str::from_utf8(&bytes).is_ok() || is_damaged_utf8(&bytes) => (Encoding::Utf8, 0),
            // Read as UTF-8, it is refused on the first line that is not.
            _ => (legacy::guess(&bytes).map_or(Encoding::Utf8, Encoding::Legacy), 0),
        };
        match encoding.decode(&bytes[mark_length..]) {
            Ok(string) => Ok(Self { string, bytes, encoding, mark_length }),
            Err(readable) => {
                Err(FormProblem::Encoding { line: readable.matches('\n').count() + 1 })
            }
        }
    }

    /// The text without any byte-order mark. Line endings are as they were.
    pub fn as_str(&self) -> &str {
        &self.string
    }

    /// The file's own bytes, in its own encoding.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Whether it was not Unicode, and so was taken for [another encoding](Text::guessed_encoding).
    pub fn is_guessed(&self) -> bool {
        self.guessed_encoding().is_some()
    }

    /// `GB18030` or `Windows-1252`, if it was not Unicode.
    pub fn guessed_encoding(&self) -> Option<&'static str> {
        match self.encoding {
            Encoding::Legacy(page) => Some(page.name()),
            _ => None,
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
            let place = self.place_of(range.start)..self.place_of(range.end);
            bytes.splice(place, self.encoding.encode(text));
        }
        bytes
    }

    /// Where an offset of the text is in the file.
    fn place_of(&self, offset: usize) -> usize {
        if self.encoding != Encoding::Legacy(CodePage::Gb18030) {
            return self.mark_length + self.encoding.encode(&self.string[..offset]).len();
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
}

/// UTF-8 with a stray byte or two, which another encoding would turn into nonsense throughout.
fn is_damaged_utf8(bytes: &[u8]) -> bool {
    let (mut whole, mut stray) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        whole += chunk.valid().bytes().filter(|byte| !byte.is_ascii()).count();
        stray += chunk.invalid().len();
    }
    // Some of any GB18030 text is valid UTF-8 by chance, but not as much as this.
    let is_chinese = CodePage::Gb18030.decode(bytes).is_some();
    if is_chinese { whole > 8 * stray } else { whole > stray }
}
