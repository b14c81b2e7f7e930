//! Reading a bundle, one part at a time.

use std::{
    borrow::Cow,
    io,
    ops::Range,
    path::{Path, PathBuf},
};

use super::{END, MARK, NamedGame, Part, QUOTE, TITLE, TextFile, UNFINISHED, VERSION};
use crate::{Error, GameFile, Practice, Problem, encoding, error::InFile, format::check_title};

/// The limit for every part that is not a game.
const LARGEST_TEXT: usize = Practice::MAX_BYTES;

/// Gives each part of a [`Bundle`](super::Bundle), or what is wrong with it. Damage to one part
/// costs nothing else.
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
    /// Fails if `bytes` are no bundle, or a newer one. `name` is for the errors.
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

    /// How many bytes have been read.
    pub fn place(&self) -> usize {
        self.place
    }

    /// How many bytes there are.
    pub fn length(&self) -> usize {
        self.text.len()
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
        while !self.is_at_end() && !self.text[self.place..].starts_with(MARK.as_bytes()) {
            self.take_line();
        }
    }

    fn take_section(&mut self) -> Option<Section> {
        let heading = self.take_line().strip_prefix(MARK.as_bytes())?;
        let heading = str::from_utf8(heading).unwrap_or_default().trim().to_owned();
        let line = self.lines_read;
        let start = self.place;
        self.skip_to_heading();
        Some(Section { heading, line, body: start..self.place })
    }

    /// Gives `None` for a part to pass over. A later release may put in files that this one can do
    /// without.
    fn read(&self, section: &Section) -> Result<Option<Part>, Error> {
        let body = &self.text[section.body.clone()];
        if let Some(name) = section.heading.strip_suffix(".game") {
            return self.read_game(name, body).map(Some);
        }
        // Text has no checksum, so only the next heading shows that all of it is there.
        let is_whole_text = section.heading.ends_with(".ron") && !self.is_at_end();
        if !is_whole_text && section.heading != Practice::FILE_NAME {
            return Ok(None);
        }

        if body.len() > LARGEST_TEXT {
            return Err(io::Error::from(io::ErrorKind::FileTooLarge)).in_file(&self.name);
        }
        if is_whole_text {
            let text = unquoted(body).in_file(&self.name)?;
            let path = self.name.join(textfile::printable(&section.heading, 80));
            return Ok(Some(Part::Text(TextFile { path, text })));
        }
        let mut practice = Practice::read(&self.name, body);
        practice.problems.iter_mut().for_each(|error| section.count_lines_from_top(error));
        Ok(Some(Part::Practice(practice)))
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
        std::mem::take(&mut self.lacks_end)
            .then(|| Err(Problem::BundleCutShort).in_file(&self.name))
    }
}

impl Section {
    fn count_lines_from_top(&self, error: &mut Error) {
        if let Problem::Damaged { line } = &mut error.problem {
            *line += self.line;
        }
    }
}

fn unquoted(body: &[u8]) -> Result<String, Problem> {
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(body.split(|&byte| byte == b'\n')) {
        if !line.trim_ascii().is_empty() {
            let text = str::from_utf8(line).ok().and_then(|line| line.strip_prefix(QUOTE));
            lines.push(text.ok_or(Problem::Damaged { line: number })?);
        }
    }
    Ok(lines.join("\n"))
}
