//! The whole history as one file, to take to another device.

use std::path::Path;

use crate::{
    Error, GameFile, Imported, Importer, Practice, Problem, Store, encoding, error::InFile,
};

const TITLE: &str = "lovesweeper games ";
const VERSION: u32 = 1;
/// It begins a line that names the file below it. No line of a game's file begins so.
const MARK: &str = "=== ";
const END: &str = "end";

/// Every game of a history, and what has been practised.
#[derive(Debug)]
#[non_exhaustive]
pub struct Bundle {
    /// The file, which is text.
    pub bytes: Vec<u8>,
    /// How many it holds.
    pub games: usize,
    /// How many [notes of practice](crate::Note) it holds.
    pub notes: usize,
    /// Why any others were left out.
    pub problems: Vec<Error>,
}

/// What became of a bundle's games.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Unbundled {
    /// How many were new.
    pub added: usize,
    /// How many the store had.
    pub already_there: usize,
    /// How many [notes of practice](crate::Note) were new.
    pub notes: usize,
    /// Why any others could not be taken.
    pub problems: Vec<Error>,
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

impl Store {
    /// The games that have ended. If they do not all fit, the oldest are left out.
    pub fn bundle(&self) -> Bundle {
        // Nothing is written here, so that a device whose storage is full can still be backed up.
        let history = self.history();
        let (title, end) = (format!("{TITLE}{VERSION}\n"), format!("{MARK}{END}\n"));
        let practice = self.practice();
        let (notes, problems) = (practice.notes.len(), history.problems);
        let mut bundle = Bundle { bytes: title.into(), games: 0, notes, problems };
        if notes > 0 {
            bundle
                .bytes
                .extend(format!("{MARK}{}\n{}", Practice::FILE_NAME, practice.write()).bytes());
        }
        // A damaged line stays in its file for good, and must not fail every later export.
        let is_whole_file = |error: &Error| !matches!(error.problem, Problem::Damaged { .. });
        bundle.problems.extend(practice.problems.into_iter().filter(is_whole_file));
        for (place, entry) in history.entries.iter().enumerate().rev() {
            let game = match self.load(&entry.id) {
                Ok(log) => GameFile::write(&log),
                Err(problem) => {
                    bundle.problems.push(problem);
                    continue;
                }
            };
            let heading = format!("{MARK}{}.game\n", entry.id);
            if bundle.bytes.len() + heading.len() + game.len() + end.len() > Bundle::MAX_BYTES {
                let problem = Problem::TooManyToBundle { left_out: place + 1 };
                bundle.problems.push(Error { file: self.history_file(), problem });
                break;
            }
            bundle.bytes.extend(heading.bytes().chain(game));
            bundle.games += 1;
        }
        bundle.bytes.extend(end.bytes());
        bundle
    }
}

impl Importer<'_> {
    /// Takes every game that is whole, however damaged the rest. `name` is for the errors.
    pub fn add_bundle(&mut self, name: &Path, bytes: &[u8]) -> Result<Unbundled, Error> {
        let text = encoding::as_written(bytes);
        check_version(&text).in_file(name)?;
        let mut outcome = Unbundled::default();
        let parts = parts(&text);
        for part in &parts {
            if part.name == Practice::FILE_NAME {
                let practice = Practice::read(name, part.bytes);
                outcome.problems.extend(practice.problems.into_iter().map(|it| part.placed(it)));
                match self.store.add_practice(&practice.notes) {
                    Ok(added) => outcome.notes += added,
                    Err(error) => outcome.problems.push(error),
                }
            }
            // A later release may put other files in, which this one can do without.
            let Some(id) = part.name.strip_suffix(".game") else { continue };
            let game = GameFile::read(name, part.bytes)
                .and_then(|game| game.into_finished(name, part.bytes));
            let log = match game {
                Ok(log) => log,
                Err(error) => {
                    outcome.problems.push(part.placed(error));
                    continue;
                }
            };
            // A store that cannot be written would fail each of the rest alike.
            match self.add(&log, id)? {
                Imported::Added => outcome.added += 1,
                Imported::AlreadyThere => outcome.already_there += 1,
                Imported::NotBegun => {}
            }
        }
        if parts.last().is_none_or(|part| part.name != END) {
            outcome.problems.push(Error { file: name.into(), problem: Problem::BundleCutShort });
        }
        Ok(outcome)
    }
}

fn check_version(text: &[u8]) -> Result<(), Problem> {
    let title = text.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let version = str::from_utf8(title).ok().and_then(|title| title.strip_prefix(TITLE));
    match version.and_then(|version| version.trim().parse::<u32>().ok()) {
        Some(VERSION) => Ok(()),
        Some(later) if later > VERSION => Err(Problem::Newer),
        _ => Err(Problem::Damaged { line: 1 }),
    }
}

/// One of the files in a bundle.
struct Part<'a> {
    name: &'a str,
    /// That of its name, counted from 1.
    line: usize,
    bytes: &'a [u8],
}

impl Part<'_> {
    /// With its line counted from the top of the bundle.
    fn placed(&self, mut error: Error) -> Error {
        if let Problem::Damaged { line } = &mut error.problem {
            *line += self.line;
        }
        error
    }
}

fn parts(text: &[u8]) -> Vec<Part<'_>> {
    let mut parts: Vec<Part<'_>> = Vec::new();
    let (mut start, mut end) = (0, 0);
    for (index, line) in text.split_inclusive(|&byte| byte == b'\n').enumerate() {
        end += line.len();
        if let Some(name) = line.strip_prefix(MARK.as_bytes()) {
            let name = str::from_utf8(name).unwrap_or_default().trim();
            parts.push(Part { name, line: index + 1, bytes: &[] });
            start = end;
        } else if let Some(part) = parts.last_mut() {
            part.bytes = &text[start..end];
        }
    }
    parts
}
