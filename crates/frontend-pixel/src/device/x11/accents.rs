//! Dead keys, which put an accent on the next letter. An input method does this itself.

use unicode_normalization::char::compose;
use xkeysym::Keysym;

use super::keymap::Stroke;

/// Each dead key, its accent, and what it gives before a space.
const ACCENTS: [(Keysym, char, char); 13] = [
    (Keysym::dead_grave, '\u{300}', '`'),
    (Keysym::dead_acute, '\u{301}', '\''),
    (Keysym::dead_circumflex, '\u{302}', '^'),
    (Keysym::dead_tilde, '\u{303}', '~'),
    (Keysym::dead_macron, '\u{304}', '¯'),
    (Keysym::dead_breve, '\u{306}', '˘'),
    (Keysym::dead_abovedot, '\u{307}', '˙'),
    (Keysym::dead_diaeresis, '\u{308}', '"'),
    (Keysym::dead_abovering, '\u{30a}', '°'),
    (Keysym::dead_doubleacute, '\u{30b}', '˝'),
    (Keysym::dead_caron, '\u{30c}', 'ˇ'),
    (Keysym::dead_cedilla, '\u{327}', '¸'),
    (Keysym::dead_ogonek, '\u{328}', '˛'),
];

#[derive(Default)]
pub(super) struct Accents {
    /// The accent that waits for a letter, and its form alone.
    pending: Option<(char, char)>,
}

impl Accents {
    pub(super) fn apply(&mut self, stroke: Stroke) -> Stroke {
        if let Some(&(_, accent, alone)) = ACCENTS.iter().find(|dead| dead.0 == stroke.symbol) {
            self.pending = Some((accent, alone));
            return stroke;
        }
        let pending = self.pending.take_if(|_| !stroke.symbol.is_modifier_key());
        let accented = match (pending, stroke.symbol.key_char()) {
            (Some((_, alone)), Some(' ')) => Some(alone),
            (Some((accent, _)), Some(letter)) => compose(letter, accent),
            _ => None,
        };
        Stroke { symbol: accented.map_or(stroke.symbol, Keysym::from_char), ..stroke }
    }
}
