//! The encodings that a file may be in.

use crate::CodePage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encoding {
    Utf8,
    Utf16LittleEndian,
    Utf16BigEndian,
    Legacy(CodePage),
}

impl Encoding {
    /// If the bytes are malformed, the error is the text that could be read before the fault.
    pub(crate) fn decode(self, bytes: &[u8]) -> Result<String, String> {
        match self {
            Self::Utf8 => match bytes.utf8_chunks().next() {
                None => Ok(String::new()),
                Some(chunk) if chunk.invalid().is_empty() => Ok(chunk.valid().into()),
                Some(chunk) => Err(chunk.valid().into()),
            },
            Self::Utf16LittleEndian => decode_utf16(bytes, u16::from_le_bytes),
            Self::Utf16BigEndian => decode_utf16(bytes, u16::from_be_bytes),
            Self::Legacy(page) => page.decode(bytes).ok_or_else(String::new),
        }
    }

    pub(crate) fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::Utf16LittleEndian => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16BigEndian => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Self::Legacy(page) => page.encode(text),
        }
    }
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::new();
    for symbol in char::decode_utf16(pairs.iter().copied().map(unit)) {
        match symbol {
            Ok(symbol) => text.push(symbol),
            Err(_) => return Err(text),
        }
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(text) }
}
