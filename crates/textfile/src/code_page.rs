//! The two encodings from before Unicode that players' files come in.

/// GB18030 numbers its four-byte characters. This many are for the rest of Unicode's first plane.
const FIRST_PLANE_NUMBERS: u32 = 39_420;
/// The number of U+10000, from which the other planes follow in order.
const SECOND_PLANE_NUMBER: u32 = 189_000;

/// What Windows saves text in, where it does not use Unicode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CodePage {
    /// Chinese, of which GBK is a part.
    Gb18030,
    /// Western European. Any bytes at all are valid in it.
    Windows1252,
}

impl CodePage {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Gb18030 => "GB18030",
            Self::Windows1252 => "Windows-1252",
        }
    }

    /// `None` if the bytes are not valid in it.
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    pub fn decode(self, bytes: &[u8]) -> Option<String> {
        let encoding = match self {
            Self::Gb18030 => encoding_rs::GB18030,
            Self::Windows1252 => encoding_rs::WINDOWS_1252,
        };
        encoding.decode_without_bom_handling_and_without_replacement(bytes).map(Into::into)
    }

    /// `None` if the bytes are not valid in it.
    // A browser has the same tables, which would otherwise be a seventh of the app's download.
    #[cfg(all(target_family = "wasm", target_os = "unknown"))]
    pub fn decode(self, bytes: &[u8]) -> Option<String> {
        let options = web_sys::TextDecoderOptions::new();
        options.set_fatal(true);
        let decoder = web_sys::TextDecoder::new_with_label_and_options(self.name(), &options);
        decoder.ok()?.decode_with_u8_array(bytes).ok()
    }

    /// A character that it lacks is written as in HTML, such as `&#38647;`.
    pub(crate) fn encode(self, text: &str) -> Vec<u8> {
        let spellings = self.spellings_for(text);
        let mut bytes = Vec::new();
        for symbol in text.chars() {
            match spellings.iter().find(|(spelt, _)| *spelt == symbol) {
                Some((_, spelling)) => bytes.extend(spelling),
                None if symbol.is_ascii() => bytes.push(symbol as u8),
                None => bytes.extend(format!("&#{};", u32::from(symbol)).bytes()),
            }
        }
        bytes
    }

    /// A browser can only decode, so each candidate is decoded to see which character it spells.
    fn spellings_for(self, text: &str) -> Vec<(char, Vec<u8>)> {
        if text.is_ascii() {
            return Vec::new();
        }
        let candidates = self.candidates_for(text);
        let symbols = self.decode(&candidates.concat()).unwrap_or_default();
        symbols.chars().zip(candidates).filter(|(symbol, _)| text.contains(*symbol)).collect()
    }

    /// The bytes of every character beyond ASCII that `text` might hold, shortest first.
    fn candidates_for(self, text: &str) -> Vec<Vec<u8>> {
        if self == Self::Windows1252 {
            return (0x80..=0xff).map(|byte| vec![byte]).collect();
        }
        let trails = || (0x40..=0x7e).chain(0x80..=0xfe);
        let pairs = (0x81..=0xfe).flat_map(|lead| trails().map(move |trail| vec![lead, trail]));
        let later_planes = text.chars().filter_map(|symbol| u32::from(symbol).checked_sub(0x10000));
        let numbers =
            (0..FIRST_PLANE_NUMBERS).chain(later_planes.map(|place| SECOND_PLANE_NUMBER + place));
        pairs.chain(numbers.map(four_bytes)).collect()
    }
}

/// They count like the digits of a number, in bases of 126 and 10 by turns.
fn four_bytes(number: u32) -> Vec<u8> {
    vec![
        0x81 + (number / 12_600) as u8,
        b'0' + (number / 1_260 % 10) as u8,
        0x81 + (number / 10 % 126) as u8,
        b'0' + (number % 10) as u8,
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_encoded_as_encoding_rs_would() {
        for text in ["plain", "Très 5 €", "青铜\u{3000}饕餮", "한ß💗\u{ffff}\u{10ffff}"]
        {
            assert_eq!(CodePage::Gb18030.encode(text), *encoding_rs::GB18030.encode(text).0);
            let western = encoding_rs::WINDOWS_1252.encode(text).0;
            assert_eq!(CodePage::Windows1252.encode(text), *western);
        }
    }
}
