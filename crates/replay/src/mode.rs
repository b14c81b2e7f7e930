//! What the community calls a game's mode, numbered as in EVF and RMV.

pub(crate) const CLASSIC: u16 = 0;
pub(crate) const KNOWN_BOARD: u16 = 1;
pub(crate) const ASSISTED: u16 = 2;
pub(crate) const DENSITY: u16 = 3;
pub(crate) const NO_GUESS: u16 = 5;
/// Guesses that could not be avoided always come off.
const LUCKY: u16 = 10;
const WINDOWS_7: u16 = 4;

/// RAWVF's name for the nearest mode that it has.
pub(crate) fn name(mode: u16) -> &'static str {
    match mode {
        CLASSIC | WINDOWS_7 => "Classic",
        KNOWN_BOARD => "UPK",
        DENSITY => "Density",
        NO_GUESS..=8 => "NG",
        9..=LUCKY => "Lucky",
        _ => "Cheat",
    }
}

/// The reverse of [`name`].
pub(crate) fn named(wanted: &[u8]) -> Option<u16> {
    [CLASSIC, KNOWN_BOARD, ASSISTED, DENSITY, NO_GUESS, LUCKY]
        .into_iter()
        .find(|&mode| wanted.eq_ignore_ascii_case(name(mode).as_bytes()))
}
