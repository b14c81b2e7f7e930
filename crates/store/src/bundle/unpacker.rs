//! Reads a bundle, one part at a time.

use std::{
    borrow::Cow,
    io,
    ops::Range,
    path::{Path, PathBuf},
};

use super::{
    DRAFTS, END, HEADING_PREFIX, NamedGame, Part, QUOTE, TITLE, TextFile, UNFINISHED, VERSION,
};
use crate::{Error, GameFile, Practice, Problem, encoding, error::InFile, format::check_title};

/// The most bytes in any part that is not a game.
const LARGEST_TEXT: usize = Practice::MAX_BYTES;

/// Yields each part of a [`Bundle`](super::Bundle), or what is wrong with that part. Damage to one
/// part does not affect the others.
pub struct Unpacker {
    name: PathBuf,
    text: Vec<u8>,
    /// Where the next line begins.
    place: usize,
    lines_read: usize,
    /// The latest heading was not the one that ends a bundle, and nobody has been told so.
    lacks_end: bool,
}

/// The lines under one heading.
struct Section {
    heading: String,
    /// The line of the heading, counted from 1.
    line: usize,
    body: Range<usize>,
}

impl Unpacker {
    /// Starts reading, or fails if `bytes` are no bundle, or a newer one. Errors mention `name`.
    pub fn new(name: &Path, bytes: Vec<u8>) -> Result<Self, Error> {
        let text = match encoding::as_written(&bytes) {
            Cow::Borrowed(same) if same.len() == bytes.len() => bytes,
            changed => changed.into_owned(),
        };
        let mut unpacker =
            Self { name: name.into(), text, place: 0, lines_read: 0, lacks_end: true };
        check_title(unpacker.take_line(), TITLE, VERSION).in_file(name)?;
        unpacker.skip_to_heading();
        Ok(unpacker)
    }

    /// Returns how many bytes have been read.
    pub fn place(&self) -> usize {
        self.place
    }

    /// Returns how many bytes the bundle has.
    pub fn length(&self) -> usize {
        self.text.len()
    }

    /// Returns the names of the finished games, in the order in which they ended, for
    /// [`Importer::keep_order`](crate::Importer::keep_order). A bundle has the latest first.
    pub fn order_of_games(&self) -> Vec<String> {
        let name_in = |line: &[u8]| {
            let heading = str::from_utf8(line.strip_prefix(HEADING_PREFIX.as_bytes())?).ok()?;
            let name = heading.trim().strip_suffix(".game")?;
            (!name.starts_with(UNFINISHED)).then(|| name.to_owned())
        };
        self.text.rsplit(|&byte| byte == b'\n').filter_map(name_in).collect()
    }

    fn is_at_end(&self) -> bool {
        self.place == self.text.len()
    }

    fn take_line(&mut self) -> &[u8] {
        let rest = &self.text[self.place..];
        let line = rest.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
        self.place += line.len();
        self.lines_read += 1;
        line
    }

    fn skip_to_heading(&mut self) {
        while !self.is_at_end() && !self.text[self.place..].starts_with(HEADING_PREFIX.as_bytes()) {
            self.take_line();
        }
    }

    fn take_section(&mut self) -> Option<Section> {
        let heading = self.take_line().strip_prefix(HEADING_PREFIX.as_bytes())?;
        let heading = str::from_utf8(heading).unwrap_or_default().trim().to_owned();
        let line = self.lines_read;
        let start = self.place;
        self.skip_to_heading();
        Some(Section { heading, line, body: start..self.place })
    }

    /// Reads one part, or returns `None` for a part to pass over. A later release may put in files
    /// that this one can do without.
    fn read(&self, section: &Section) -> Result<Option<Part>, Error> {
        let body = &self.text[section.body.clone()];
        if let Some(name) = section.heading.strip_suffix(".game") {
            return self.read_game(name, body).map(Some);
        }
        let body = || match body.len() {
            0..=LARGEST_TEXT => Ok(body),
            _ => Err(io::Error::from(io::ErrorKind::FileTooLarge)).in_file(&self.name),
        };
        Ok(Some(match section.heading.as_str() {
            Practice::FILE_NAME => {
                let mut practice = Practice::read(&self.name, body()?);
                practice.problems.iter_mut().for_each(|error| section.count_lines_from_top(error));
                Part::Practice(practice)
            }
            DRAFTS => {
                let drafts = read_lines(body()?, |line| serde_json::from_str(line).ok());
                Part::Drafts(drafts.in_file(&self.name)?)
            }
            // Text has no checksum, so only the next heading shows that all of it is there.
            name if name.ends_with(".ron") && !self.is_at_end() => {
                let lines = read_lines(body()?, |line| line.strip_prefix(QUOTE));
                let text = lines.in_file(&self.name)?.join("\n");
                Part::Text(TextFile { path: self.name.join(files::printable(name, 80)), text })
            }
            _ => return Ok(None),
        }))
    }

    fn read_game(&self, name: &str, body: &[u8]) -> Result<Part, Error> {
        let log = GameFile::read(&self.name, body)?.into_sealed(&self.name, body)?;
        Ok(match name.strip_prefix(UNFINISHED) {
            Some(name) => Part::Unfinished(NamedGame { name: name.into(), log }),
            None => Part::Finished(NamedGame { name: name.into(), log }),
        })
    }
}

impl Iterator for Unpacker {
    type Item = Result<Part, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while let Some(section) = self.take_section() {
            self.lacks_end = section.heading != END;
            match self.read(&section) {
                Ok(None) => {}
                Ok(Some(part)) => return Some(Ok(part)),
                Err(mut error) => {
                    section.count_lines_from_top(&mut error);
                    return Some(Err(error));
                }
            }
        }
        if !self.lacks_end {
            return None;
        }
        self.lacks_end = false;
        Some(Err(Problem::BundleCutShort).in_file(&self.name))
    }
}

impl Section {
    fn count_lines_from_top(&self, error: &mut Error) {
        if let Problem::Damaged { line } = &mut error.problem {
            *line += self.line;
        }
    }
}

/// Returns what `read` makes of each line that is not blank. A line that it refuses is damaged.
fn read_lines<'a, T>(
    body: &'a [u8],
    read: impl Fn(&'a str) -> Option<T>,
) -> Result<Vec<T>, Problem> {
    let mut values = Vec::new();
    for (number, line) in (1..).zip(body.split(|&byte| byte == b'\n')) {
        if !line.trim_ascii().is_empty() {
            let value = str::from_utf8(line).ok().and_then(&read);
            values.push(value.ok_or(Problem::Damaged { line: number })?);
        }
    }
    Ok(values)
}
