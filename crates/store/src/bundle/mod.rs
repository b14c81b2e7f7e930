//! A bundle is all that a player has as one file, to take to another device. `docs/keeping.md`
//! describes its format.

mod packer;
mod unpacker;

use std::path::PathBuf;

pub use packer::Packer;
use replay::Log;
pub use unpacker::Unpacker;

use crate::{Draft, Error, Practice, encoding};

const TITLE: &str = "lovesweeper games";
const VERSION: u32 = 2;
/// This prefix begins a line that names the file below it. No line of a game's file begins so.
const HEADING_PREFIX: &str = "=== ";
/// This character begins each line of a file that the player wrote, which could otherwise look
/// like a heading.
const QUOTE: char = '|';
/// The name of an unfinished game has this prefix.
const UNFINISHED: &str = "playing/";
/// Under this heading, each line is a draft in JSON.
const DRAFTS: &str = "drafts";
const END: &str = "end";

/// A file of games that has just been made.
#[derive(Debug, Default)]
pub struct Bundle {
    /// The whole file.
    pub text: String,
    /// How many past games the file holds.
    pub games: usize,
    /// How many games the file holds that can be resumed.
    pub unfinished: usize,
    /// How many files the bundle holds in all: games, practice, levels and so on.
    pub parts: usize,
    /// Why anything was left out.
    pub problems: Vec<Error>,
}

/// One thing that has come from another device, in a [`Bundle`] or as a file of its own.
#[derive(Debug)]
pub enum Part {
    /// A game that has ended.
    Finished(NamedGame),
    /// A game that can be resumed.
    Unfinished(NamedGame),
    /// Notes of lessons and drills.
    Practice(Practice),
    /// Changes to the levels that were typed, and not saved.
    Drafts(Vec<Draft>),
    /// A file that the store does not keep, such as `levels.ron`.
    Text(TextFile),
}

/// A game, and what it was called where it came from.
#[derive(Clone, Debug)]
pub struct NamedGame {
    /// The name of the game's file, without the extension. If that is an id, the game keeps it.
    pub name: String,
    /// The game itself.
    pub log: Log,
}

/// A file of RON that the player may have written by hand.
#[derive(Clone, Debug)]
pub struct TextFile {
    /// Where the file is. A file in a bundle is named as if the bundle were its folder.
    pub path: PathBuf,
    /// What the file holds.
    pub text: String,
}

impl Part {
    /// Returns whether the part is a game, finished or not.
    pub fn is_game(&self) -> bool {
        matches!(self, Self::Finished(_) | Self::Unfinished(_))
    }
}

impl Bundle {
    /// The extension of a bundle's file.
    pub const EXTENSION: &str = "games";
    /// The largest bundle that is read or written, which is some ten thousand Expert games.
    pub const MAX_BYTES: usize = 256 << 20;

    /// Returns whether these bytes begin as a bundle does, of any version.
    pub fn is_one(bytes: &[u8]) -> bool {
        encoding::has_title(bytes, TITLE)
    }
}
