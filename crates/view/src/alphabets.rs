//! Where the letters of other alphabets are on the keyboard. A terminal tells only which
//! character was typed, so the key has to be worked out from that.

/// Each alphabet's usual layout, under the Latin letters that share its keys. A space stands for
/// a key that has no letter of its own.
const LAYOUTS: [&str; 5] = [
    "йцукенгшщзхъфывапролдячсмить", // Russian
    "        ў  ї і              ", // Where Belarusian and Ukrainian differ
    " ςερτυθιοπ  ασδφγηξκλζχψωβνμ", // Greek
    "  קראטוןםפ  שדגכעיחלךזסבהנמצ", // Hebrew
    "ضصثقفغعهخحجدشسيبلاتنمئءؤرﻻىة",  // Arabic
];
const LATIN: &str = "qwertyuiop[]asdfghjklzxcvbnm";

/// What the key of `letter` gives on a Latin keyboard.
pub(crate) fn latin_twin(letter: char) -> Option<char> {
    if letter.is_ascii() {
        return None;
    }
    let letter = letter.to_lowercase().next()?;
    let place = LAYOUTS.iter().find_map(|layout| layout.chars().position(|own| own == letter))?;
    LATIN.chars().nth(place)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_layout_lines_up_with_the_latin_one() {
        assert!(LAYOUTS.iter().all(|layout| layout.chars().count() == LATIN.len()));
        for letter in ['а', 'А', 'φ', 'Φ', 'כ', 'ب'] {
            assert_eq!(latin_twin(letter), Some('f'), "{letter}");
        }
        assert_eq!([latin_twin('і'), latin_twin('ь')], [Some('s'), Some('m')]);
        assert_eq!([latin_twin(' '), latin_twin('é')], [None, None]);
    }
}
