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
    edit::{Change, Editor, changed},
    home::HomeLevels,
    merge::merge,
    parse::{Contents, contents, document, parse},
    shipped::{Pack, first_text, shipped_text},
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
    pub(crate) home: HomeLevels,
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

/// A level that is written in another file, and can be [adopted](Shelf::adopt).
#[derive(Clone, Debug)]
pub struct ForeignLevel {
    /// The level, with the rules that it has in that file.
    pub level: Level,
    entry: String,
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
            Source::File(_) => self.list(&source, self.text(&source)?.as_str()),
            Source::BuiltIn => self.built_in(),
        }
    }

    /// Returns the shipped levels, whatever files there are.
    pub fn built_in(&self) -> Result<LevelList, Error> {
        let list = self.list(&Source::BuiltIn, self.built_in)?;
        Ok(LevelList { own: BTreeSet::new(), ..list })
    }

    /// Returns the file in use. If there is none, this makes the player's own, which lists
    /// `BuiltIn`.
    pub fn editable_file(&self) -> Result<PathBuf, Error> {
        match self.source() {
            Source::File(path) => Ok(path),
            Source::BuiltIn => self.update(|_, text| Ok(text.with_edits(&[]))),
        }
    }

    /// Adds `level` to [`Shelf::editable_file`], after the player's other levels, and returns that
    /// file. Like every change, this is atomic, and keeps what another process is changing at the
    /// same moment.
    pub fn add(&self, level: &Level) -> Result<PathBuf, Error> {
        self.change(Change::Add { level, entry: None })
    }

    /// Returns the levels that are written out in `text`, from the top down. Errors call it `file`.
    pub fn foreign_levels(&self, file: &str, text: &str) -> Result<Vec<ForeignLevel>, Error> {
        let shipped = self.shipped()?;
        let document = document(file, text)?;
        let editor = Editor { document: &document, source: text };
        let written = contents(file, &document, &shipped)?.written.into_iter();
        let foreign = written.map(|entry| ForeignLevel {
            entry: editor.text_of(entry.raw).into(),
            level: entry.level,
        });
        Ok(foreign.collect())
    }

    /// Adds a level as it is written in its own file. If its `base` is missing here, or is another
    /// level, its rules are written out instead.
    pub fn adopt(&self, foreign: &ForeignLevel) -> Result<PathBuf, Error> {
        let level = &foreign.level;
        self.update(|source, text| {
            match self.changed(source, text, Change::Add { level, entry: Some(&foreign.entry) }) {
                Ok((bytes, list)) if list.levels.contains(level) => Ok(bytes),
                _ => Ok(self.changed(source, text, Change::Add { level, entry: None })?.0),
            }
        })
    }

    /// Rewrites the fields in which `new` differs from `old`, and a `base` that names it if it is
    /// renamed. Fails unless `old` is written out in the file.
    pub fn replace(&self, old: &Level, new: &Level) -> Result<PathBuf, Error> {
        self.change(Change::Replace { old, new })
    }

    /// Takes `level` out of the file. A level that is based on it has its rules written out. Fails
    /// unless `level` is written out there.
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
        self.list(&source, decode(&source, text.as_bytes())?.as_str())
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

    /// Returns `draft`, with each level added, changed or removed as it was between `original` and
    /// `current`. Returns `None` if that would lose something of either.
    ///
    /// ```
    /// let level = |name| format!("    (name: {name:?}, width: 9, height: 9, mines: 10),\n");
    /// let shelf = lovesweeper_levels::Shelf::new("levels.ron".into(), "[Puzzles]");
    /// let original = "[\n    BuiltIn,\n]";
    /// let draft = format!("[\n    BuiltIn,\n{}]", level("Tea"));
    /// let current = format!("[\n    BuiltIn,\n{}]", level("Lunch"));
    ///
    /// let both = format!("[\n    BuiltIn,\n{}{}]", level("Tea"), level("Lunch"));
    /// assert_eq!(shelf.merge(original, &draft, &current), Some(both));
    /// ```
    pub fn merge(&self, original: &str, draft: &str, current: &str) -> Option<String> {
        merge(original, draft, current, &self.shipped().unwrap_or_default())
    }

    /// Writes `text`, which began as `original`, and keeps the levels that the file has gained or
    /// changed since. Fails if the two cannot be [merged](Shelf::merge).
    pub fn merge_text(&self, original: &str, text: &str) -> Result<PathBuf, Error> {
        self.update(|source, current| {
            match self.merge(original, text, &for_editing(current.as_str())) {
                Some(merged) => Ok(merged.into_bytes()),
                None => Err(Error::new(source, Problem::ChangedElsewhere)),
            }
        })
    }

    /// Whether `level` comes with the program, just as it is.
    pub fn ships(&self, level: &Level) -> bool {
        self.shipped().is_ok_and(|shipped| shipped.contains(level))
    }

    /// Returns the built-in levels, less any that a player added before building the program.
    fn shipped(&self) -> Result<Vec<Level>, Error> {
        parse(&Source::BuiltIn.to_string(), &shipped_text(self.built_in))
    }

    fn file_to_write(&self) -> PathBuf {
        match self.source() {
            Source::File(path) => path,
            Source::BuiltIn => self.own.clone(),
        }
    }

    fn change(&self, change: Change<'_>) -> Result<PathBuf, Error> {
        self.update(|source, text| Ok(self.changed(source, text, change)?.0))
    }

    /// Returns the bytes of `text` after `change`, and the levels that they give.
    fn changed(
        &self,
        source: &Source,
        text: &Text,
        change: Change<'_>,
    ) -> Result<(Vec<u8>, LevelList), Error> {
        let file = source.to_string();
        let list = self.list(source, text.as_str())?;
        change.check_names(&list.levels).map_err(|problem| Error::new(&file, problem))?;
        let bytes = changed(&file, text, change, &self.shipped().unwrap_or_default())?;

        // The result may be past a limit; a file that would not load is never written.
        let list = self.list(source, decode(source, &bytes[..])?.as_str())?;
        Ok((bytes, list))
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
    fn list(&self, source: &Source, text: &str) -> Result<LevelList, Error> {
        let file = source.to_string();
        let document = document(&file, text)?;
        // A mistake that was built into the program must not keep a sound file from loading.
        let shipped = self.shipped();
        let contents =
            match (contents(&file, &document, shipped.as_deref().unwrap_or(&[])), &shipped) {
                (Err(error), Err(cause)) if error.problem.is_a_missing_base() => Err(cause.clone()),
                (contents, _) => contents,
            }?;
        let has_built_in = contents.packs.iter().any(|written| written.pack == Pack::BuiltIn);
        let built_in = match source {
            Source::File(_) if has_built_in => self.built_in()?.levels,
            _ => Vec::new(),
        };
        let levels = arrange(&contents, &built_in);
        if levels.is_empty() {
            return Err(Error::new(file, Problem::NoLevels));
        }
        Ok(LevelList {
            home: self.home_levels(&levels, &contents),
            levels,
            source: source.clone(),
            warnings: contents.written.iter().flat_map(|entry| entry.warnings.clone()).collect(),
            own: contents.written.iter().map(|entry| entry.level.name().to_owned()).collect(),
        })
    }

    fn home_levels(&self, levels: &[Level], file: &Contents<'_>) -> HomeLevels {
        let name = Source::BuiltIn.to_string();
        let text = shipped_text(self.built_in);
        let document = document(&name, &text).ok();
        let shipped = document.as_ref().and_then(|document| contents(&name, document, &[]).ok());
        HomeLevels::of(levels, file, &shipped.unwrap_or_default())
    }

    /// Reads the text that a change starts from. For the built-in levels, that is a new file's.
    fn text(&self, source: &Source) -> Result<Text, Error> {
        match source {
            Source::File(path) => match self.storage.read(path) {
                Ok(file) => decode(source, file),
                Err(error) => Err(Error::new(source, FormProblem::from(error))),
            },
            Source::BuiltIn => decode(source, first_text(self.built_in).as_bytes()),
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
