//! All that a player has as one file, to take to another device. `docs/keeping.md` describes it.

mod packer;
mod unpacker;

use std::path::PathBuf;

pub use packer::Packer;
use replay::Log;
pub use unpacker::Unpacker;

use crate::{Draft, Error, Practice, encoding};

const TITLE: &str = "lovesweeper games";
const VERSION: u32 = 2;
/// This begins a line that names the file below it. No line of a game's file begins so.
const MARK: &str = "=== ";
/// This begins each line of a file that the player wrote, since their own lines could begin anyhow.
const QUOTE: char = '|';
/// The name of an unfinished game begins so.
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
    /// How many files it holds in all: games, practice, levels and so on.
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
    /// A file that is not the store's business, such as `levels.ron`.
    Text(TextFile),
}

/// A game, and what it was called where it came from.
#[derive(Clone, Debug)]
pub struct NamedGame {
    /// The name of its file, without the extension. If that is an id, the game keeps it.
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
    /// Whether the part is a game, finished or not.
    pub fn is_game(&self) -> bool {
        matches!(self, Self::Finished(_) | Self::Unfinished(_))
    }
}

impl Bundle {
    /// The end of such a file's name.
    pub const EXTENSION: &str = "games";
    /// The largest that is read or written: some ten thousand Expert games.
    pub const MAX_BYTES: usize = 256 << 20;

    /// Whether these bytes begin as a bundle does, of any version.
    pub fn is_one(bytes: &[u8]) -> bool {
        encoding::as_written(&bytes[..bytes.len().min(64)]).starts_with(TITLE.as_bytes())
    }
}
