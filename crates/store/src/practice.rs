//! What the player has practised is a file of notes. It only grows, so two files merge by union.

use std::{io, path::Path};

use engine::{Cell, Layout, Position};
use replay::bitmap;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::{Error, Problem, Store, encoding, error::InFile, format::json, index::MOST_PROBLEMS};

const TITLE: &str = "lovesweeper practice ";
const VERSION: u32 = 2;

/// One thing that happened in a lesson or a drill.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Note {
    /// When the thing happened, in milliseconds since 1970.
    pub date_ms: u64,
    /// What happened.
    pub what: Practised,
}

/// What a [`Note`] is of.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Practised {
    /// The lesson of this name was finished.
    Lesson(String),
    /// A fresh position was answered.
    Drill {
        /// The name of the pattern that the position needed.
        pattern: String,
        /// The first move was provable, and no hint was taken.
        right: bool,
        /// The time until the first move.
        time_ms: u64,
    },
    /// A lost game was searched for a missed deduction.
    Mistake {
        /// The game's id.
        game: String,
        /// The deduction, if there was one.
        missed: Option<Missed>,
    },
    /// Version 1's note of such a search, which a [`Practised::Mistake`] for the same game replaces.
    Loss {
        /// The game's id.
        game: String,
        /// The part of the board around the deduction, as position text, if there was one.
        position: Option<String>,
    },
    /// A lost game's position was answered.
    Retry {
        /// The game's id.
        game: String,
        /// The first move was provable, and no hint was taken.
        right: bool,
    },
}

/// A deduction that would have saved a lost game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Missed {
    /// The whole board just before the fatal move, as position text.
    pub position: String,
    /// The index of the cell that could have been proved.
    pub cell: usize,
    /// The index of the cell that the review blames for the loss.
    pub fatal: usize,
    /// A checksum of the game's mines, which tells when two games were lost on one board.
    pub layout: u32,
}

impl Missed {
    /// Notes that `cell` could have been proved in `position`, where a game on `layout` was lost at
    /// `fatal`.
    pub fn new(position: &Position, cell: Cell, fatal: Cell, layout: &Layout) -> Self {
        let layout = crc32fast::hash(&bitmap::of_mines(layout));
        Self { position: position.to_string(), cell: cell.index(), fatal: fatal.index(), layout }
    }
}

/// All the notes of one file.
#[derive(Debug, Default)]
pub struct Practice {
    /// The notes, in the file's order.
    pub notes: Vec<Note>,
    /// What could not be read. A damaged line loses only its own note.
    pub problems: Vec<Error>,
}

impl Note {
    /// Makes a note of something that happened at this date.
    pub fn new(date_ms: u64, what: Practised) -> Self {
        Self { date_ms, what }
    }
}

impl Practice {
    /// The file's name in a data folder, and in a [`Bundle`](crate::Bundle).
    pub const FILE_NAME: &str = "practice.txt";
    /// The largest file that is read or written, which is some 170,000 drills.
    pub const MAX_BYTES: usize = 16 << 20;

    /// Returns whether these bytes begin as a file of practice does, of any version.
    pub fn is_one(bytes: &[u8]) -> bool {
        encoding::has_title(bytes, TITLE)
    }

    /// Reads every note that is not damaged. Errors mention `name`.
    pub fn read(name: &Path, bytes: &[u8]) -> Self {
        let text = encoding::as_written(bytes);
        let mut practice = Self::default();
        let error = |problem| Error { file: name.into(), problem };
        if is_newer(&text) {
            practice.problems.push(error(Problem::Newer));
            return practice;
        }
        for (index, line) in lines(&text).enumerate() {
            // Files that were joined end to end have a title each.
            if line.trim_ascii().is_empty() || line.starts_with(TITLE.as_bytes()) {
                continue;
            }
            match serde_json::from_slice(line) {
                Ok(note) => practice.notes.push(note),
                Err(_) if practice.problems.len() < MOST_PROBLEMS => {
                    practice.problems.push(error(Problem::Damaged { line: index + 1 }));
                }
                Err(_) => {}
            }
        }
        practice
    }

    /// Returns the text of the whole file.
    pub(crate) fn write(&self) -> String {
        self.notes.iter().fold(title(), |text, note| text + &json(note) + "\n")
    }
}

impl Store {
    /// Returns whether no game has ended here, and nothing has been practised. This never waits.
    pub fn is_unused(&self) -> bool {
        let is_empty = |path: &Path| !self.storage.inspect(path).is_ok_and(|file| file.length > 0);
        is_empty(&self.history_file()) && is_empty(&self.practice_file())
    }

    /// Reads every note. This never waits.
    pub fn practice(&self) -> Practice {
        let path = self.practice_file();
        let read = || {
            let bytes = self.storage.read_whole(&path)?.unwrap_or_default();
            check_length(bytes.len())?;
            io::Result::Ok(bytes)
        };
        match read().in_file(&path) {
            Ok(bytes) => Practice::read(&path, &bytes),
            Err(error) => Practice { notes: Vec::new(), problems: vec![error] },
        }
    }

    /// Adds those of `notes` that are new, and returns how many that is. This waits for the disk.
    pub fn add_practice(&self, notes: &[Note]) -> Result<usize, Error> {
        if notes.is_empty() {
            return Ok(0);
        }
        let path = self.practice_file();
        let mut added = 0;
        let outcome = self.storage.update(&path, |old| {
            let mut text = encoding::as_written(old.unwrap_or_default()).into_owned();
            added = add_notes(&mut text, notes)?;
            Ok::<_, Problem>(text)
        });
        outcome.in_file(&path)?.in_file(&path)?;
        Ok(added)
    }
}

/// Adds a line for each note that `text` lacks, and returns how many that is.
fn add_notes(text: &mut Vec<u8>, notes: &[Note]) -> Result<usize, Problem> {
    if is_newer(text) {
        return Err(Problem::Newer);
    }
    // Every older note is also one of this version, so only the title has to change.
    let old_title = lines(text).next().filter(|line| line.starts_with(TITLE.as_bytes()));
    let title_length = old_title.map_or(0, |line| text.len().min(line.len() + 1));
    text.splice(..title_length, title().bytes());
    // A line that was cut short must not spoil the next.
    if !text.ends_with(b"\n") {
        text.push(b'\n');
    }

    let wanted = Vec::from_iter(notes.iter().map(json));
    let mut known: FxHashSet<&[u8]> = lines(text).collect();
    let new = Vec::from_iter(wanted.iter().filter(|line| known.insert(line.as_bytes())));
    for line in &new {
        text.extend(line.bytes());
        text.push(b'\n');
    }
    check_length(text.len())?;
    Ok(new.len())
}

fn title() -> String {
    format!("{TITLE}{VERSION}\n")
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b'\n')
}

fn is_newer(text: &[u8]) -> bool {
    let title = lines(text).next().and_then(|line| str::from_utf8(line).ok());
    let version = title.and_then(|title| title.strip_prefix(TITLE)?.trim().parse::<u32>().ok());
    version.is_some_and(|version| version > VERSION)
}

fn check_length(length: usize) -> io::Result<()> {
    if length > Practice::MAX_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(())
}
