//! Telling which older encoding a file is in, when it is not Unicode.
//!
//! Most Western text is also valid GB18030, and any bytes at all are valid Windows-1252. A
//! hand-written file may hold a single accent, which is too little for a statistical detector. So
//! each reading is judged by whether people write like that.

use crate::CodePage::{self, Gb18030, Windows1252};

/// Other than letters, what Western text has beyond ASCII.
const WESTERN_SIGNS: &str = "‘’“”„«»–—…•·°×€£§©®™¡¿¼½¾²³´\u{a0}";

/// `None` if it is in neither of the two.
pub(crate) fn guess(bytes: &[u8]) -> Option<CodePage> {
    let is_western = Windows1252.decode(bytes).is_some_and(|text| looks_western(&text));
    if Gb18030.decode(bytes).is_none() {
        return is_western.then_some(Windows1252);
    }

    let pairs = pairs(bytes);
    if is_western && !pairs.iter().all(|pair| pair.is_everyday() && !pair.is_inside_a_word) {
        return Some(Windows1252);
    }
    // One such character may be a rare name. Mostly those is another script.
    let foreign = pairs.iter().filter(|pair| pair.is_foreign()).count();
    let is_another_script = foreign > 1 && 2 * foreign > pairs.len();
    (!is_another_script && !pairs.iter().any(Pair::is_unassigned)).then_some(Gb18030)
}

/// Accents come one or two at a time, among plain letters.
fn looks_western(text: &str) -> bool {
    let is_western = |symbol: char| match symbol {
        '\t' | '\n' | '\r' | '\u{1a}' | ' '..='~' => true,
        _ => symbol.is_alphabetic() || WESTERN_SIGNS.contains(symbol),
    };
    let is_short = |run: &str| {
        let letters = run.chars().filter(|symbol| symbol.is_alphabetic()).count();
        letters <= 2 && run.chars().count() <= 3
    };
    // A sign does not start a word, as the `£` that Polish `Ł` would turn into.
    let starts_a_word = |(at, sign): (usize, &str)| {
        text[at + sign.len()..].starts_with(|symbol: char| symbol.is_ascii_lowercase())
    };
    text.chars().all(is_western)
        && text.split(|symbol: char| symbol.is_ascii()).all(is_short)
        && !text.match_indices(['£', '³', '¼', '¾', '©', '®']).any(starts_a_word)
}

/// The two bytes of a character in GB18030.
struct Pair {
    lead: u8,
    trail: u8,
    /// There is a Latin letter on each side of it.
    is_inside_a_word: bool,
}

impl Pair {
    /// Punctuation, or one of the 3,755 commonest characters.
    fn is_everyday(&self) -> bool {
        matches!((self.lead, self.trail), (0xa1..=0xa3 | 0xb0..=0xd7, 0xa1..))
    }

    /// Rare in Chinese, but two small Cyrillic or Greek letters, or kana in Shift JIS.
    fn is_foreign(&self) -> bool {
        matches!((self.lead, self.trail), (0xe0.., 0xe0..) | (0x82 | 0x83, 0x40..))
    }

    /// Left for private use, and full of common characters in Big5.
    fn is_unassigned(&self) -> bool {
        matches!((self.lead, self.trail), (0xa1..=0xa7, 0x40..=0xa0) | (0xaa..=0xaf, 0xa1..))
    }
}

/// A character of four bytes counts as two pairs, of no special kind.
fn pairs(bytes: &[u8]) -> Vec<Pair> {
    let mut pairs = Vec::new();
    let mut follows_a_letter = false;
    let mut rest = bytes;
    while let [lead, trail, after @ ..] = rest {
        if *lead <= 0x80 {
            follows_a_letter = lead.is_ascii_alphabetic();
            rest = &rest[1..];
            continue;
        }
        let is_inside_a_word =
            follows_a_letter && after.first().is_some_and(u8::is_ascii_alphabetic);
        pairs.push(Pair { lead: *lead, trail: *trail, is_inside_a_word });
        follows_a_letter = false;
        rest = after;
    }
    pairs
}

#[cfg(test)]
mod tests {
    use encoding_rs::{
        BIG5, Encoding, GB18030, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253,
    };

    use super::*;

    #[track_caller]
    fn check(names: &str, saved_as: &'static Encoding, expected: Option<CodePage>) {
        for name in names.split('|') {
            let line = format!("(name: \"{name}\")");
            assert_eq!(guess(&saved_as.encode(&line).0), expected, "{name}");
        }
    }

    #[test]
    fn western_names_are_not_taken_for_chinese() {
        let names = "Débutant|Café|Été|Größe|Süß|Anfänger|Fácil|Niño|Coração|AÇÃO|Äärimmäinen|\
                     L’élite|Cœur|9×9|“Mine”|¡Olé!|Très à l’aise|Svår – 5 €";
        check(names, WINDOWS_1252, Some(Windows1252));
    }

    #[test]
    fn chinese_names_are_not_taken_for_western() {
        let names = "青铜|雷|心|难|A级|B区|Boss关|高級|專家|饕餮|午休，一局|爱心💗|Café 咖啡";
        check(names, GB18030, Some(Gb18030));
    }

    #[test]
    fn other_scripts_are_refused() {
        check("Новичок|Мастер|Очень легко", WINDOWS_1251, None);
        check("Εύκολο", WINDOWS_1253, None);
        check("Łatwy", WINDOWS_1250, None);
        check("かんたん", SHIFT_JIS, None);
        check("一般|初級", BIG5, None);
    }
}
