//! Telling players' names apart as a person would, by how they look.

use files::printable;

use crate::MAX_NAME_LENGTH;

/// The room that a name leaves for a space and two digits.
const NUMBER_LENGTH: usize = 3;

/// Returns `wanted` made safe to print, with a number after it if it looks like one of `taken`.
pub(crate) fn free_name(wanted: &str, taken: &[&str]) -> String {
    let mut name = printable(wanted, MAX_NAME_LENGTH);
    if skeleton(&name).is_empty() {
        name = "?".into();
    }
    let stem = printable(&name, MAX_NAME_LENGTH - NUMBER_LENGTH);
    let taken = Vec::from_iter(taken.iter().map(|name| Look::of(name)));

    for number in 2.. {
        let look = Look::of(&name);
        if !taken.iter().any(|other| other.is_like(&look)) {
            break;
        }
        name = format!("{stem} {number}");
    }
    name
}

/// What is left of a name without the differences that are easy to miss. `I` looks like `l` but is
/// the capital of `i`, so it matters whether case or shape is set aside first, and both are kept.
struct Look {
    case_first: String,
    shape_first: String,
}

impl Look {
    fn of(name: &str) -> Self {
        Self {
            case_first: skeleton(&name.to_lowercase()),
            shape_first: skeleton(&skeleton(name).to_lowercase()),
        }
    }

    fn is_like(&self, other: &Self) -> bool {
        self.case_first == other.case_first || self.shape_first == other.shape_first
    }
}

/// Gives letters of one shape the same code whatever their width or script, and drops all that is
/// invisible. Unicode Technical Standard 39 defines this, but for the width and the spaces.
#[cfg(not(target_family = "wasm"))]
fn skeleton(name: &str) -> String {
    use unicode_normalization::UnicodeNormalization;

    /// Unicode counts this as a symbol, but it is drawn as a space.
    const BLANK_BRAILLE: char = '\u{2800}';
    let usual_width: String = name.nfkc().collect();
    unicode_security::skeleton(&usual_width)
        .filter(|&symbol| !symbol.is_whitespace() && symbol != BLANK_BRAILLE)
        .collect()
}

/// A browser hosts no race, so the offline app is spared the Unicode tables.
#[cfg(target_family = "wasm")]
fn skeleton(name: &str) -> String {
    name.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_looks_like_another_gets_a_number() {
        for (taken, lookalikes) in [
            ("Host", "host|HOST|Ho\u{200b}st|Host\u{fe0f}|Host\u{3164}|Host\u{2800}|Ho\u{ad}st"),
            ("Host", "Ｈｏｓｔ|𝐇𝐨𝐬𝐭|H o\u{a0}s\u{3000}t|H0st|\u{41d}\u{43e}st|\u{397}OST"),
            ("Ali", "ALI|AIi|A1i"),
            ("Mia", "mia|MIA|rnia"),
            ("Zoë", "Zoe\u{308}"),
            ("小明", "小 明|\u{2f29}明"),
            ("カナ", "ｶﾅ"),
        ] {
            for name in lookalikes.split('|') {
                assert_eq!(free_name(name, &[taken]), format!("{name} 2"));
            }
        }
    }

    #[test]
    fn a_name_that_looks_different_is_left_alone() {
        let names =
            ["Host", "Hose", "Host 2", "Zoe", "Zoë", "小明", "小朋", "นิด", "นุด", "💖", "💔"];
        for (place, name) in names.iter().enumerate() {
            assert_eq!(free_name(name, &names[..place]), *name);
        }
    }

    #[test]
    fn the_number_is_free_too_and_no_name_is_invisible() {
        assert_eq!(free_name("Ada", &["Ada", "ada2", "Ada ３"]), "Ada 4");
        assert_eq!(free_name("\u{200b}\u{3164}", &[]), "?");
        assert_eq!(free_name("", &["?"]), "? 2");
    }
}
