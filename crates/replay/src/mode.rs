//! The modes of play that other programs know, numbered as in EVF and RMV.

pub(crate) const CLASSIC: u16 = 0;
pub(crate) const KNOWN_BOARD: u16 = 1;
pub(crate) const ASSISTED: u16 = 2;
pub(crate) const DENSITY: u16 = 3;
pub(crate) const NO_GUESS: u16 = 5;
/// In this mode, a guess that could not be avoided always succeeds.
const LUCKY: u16 = 10;
const WINDOWS_7: u16 = 4;

/// Returns RAWVF's name for the nearest mode that it has.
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

/// Returns the mode that has this [`name`], in any letter case.
pub(crate) fn named(wanted: &[u8]) -> Option<u16> {
    [CLASSIC, KNOWN_BOARD, ASSISTED, DENSITY, NO_GUESS, LUCKY]
        .into_iter()
        .find(|&mode| wanted.eq_ignore_ascii_case(name(mode).as_bytes()))
}
