//! The levels that come with the game, and how a file marks or names them.

use std::sync::LazyLock;

use crate::{Level, parse};

/// The comment under which a player's own levels go.
pub(crate) const OWN_MARK: &str = "// Your own levels go here.";

/// The comment under which the shipped file writes out the shipped levels.
pub(crate) const SHIPPED_MARK: &str = "// The shipped levels:";

/// An entry of one word, which stands for several levels.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pack {
    /// Every shipped level, including the puzzles.
    BuiltIn,
    /// The levels of `puzzles.ron`.
    Puzzles,
}

impl Pack {
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::BuiltIn => "BuiltIn",
            Self::Puzzles => "Puzzles",
        }
    }

    /// Reads a pack's word. `BuiltIn` may also be written `builtin`, `built_in` or `"Built-in"`.
    pub(crate) fn named(written: &str) -> Option<Self> {
        let word = written.replace(['"', '_', '-', ' '], "");
        [Self::BuiltIn, Self::Puzzles]
            .into_iter()
            .find(|pack| pack.word().eq_ignore_ascii_case(&word))
    }
}

/// Returns the shipped puzzles.
pub(crate) fn puzzles() -> &'static [Level] {
    static PUZZLES: LazyLock<Vec<Level>> = LazyLock::new(|| {
        parse("puzzles.ron", include_str!("../puzzles.ron")).expect("a test reads the puzzles")
    });
    &PUZZLES
}

/// Returns the shipped `levels.ron` without the levels that a player has added to it.
///
/// A game that is run from a copy of the source has that copy's file built in, additions and all.
/// The shipped levels are those from the comment that heads them down to `Puzzles`. A text that lacks
/// either is returned whole.
pub fn shipped_text(built_in: &str) -> String {
    let lines = Vec::from_iter(built_in.lines());
    let place_of = |wanted: &str| lines.iter().position(|line| line.trim() == wanted);
    let part = place_of(SHIPPED_MARK).zip(place_of("Puzzles,"));
    match part.and_then(|(first, last)| lines.get(first..=last)) {
        Some(shipped) => file_of(built_in, &shipped.join("\n")),
        None => built_in.into(),
    }
}

/// Returns the text of a new file of the player's own.
pub(crate) fn first_text(built_in: &str) -> String {
    file_of(built_in, "    BuiltIn,")
}

/// Returns a file with the notes that `built_in` opens with, room for one's own levels, and `entries`.
fn file_of(built_in: &str, entries: &str) -> String {
    let notes = built_in.lines().take_while(|line| line.starts_with("//"));
    let notes = String::from_iter(notes.flat_map(|line| [line, "\n"]));
    format!("{notes}[\n    {OWN_MARK}\n\n{entries}\n]\n")
}
