//! What a page in a browser says by itself, and what a screen reader says of a cell.

use view::{Face, Mark, Symbol};

use super::{Words, say};

/// The names of the page's own messages, whose keys all begin with `page-`.
const PAGE_WORDS: &[&str] = &[
    "board",
    "less",
    "more",
    "previous",
    "next",
    "options",
    "timeline",
    "minimap",
    "mines-left",
    "clock",
    "restart",
    "cell",
    "reconnecting",
    "slow",
    "ended",
    "race-over",
    "save-games",
    "other-tab",
    "play-here",
    "not-saving",
    "storage-refused",
    "storage-full",
    "working",
    "stop",
    "update-ready",
    "update",
    "dismiss",
    "keep-title",
    "keep-by-installing",
    "keep-by-backup",
    "install",
    "back-up",
    "not-now",
    "steps-explained",
    "step-back-up",
    "step-home-screen",
    "step-dock",
    "step-browser-menu",
    "step-restore",
    "restore-title",
    "restore-explained",
    "licences",
    "licences-of-rust",
];

impl Words {
    /// Lists by name the labels and notices that a page needs beside a view. A blank that the page
    /// must fill is left in braces.
    pub fn for_page(&self) -> impl Iterator<Item = (&'static str, String)> {
        PAGE_WORDS.iter().map(|&name| {
            let key = format!("page-{name}");
            (name, say!(self, &key, column = "{column}", row = "{row}", face = "{face}"))
        })
    }

    /// Describes a cell in a few words, for a screen reader.
    pub fn face(&self, face: Face) -> String {
        let words = match face.symbol() {
            Symbol::Nothing | Symbol::Covered => say!(self, "face-covered"),
            Symbol::Empty => say!(self, "face-empty"),
            Symbol::Number(number) => number.to_string(),
            Symbol::Flag => say!(self, "face-flag"),
            Symbol::Question if face.mark == Some(Mark::Guess) => say!(self, "face-guess"),
            Symbol::Question => say!(self, "face-question"),
            Symbol::Safe => say!(self, "face-safe"),
            Symbol::Danger => say!(self, "face-danger"),
            Symbol::Percent(risk) => say!(self, "face-percent", risk = risk),
            Symbol::Letter(letter) => say!(self, "face-letter", letter = letter.to_string()),
            Symbol::Mine => say!(self, "face-mine"),
            Symbol::Exploded => say!(self, "face-exploded"),
            Symbol::WrongFlag => say!(self, "face-wrong-flag"),
        };
        if face.mark == Some(Mark::Clue) { say!(self, "face-clue", face = words) } else { words }
    }
}
