//! Which levels file is in use, and reading and changing it.

use std::{
    collections::BTreeSet,
    fmt, io,
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use engine::Rules;
use files::{Disk, FormProblem, Storage, Text, read_bytes, without_byte_order_mark};

use crate::{
    Error, Level, Phrase, Problem, Warning,
    arrange::arrange,
    edit::{Change, changed},
    merge,
    parse::{contents, document, parse},
};

/// A larger levels file is not read, and no level is added that would make one.
pub const MAX_FILE_BYTES: usize = 4 << 20;

/// Where a list of levels comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// The chosen file, a nearby one, or the player's own.
    File(PathBuf),
    /// The text that comes with the program, used when there is no file.
    BuiltIn,
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => f.write_str(&files::printable(&path.to_string_lossy(), usize::MAX)),
            Self::BuiltIn => f.write_str("the built-in levels"),
        }
    }
}

/// The levels of one file, in menu order. There is at least one level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelList {
    /// The levels, of which no two share a name.
    pub levels: Vec<Level>,
    /// Where the levels were read from.
    pub source: Source,
    /// What the file says that cannot be meant, from the top down.
    pub warnings: Vec<Warning>,
    /// The names of the levels that are written out in a file.
    own: BTreeSet<String>,
}

impl LevelList {
    /// Finds the level that has `name` as any of its names, in any letter case.
    pub fn find(&self, name: &str) -> Option<&Level> {
        self.levels.iter().find(|level| level.answers_to(name))
    }

    /// Finds the first level that has exactly these rules.
    pub fn with_rules(&self, rules: &Rules) -> Option<&Level> {
        self.levels.iter().find(|level| level.rules() == rules)
    }

    /// Whether a heading goes over the level at `index`: its group, or its lack of one, is not
    /// that of the level before.
    pub fn starts_a_group(&self, index: usize) -> bool {
        let group = |index: usize| self.levels.get(index)?.group().map(Phrase::plain);
        index < self.levels.len() && group(index) != index.checked_sub(1).and_then(group)
    }

    /// Returns the warnings about `level`.
    pub fn warnings_of<'a>(&'a self, level: &'a Level) -> impl Iterator<Item = &'a Warning> {
        self.warnings.iter().filter(|warning| warning.level == level.name())
    }

    /// Whether `level` is written out in the file, where it can be changed or removed.
    pub fn is_own(&self, level: &Level) -> bool {
        self.own.contains(level.name()) && self.levels.contains(level)
    }
}

/// The places where a levels file may be. The first file that exists gives the whole list.
#[derive(Clone, Debug)]
pub struct Shelf {
    chosen: Option<PathBuf>,
    nearby: Vec<PathBuf>,
    own: PathBuf,
    built_in: &'static str,
    storage: Arc<dyn Storage>,
}

impl Shelf {
    /// Makes a shelf that looks for the player's `own` file, and falls back on the `built_in` text.
    pub fn new(own: PathBuf, built_in: &'static str) -> Self {
        Self { chosen: None, nearby: Vec::new(), own, built_in, storage: Arc::new(Disk) }
    }

    /// Looks for these files, in order, before the player's own.
    pub fn with_nearby(self, nearby: Vec<PathBuf>) -> Self {
        Self { nearby, ..self }
    }

    /// Uses this file and no other. Loading fails if the file is missing.
    pub fn with_chosen(self, chosen: Option<PathBuf>) -> Self {
        Self { chosen, ..self }
    }

    /// Looks for files in `storage`, and not on the disk.
    pub fn with_storage(self, storage: Arc<dyn Storage>) -> Self {
        Self { storage, ..self }
    }

    /// Returns where [`Shelf::load`] would read now. A chosen file is named even if it is missing.
    pub fn source(&self) -> Source {
        // A dangling link exists too: skipping it would hide the player's levels in silence.
        let exists = |path: &&PathBuf| self.storage.exists(path);
        let mut candidates = self.nearby.iter().chain([&self.own]);
        let found = self.chosen.as_ref().or_else(|| candidates.find(exists));
        found.cloned().map_or(Source::BuiltIn, Source::File)
    }

    /// Returns a cheap value that changes whenever [`Shelf::load`] might give something else.
    pub fn revision(&self) -> Option<(PathBuf, SystemTime, u64)> {
        let Source::File(path) = self.source() else { return None };
        let details = self.storage.inspect(&path).ok()?;
        Some((path, details.modified, details.length))
    }

    /// Reads the levels afresh. A bad file is an error, and no other is tried in its place.
    pub fn load(&self) -> Result<LevelList, Error> {
        let source = self.source();
        match source {
            Source::File(_) => self.list(&source, &self.text(&source)?),
            Source::BuiltIn => self.built_in(),
        }
    }

    /// Returns the shipped levels, whatever files there are.
    pub fn built_in(&self) -> Result<LevelList, Error> {
        Ok(LevelList {
            levels: parse(&Source::BuiltIn.to_string(), self.built_in)?,
            source: Source::BuiltIn,
            warnings: Vec::new(),
            own: BTreeSet::new(),
        })
    }

    /// Returns the file in use. If there is none, this makes the player's own, which lists
    /// `BuiltIn`.
    pub fn editable_file(&self) -> Result<PathBuf, Error> {
        match self.source() {
            Source::File(path) => Ok(path),
            Source::BuiltIn => self.update(|_, text| Ok(text.with_edits(&[]))),
        }
    }

    /// Appends `level` to [`Shelf::editable_file`], and returns that file. Like every change, this
    /// is atomic, and keeps what another process is changing at the same moment.
    pub fn add(&self, level: &Level) -> Result<PathBuf, Error> {
        self.change(Change::Add(level))
    }

    /// Rewrites the fields in which `new` differs from `old`, and no other byte of the file.
    /// Fails unless `old` is written out there.
    pub fn replace(&self, old: &Level, new: &Level) -> Result<PathBuf, Error> {
        self.change(Change::Replace { old, new })
    }

    /// Takes `level` out of the file, and no other byte. Fails unless it is written out there.
    pub fn remove(&self, level: &Level) -> Result<PathBuf, Error> {
        self.change(Change::Remove(level))
    }

    /// Returns the text of the file in use, or else that of a new file of the player's own. Lines
    /// end with LF, as an editor in a browser gives them back, so that their ends never count as a
    /// change.
    pub fn read_text(&self) -> Result<String, Error> {
        Ok(for_editing(self.text(&self.source())?.as_str()))
    }

    /// Reads as [`Shelf::read_text`] does, but from a file that is refused for its encoding. Each
    /// character that cannot be read is shown as U+FFFD, so that the player can type it again.
    pub fn read_unreadable_text(&self) -> Result<String, Error> {
        let path = self.file_to_write();
        let bytes = self.storage.read_whole(&path).map_err(|error| io_error(&path, error))?;
        let bytes = bytes.unwrap_or_default();
        let text = String::from_utf8_lossy(&without_byte_order_mark(&bytes)).replace('\0', "");
        Ok(for_editing(&text))
    }

    /// Returns what [`Shelf::load`] would give after [`Shelf::write_text`] with this text.
    pub fn check_text(&self, text: &str) -> Result<LevelList, Error> {
        let source = Source::File(self.file_to_write());
        self.list(&source, &decode(&source, text.as_bytes())?)
    }

    /// Replaces the whole file, atomically, as an editor would: the text need not be right. A file
    /// that is refused for its encoding is kept as a backup, since nobody has seen all of it.
    pub fn write_text(&self, text: &str) -> Result<PathBuf, Error> {
        match self.update(|_, _| Ok(text.into())) {
            Err(error) if error.problem.is_of_the_encoding() => {
                let path = self.file_to_write();
                let outcome =
                    self.storage.update_with_backup(&path, |_| Ok::<_, Error>(text.into()));
                outcome.map_err(|error| io_error(&path, error))??;
                Ok(path)
            }
            outcome => outcome,
        }
    }

    /// Writes `text`, which began as `original`, and keeps the levels that the file has gained or
    /// changed since. Fails if the two cannot be [merged](merge).
    pub fn merge_text(&self, original: &str, text: &str) -> Result<PathBuf, Error> {
        self.update(|source, current| match merge(original, text, &for_editing(current.as_str())) {
            Some(merged) => Ok(merged.into_bytes()),
            None => Err(Error::new(source, Problem::ChangedElsewhere)),
        })
    }

    /// Whether `level` comes with the program, just as it is.
    pub fn ships(&self, level: &Level) -> bool {
        self.built_in().is_ok_and(|shipped| shipped.levels.contains(level))
    }

    fn file_to_write(&self) -> PathBuf {
        match self.source() {
            Source::File(path) => path,
            Source::BuiltIn => self.own.clone(),
        }
    }

    fn change(&self, change: Change<'_>) -> Result<PathBuf, Error> {
        self.update(|source, text| {
            let file = source.to_string();
            let list = self.list(source, text)?;
            change.check_names(&list.levels).map_err(|problem| Error::new(&file, problem))?;
            let bytes = changed(&file, text, change)?;

            // The result may be past a limit; a file that would not load is never written.
            self.list(source, &decode(source, &bytes[..])?)?;
            Ok(bytes)
        })
    }

    /// Replaces the file with what `change` makes of its text, while no other process can.
    fn update(
        &self,
        change: impl FnOnce(&Source, &Text) -> Result<Vec<u8>, Error>,
    ) -> Result<PathBuf, Error> {
        let path = self.file_to_write();
        let source = Source::File(path.clone());

        let outcome = self.storage.update(&path, |old| {
            let text = match old {
                Some(bytes) => decode(&source, bytes)?,
                None if path == self.own => self.text(&Source::BuiltIn)?,
                None => return Err(io_error(&path, io::ErrorKind::NotFound.into())),
            };
            change(&source, &text)
        });
        outcome.map_err(|error| io_error(&path, error))??;
        Ok(path)
    }

    /// Parses `text`, and puts the shipped levels in place of any `BuiltIn`.
    fn list(&self, source: &Source, text: &Text) -> Result<LevelList, Error> {
        let file = source.to_string();
        let document = document(&file, text.as_str())?;
        let contents = contents(&file, &document)?;
        let shipped = match contents.built_in_at {
            Some(_) => self.built_in()?.levels,
            None => Vec::new(),
        };
        Ok(LevelList {
            levels: arrange(&contents, &shipped),
            source: source.clone(),
            warnings: contents.written.iter().flat_map(|entry| entry.warnings.clone()).collect(),
            own: contents.written.iter().map(|entry| entry.level.name().to_owned()).collect(),
        })
    }

    /// Returns the text of a new file of the player's own, which opens with the shipped file's
    /// notes on the fields.
    fn first_text(&self) -> String {
        let notes = self.built_in.lines().take_while(|line| line.starts_with("//"));
        let list = ["[", "    BuiltIn,", "    // Your own levels go here.", "]", ""];
        notes.chain(list).collect::<Vec<_>>().join("\n")
    }

    /// Reads the text that a change starts from. For the built-in levels, that is a new file's.
    fn text(&self, source: &Source) -> Result<Text, Error> {
        match source {
            Source::File(path) => match self.storage.read(path) {
                Ok(file) => decode(source, file),
                Err(error) => Err(Error::new(source, FormProblem::from(error))),
            },
            Source::BuiltIn => decode(source, self.first_text().as_bytes()),
        }
    }
}

fn io_error(path: &Path, error: io::Error) -> Error {
    Error::new(path.display(), FormProblem::from(error))
}

fn for_editing(text: &str) -> String {
    text.replace("\r\n", "\n")
}

fn decode(source: &Source, file: impl io::Read) -> Result<Text, Error> {
    let text = read_bytes(file, MAX_FILE_BYTES).and_then(Text::decode);
    text.map_err(|problem| Error::new(source, problem))
}
