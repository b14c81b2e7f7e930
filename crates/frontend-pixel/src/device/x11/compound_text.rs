//! Reading COMPOUND_TEXT, the encoding in which an input method sends its words.
//!
//! The encoding is a form of ISO 2022. Bytes below 128 belong to one character set and the others
//! to a second, and an escape sequence replaces one of the two. The xim crate has a reader, but it
//! forgets both sets at each escape sequence, and so drops `ab` from `😀ab` and garbles `爱é`.

use encoding_rs::*;

const ESCAPE: u8 = 0x1B;
const HIGH_BIT: u8 = 0x80;
/// Ends the name of an extended segment's encoding.
const END_OF_NAME: u8 = 0x02;

#[derive(Clone, Copy)]
enum CharacterSet {
    Ascii,
    /// Japan's ASCII, which differs in two symbols.
    JisRoman,
    /// A set that this encoding has in its bytes from 128 up.
    UpperHalfOf(&'static Encoding),
    Unknown,
}

struct Reader<'a> {
    rest: &'a [u8],
    /// The set of the bytes below 128.
    lower: CharacterSet,
    upper: CharacterSet,
    text: String,
}

/// Whatever cannot be read becomes U+FFFD, and the rest of the text is kept.
pub(super) fn decode(bytes: &[u8]) -> String {
    let mut reader = Reader {
        rest: bytes,
        lower: CharacterSet::Ascii,
        upper: CharacterSet::UpperHalfOf(WINDOWS_1252),
        text: String::new(),
    };
    while let Some(&first) = reader.rest.first() {
        if first == ESCAPE {
            reader.read_escape_sequence();
        } else {
            reader.read_run(first);
        }
    }
    reader.text
}

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> &'a [u8] {
        let (taken, rest) = self.rest.split_at(count.min(self.rest.len()));
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, belongs: impl Fn(u8) -> bool) -> &'a [u8] {
        self.take(self.rest.iter().take_while(|&&byte| belongs(byte)).count())
    }

    /// Reads the bytes that are in the same character set as `first`.
    fn read_run(&mut self, first: u8) {
        // A space and the controls are themselves in every set.
        let half_of = |byte: u8| (byte > b' ').then_some(byte & HIGH_BIT);
        let run = self.take_while(|byte| byte != ESCAPE && half_of(byte) == half_of(first));
        let set = match half_of(first) {
            None => CharacterSet::Ascii,
            Some(HIGH_BIT) => self.upper,
            Some(_) => self.lower,
        };
        self.text += &set.decode(run);
    }

    fn read_escape_sequence(&mut self) {
        self.take(1);
        let kind = self.take_while(|byte| (b' '..=b'/').contains(&byte));
        let &[name] = self.take(1) else { return };
        match (kind, name) {
            (b"(", _) => self.lower = CharacterSet::small(name),
            (b")", _) => self.upper = CharacterSet::small(name),
            (b"-", _) => self.upper = CharacterSet::iso_8859(name),
            (b"$(", _) => self.lower = CharacterSet::double_byte(name),
            (b"$)", _) => self.upper = CharacterSet::double_byte(name),
            (b"%", b'G') => {
                let utf8 = self.take_while(|byte| byte != ESCAPE);
                self.text += &String::from_utf8_lossy(utf8);
            }
            (b"%/", _) => self.read_extended_segment(),
            // This includes the end of UTF-8, after which both sets are what they were before.
            _ => {}
        }
    }

    /// Reads a length, and then that many bytes: an encoding's name, such as `gbk-0`, and its text.
    fn read_extended_segment(&mut self) {
        let digits = self.take(2).iter().map(|digit| usize::from(digit & !HIGH_BIT));
        let segment = self.take(digits.fold(0, |length, digit| length * 128 + digit));
        let mut parts = segment.splitn(2, |&byte| byte == END_OF_NAME);
        let name = parts.next().unwrap_or_default();
        let encoding = Encoding::for_label(name.strip_suffix(b"-0").unwrap_or(name));
        match encoding.zip(parts.next()) {
            Some((encoding, bytes)) => self.text += &encoding.decode_without_bom_handling(bytes).0,
            None => self.text.push(char::REPLACEMENT_CHARACTER),
        }
    }
}

impl CharacterSet {
    /// The set of 94 characters that ISO 2022 knows by `name`.
    fn small(name: u8) -> Self {
        match name {
            b'B' => Self::Ascii,
            b'I' => Self::UpperHalfOf(SHIFT_JIS),
            b'J' => Self::JisRoman,
            _ => Self::Unknown,
        }
    }

    /// The set of 96 characters that ISO 2022 knows by `name`. Each Windows code page here is a
    /// part of ISO 8859 with more characters in place of its controls.
    fn iso_8859(name: u8) -> Self {
        Self::UpperHalfOf(match name {
            b'A' => WINDOWS_1252,
            b'B' => ISO_8859_2,
            b'C' => ISO_8859_3,
            b'D' => ISO_8859_4,
            b'F' => ISO_8859_7,
            b'G' => ISO_8859_6,
            b'H' => ISO_8859_8,
            b'L' => ISO_8859_5,
            b'M' => WINDOWS_1254,
            b'T' => WINDOWS_874,
            b'V' => ISO_8859_10,
            b'Y' => ISO_8859_13,
            b'_' => ISO_8859_14,
            b'b' => ISO_8859_15,
            b'f' => ISO_8859_16,
            _ => return Self::Unknown,
        })
    }

    /// The Chinese, Japanese or Korean set that ISO 2022 knows by `name`.
    fn double_byte(name: u8) -> Self {
        Self::UpperHalfOf(match name {
            b'A' => GBK,
            b'B' => EUC_JP,
            b'C' => EUC_KR,
            _ => return Self::Unknown,
        })
    }

    fn decode(self, bytes: &[u8]) -> String {
        match self {
            Self::Ascii => bytes.iter().map(|byte| char::from(byte & !HIGH_BIT)).collect(),
            Self::JisRoman => Self::Ascii.decode(bytes).replace('\\', "¥").replace('~', "‾"),
            Self::UpperHalfOf(encoding) => {
                let raised = Vec::from_iter(bytes.iter().map(|byte| byte | HIGH_BIT));
                encoding.decode_without_bom_handling(&raised).0.into_owned()
            }
            Self::Unknown => char::REPLACEMENT_CHARACTER.into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::decode;

    /// These bytes came from Xlib's `Xutf8TextListToTextProperty`.
    const FROM_XLIB: [(&str, &[u8]); 9] = [
        ("😀ab", b"\x1b%G\xf0\x9f\x98\x80\x1b%@ab"),
        ("爱é", b"\x1b$(A0.\xe9"),
        ("é爱é", b"\xe9\x1b$(A0.\xe9"),
        ("心a😀爱", b"\x1b$(B?4\x1b(Ba\x1b%G\xf0\x9f\x98\x80\x1b%@\x1b$(A0."),
        ("한é", b"\x1b$(CGQ\xe9"),
        ("ｱa", b"\x1b)I\xb1a"),
        ("‾¥a", b"\x1b(J~\xa5\x1b(Ba"),
        ("Привет é", b"\x1b-L\xbf\xe0\xd8\xd2\xd5\xe2 \x1b-A\xe9"),
        ("€é", b"\x1b-b\xa4\x1b-A\xe9"),
    ];

    #[test]
    fn mixed_scripts_come_whole() {
        for (text, bytes) in FROM_XLIB {
            assert_eq!(decode(bytes), text);
        }
    }

    #[test]
    fn a_set_lasts_across_a_space_and_across_utf8() {
        assert_eq!(decode(b"\x1b$(A0. 0.\x1b%G\xc3\xa9\x1b%@0."), "爱 爱é爱");
        assert_eq!(decode(b"\x1b$)Aa\xb0\xaeb"), "a爱b");
    }

    #[test]
    fn an_extended_segment_names_its_own_encoding() {
        assert_eq!(decode(b"\x1b%/2\x80\x88gbk-0\x02\x81\x40a"), "丂a");
    }

    #[test]
    fn what_cannot_be_read_costs_only_itself() {
        assert_eq!(decode(b"a\x1b$(Z!!\x1b(Bb"), "a\u{fffd}b");
        assert_eq!(decode(b"a\x1b%G\xff\x1b%@b"), "a\u{fffd}b");
        for (text, bytes) in FROM_XLIB {
            for length in 0..bytes.len() {
                let start = decode(&bytes[..length]);
                assert!(text.starts_with(start.trim_end_matches('\u{fffd}')), "{start}");
            }
        }
    }
}
