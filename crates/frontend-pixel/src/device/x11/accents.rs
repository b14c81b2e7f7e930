//! Dead keys, which put an accent on the next letter. An input method does this itself.

use unicode_normalization::char::compose;
use xkeysym::Keysym;

use super::keymap::Stroke;

#[derive(Clone, Copy)]
struct Accent {
    dead_key: Keysym,
    /// The combining character that joins the next letter.
    combining: char,
    /// The character that is typed if a space comes next.
    alone: char,
}

const fn accent(dead_key: Keysym, combining: char, alone: char) -> Accent {
    Accent { dead_key, combining, alone }
}

const ACCENTS: [Accent; 13] = [
    accent(Keysym::dead_grave, '\u{300}', '`'),
    accent(Keysym::dead_acute, '\u{301}', '\''),
    accent(Keysym::dead_circumflex, '\u{302}', '^'),
    accent(Keysym::dead_tilde, '\u{303}', '~'),
    accent(Keysym::dead_macron, '\u{304}', '¯'),
    accent(Keysym::dead_breve, '\u{306}', '˘'),
    accent(Keysym::dead_abovedot, '\u{307}', '˙'),
    accent(Keysym::dead_diaeresis, '\u{308}', '"'),
    accent(Keysym::dead_abovering, '\u{30a}', '°'),
    accent(Keysym::dead_doubleacute, '\u{30b}', '˝'),
    accent(Keysym::dead_caron, '\u{30c}', 'ˇ'),
    accent(Keysym::dead_cedilla, '\u{327}', '¸'),
    accent(Keysym::dead_ogonek, '\u{328}', '˛'),
];

#[derive(Default)]
pub(super) struct Accents {
    /// The accent that waits for a letter.
    pending: Option<Accent>,
}

impl Accents {
    /// Remembers a dead key, or returns the stroke with the pending accent on its letter.
    pub(super) fn apply(&mut self, stroke: Stroke) -> Stroke {
        if let Some(&accent) = ACCENTS.iter().find(|accent| accent.dead_key == stroke.symbol) {
            self.pending = Some(accent);
            return stroke;
        }
        // Shift may go down between the accent and its letter.
        if stroke.symbol.is_modifier_key() {
            return stroke;
        }
        let accented = match (self.pending.take(), stroke.symbol.key_char()) {
            (Some(accent), Some(' ')) => Some(accent.alone),
            (Some(accent), Some(letter)) => compose(letter, accent.combining),
            _ => None,
        };
        Stroke { symbol: accented.map_or(stroke.symbol, Keysym::from_char), ..stroke }
    }
}
