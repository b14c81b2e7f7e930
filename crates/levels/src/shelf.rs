//! Which levels file is in use, and reading and changing it.

use std::{
    fmt,
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use storage::{Disk, Storage};
use textfile::{FormProblem, Text, read_bytes};

use crate::{Error, Level, add::with_level, parse};

/// A larger levels file is not read, and no level is added that would make one.
pub const MAX_FILE_BYTES: usize = 4 << 20;

/// Where a list of levels comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// The chosen file, a nearby one, or the player's own.
    File(PathBuf),
    /// The text that comes with the program, used when there is no file.
    BuiltIn,
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => {
                f.write_str(&textfile::printable(&path.to_string_lossy(), usize::MAX))
            }
            Self::BuiltIn => f.write_str("the built-in levels"),
        }
    }
}

/// The levels of one file, in menu order. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelList {
    /// No two of them share a name.
    pub levels: Vec<Level>,
    /// Where they were read from.
    pub source: Source,
    /// The file was not Unicode, and was taken for GB18030.
    pub encoding_guessed: bool,
}

impl LevelList {
    /// The level with this as any of its names, in any letter case.
    pub fn find(&self, name: &str) -> Option<&Level> {
        self.levels.iter().find(|level| level.answers_to(name))
    }
}

/// The places where levels may be. The first that exists is the whole list.
#[derive(Clone, Debug)]
pub struct Shelf {
    chosen: Option<PathBuf>,
    nearby: Vec<PathBuf>,
    own: PathBuf,
    built_in: &'static str,
    storage: Arc<dyn Storage>,
}

impl Shelf {
    /// Looks at the player's `own` file, and falls back on the text of the `built_in` one.
    pub fn new(own: PathBuf, built_in: &'static str) -> Self {
        Self { chosen: None, nearby: Vec::new(), own, built_in, storage: Arc::new(Disk) }
    }

    /// Looks at these files, in order, before the player's own.
    pub fn with_nearby(self, nearby: Vec<PathBuf>) -> Self {
        Self { nearby, ..self }
    }

    /// Uses this file and no other. It is an error if it is missing.
    pub fn with_chosen(self, chosen: Option<PathBuf>) -> Self {
        Self { chosen, ..self }
    }

    /// Looks for its files here, and not on the disk.
    pub fn with_storage(self, storage: Arc<dyn Storage>) -> Self {
        Self { storage, ..self }
    }

    /// Where [`Shelf::load`] would read now. A chosen file is named even if it is missing.
    pub fn source(&self) -> Source {
        // A dangling link exists too: skipping it would hide the player's levels in silence.
        let exists = |path: &&PathBuf| self.storage.exists(path);
        let found =
            self.chosen.as_ref().or_else(|| self.nearby.iter().chain([&self.own]).find(exists));
        found.cloned().map_or(Source::BuiltIn, Source::File)
    }

    /// A cheap value that changes whenever [`Shelf::load`] might give something else.
    pub fn revision(&self) -> Option<(PathBuf, SystemTime, u64)> {
        let Source::File(path) = self.source() else { return None };
        let details = self.storage.inspect(&path).ok()?;
        Some((path, details.modified, details.length))
    }

    /// Reads the levels afresh. A bad file is an error, and no other is tried in its place.
    pub fn load(&self) -> Result<LevelList, Error> {
        let source = self.source();
        let text = self.text(&source)?;
        let levels = parse(&source.to_string(), text.as_str())?;
        Ok(LevelList { levels, source, encoding_guessed: text.is_guessed() })
    }

    /// The file in use, after making the player's own copy if that is the built-in one.
    pub fn editable_file(&self) -> Result<PathBuf, Error> {
        match self.source() {
            Source::File(path) => Ok(path),
            Source::BuiltIn => self.save(&self.own, self.built_in.as_bytes()),
        }
    }

    /// Appends `level` to [`Shelf::editable_file`], atomically, and returns that file.
    pub fn add(&self, level: &Level) -> Result<PathBuf, Error> {
        let source = self.source();
        let bytes = with_level(&source.to_string(), &self.text(&source)?, level)?;
        match source {
            Source::File(path) => self.save(&path, &bytes),
            Source::BuiltIn => self.save(&self.own, &bytes),
        }
    }

    fn text(&self, source: &Source) -> Result<Text, Error> {
        let text = match source {
            Source::File(path) => self.read(path),
            Source::BuiltIn => Text::decode(self.built_in.into()),
        };
        text.map_err(|problem| Error::new(source, problem))
    }

    fn read(&self, path: &Path) -> Result<Text, FormProblem> {
        Text::decode(read_bytes(self.storage.read(path)?, MAX_FILE_BYTES)?)
    }

    fn save(&self, path: &Path, bytes: &[u8]) -> Result<PathBuf, Error> {
        let saved = self.storage.replace(path, bytes);
        saved.map_err(|error| Error::new(path.display(), FormProblem::from(error)))?;
        Ok(path.to_owned())
    }
}
