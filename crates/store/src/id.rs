//! The ids by which games are known.

use engine::{Dice, Seed};

/// An id has no letters that look like digits, and no vowels, so it is never a word such as `last`.
const SYMBOLS: &[u8] = b"bcdfghjkmnpqrstvwxz23456789";
/// The first so many of the [`SYMBOLS`] are letters.
const LETTERS: usize = 19;
const LENGTH: usize = 9;

pub(crate) fn from_seed(seed: Seed) -> String {
    let mut dice = Dice::new(seed);
    // An id starts with a letter, so that no spreadsheet takes it for a number.
    let symbol =
        |at| char::from(SYMBOLS[dice.below(if at == 0 { LETTERS } else { SYMBOLS.len() })]);
    (0..LENGTH).map(symbol).collect()
}

/// Returns an id that is the same for the same bytes on every machine.
pub(crate) fn from_content(bytes: &[u8]) -> String {
    let digest = sha1_smol::Sha1::from(bytes).digest().bytes();
    from_seed(Seed(digest[..8].iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte))))
}

/// Returns whether an id is safe to use as a file name.
pub(crate) fn is_valid(text: &str) -> bool {
    (1..=32).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// Returns whether the program could have chosen this id, as opposed to a player who renamed a file.
pub(crate) fn is_generated(text: &str) -> bool {
    text.len() == LENGTH && text.bytes().all(|byte| SYMBOLS.contains(&byte))
}
