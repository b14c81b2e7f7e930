//! What games are called.

use engine::{Dice, Seed};

/// No letters that look like digits, and no vowels, so that an id is never a word such as `last`.
const SYMBOLS: &[u8] = b"bcdfghjkmnpqrstvwxz23456789";
const LETTERS: usize = 19;
const LENGTH: usize = 9;

pub(crate) fn from_seed(seed: Seed) -> String {
    let mut dice = Dice::new(seed);
    // It starts with a letter, so that no spreadsheet takes it for a number.
    let symbol =
        |at| char::from(SYMBOLS[dice.below(if at == 0 { LETTERS } else { SYMBOLS.len() })]);
    (0..LENGTH).map(symbol).collect()
}

/// The same on every machine.
pub(crate) fn from_content(bytes: &[u8]) -> String {
    let digest = sha1_smol::Sha1::from(bytes).digest().bytes();
    from_seed(Seed(digest[..8].iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte))))
}

/// Whether it is safe to use as a file name.
pub(crate) fn is_valid(text: &str) -> bool {
    (1..=32).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// Whether the game could have chosen it, as opposed to a player who renamed a file.
pub(crate) fn is_generated(text: &str) -> bool {
    text.len() == LENGTH && text.bytes().all(|byte| SYMBOLS.contains(&byte))
}
