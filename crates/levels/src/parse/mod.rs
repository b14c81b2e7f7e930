//! From the text of a levels file to checked levels.

mod picture;
mod rules;
mod warnings;

use std::collections::{BTreeMap, HashSet};

use files::{Document, FormProblem, Raw};

use crate::{
    Error, Level, MAX_NAME_LENGTH, Phrase, Problem, Warning,
    advice::{IN_QUOTES, advised},
    arrange::arrange,
    entry::Entry,
    level::checked_name,
};

/// The most levels that one file may hold.
pub const MAX_LEVELS: usize = 1000;

/// The most characters that a description may have.
const MAX_DESCRIPTION_LENGTH: usize = 300;

/// What a file holds.
pub(crate) struct Contents<'a> {
    /// The levels that are written out, in the file's order.
    pub(crate) written: Vec<WrittenLevel<'a>>,
    /// How many written levels come before `BuiltIn`, if the file has that entry.
    pub(crate) built_in_at: Option<usize>,
}

/// A level, and the entry of the file that it was read from.
pub(crate) struct WrittenLevel<'a> {
    pub(crate) raw: Raw<'a>,
    pub(crate) level: Level,
    pub(crate) warnings: Vec<Warning>,
}

/// Reads the levels in `text`, in menu order. Errors call the text `file`. Only a
/// [`Shelf`](crate::Shelf) knows the shipped levels, so here `BuiltIn` stands for none.
pub fn parse(file: &str, text: &str) -> Result<Vec<Level>, Error> {
    let document = document(file, text)?;
    let levels = arrange(&contents(file, &document)?, &[]);
    if levels.is_empty() {
        return Err(Error::new(file, Problem::NoLevels));
    }
    Ok(levels)
}

/// Prepares `text` to be parsed as a levels file.
pub(crate) fn document<'a>(file: &'a str, text: &'a str) -> Result<Document<'a>, Error> {
    let mut document = Document::new(file, text)?;
    document.allow_percent_sign("density");
    Ok(document)
}

/// Reads and checks every entry of `document`.
pub(crate) fn contents<'a>(file: &str, document: &'a Document<'a>) -> Result<Contents<'a>, Error> {
    let entries: Vec<Raw<'_>> =
        if document.is_blank() { Vec::new() } else { document.root().map_err(advised)? };
    if entries.is_empty() {
        return Err(Error::new(file, Problem::NoLevels));
    }
    let mut reader = Reader { document, taken: HashSet::new(), shaped_area: 0 };
    let mut contents = Contents { written: Vec::new(), built_in_at: None };
    for raw in entries {
        let entry = raw.as_str();
        if let Some((word, _)) = entry.split_once(['(', '{', '[']) {
            // RON takes a word before a bracket for the name of a type.
            if is_built_in(word) {
                return Err(document.error(raw, Problem::NoCommaAfterBuiltIn));
            }
            if !["", "Level"].contains(&word.trim()) {
                return Err(document.error(raw, FormProblem::StrayWords));
            }
            if contents.written.len() == MAX_LEVELS {
                return Err(document.error(raw, Problem::TooManyLevels));
            }
            contents.written.push(reader.level(raw).map_err(advised)?);
        } else if !is_built_in(entry) {
            return Err(document.error(raw, Problem::UnknownEntry));
        } else if contents.built_in_at.is_some() {
            return Err(document.error(raw, FormProblem::Twice("BuiltIn".into())));
        } else {
            contents.built_in_at = Some(contents.written.len());
        }
    }
    Ok(contents)
}

/// Whether `entry` is `BuiltIn`, which may also be written `builtin`, `built_in` or `"Built-in"`.
fn is_built_in(entry: &str) -> bool {
    entry.replace(['"', '_', '-', ' '], "").eq_ignore_ascii_case("BuiltIn")
}

/// Returns the whole number of mines that is nearest to `percent` of `cells`, with a half rounded
/// up.
pub(crate) fn mines_at(percent: f64, cells: usize) -> usize {
    // The sum is done in whole millionths, since a double would put 2.3% of 500 just under 11.5.
    let millionths = (percent.clamp(0.0, 100.0) * 1e6).round() as u64;
    ((millionths * cells as u64 + 50_000_000) / 100_000_000) as usize
}

/// Reads one entry after another, and keeps what later entries are checked against.
struct Reader<'a> {
    document: &'a Document<'a>,
    /// The names of earlier levels, in lower case.
    taken: HashSet<String>,
    /// The area of all the shapes and puzzles so far.
    shaped_area: usize,
}

impl Reader<'_> {
    fn level<'e>(&mut self, raw: Raw<'e>) -> Result<WrittenLevel<'e>, Error> {
        let document = self.document;
        let entry: Entry<'_> = document.parse(raw)?;
        let name = self.name("name", entry.name)?;
        let (count_at, rules) = self.rules(raw, &entry)?;
        let mut level =
            Level::new(&name, rules).map_err(|error| document.error(count_at, error))?;
        level.names = self.by_language("names", entry.names, |raw| self.name("names", raw))?;
        level.group =
            self.phrase(("group", entry.group), ("groups", entry.groups), MAX_NAME_LENGTH)?;
        level.description = self.phrase(
            ("description", entry.description),
            ("descriptions", entry.descriptions),
            MAX_DESCRIPTION_LENGTH,
        )?;
        self.taken.extend(level.all_names().map(|name| name.to_lowercase()));
        let warnings = self.warnings(&entry, &level)?;
        Ok(WrittenLevel { raw, level, warnings })
    }

    fn name(&self, field: &'static str, raw: Raw<'_>) -> Result<String, Error> {
        let name: String = self.document.value(field, raw, IN_QUOTES)?;
        let name = checked_name(&name).map_err(|problem| self.document.error(raw, problem))?;
        if self.taken.contains(&name.to_lowercase()) {
            return Err(self.document.error(raw, Problem::NameTaken(name)));
        }
        Ok(name)
    }

    /// Reads a group or a description, from its own field and that of its translations.
    fn phrase(
        &self,
        (field, plain): (&'static str, Option<Raw<'_>>),
        (plural, translated): (&'static str, Option<Raw<'_>>),
        most: usize,
    ) -> Result<Option<Phrase>, Error> {
        let plain = plain.map(|raw| self.line(field, raw, most)).transpose()?;
        let mut translations =
            self.by_language(plural, translated, |raw| self.line(plural, raw, most))?;
        translations.retain(|_, text| !text.is_empty());
        match (plain.filter(|plain| !plain.is_empty()), translated) {
            (Some(plain), _) => Ok(Some(Phrase { plain, translations })),
            (None, Some(raw)) if !translations.is_empty() => {
                Err(self.document.error(raw, FormProblem::MissingField(field)))
            }
            (None, _) => Ok(None),
        }
    }

    /// Reads one printable line, of at most `most` characters.
    fn line(&self, field: &'static str, raw: Raw<'_>, most: usize) -> Result<String, Error> {
        let text: String = self.document.value(field, raw, IN_QUOTES)?;
        if text.trim().chars().count() > most || !text.chars().all(files::is_printable) {
            return Err(self.document.error(raw, Problem::NotALine { field, most }));
        }
        Ok(text.trim().to_owned())
    }

    /// Reads a map from languages to texts, with `read` for each text.
    fn by_language(
        &self,
        field: &'static str,
        raw: Option<Raw<'_>>,
        read: impl Fn(Raw<'_>) -> Result<String, Error>,
    ) -> Result<BTreeMap<String, String>, Error> {
        const LIKE: &str = r#"{"zh": "青铜"}"#;
        let mut texts = BTreeMap::new();
        let Some(raw) = raw else { return Ok(texts) };
        for (key, text) in self.document.pairs(field, raw, LIKE)? {
            let language: String = self.document.value(field, key, LIKE)?;
            let language =
                checked_name(&language).map_err(|problem| self.document.error(key, problem))?;
            if texts.insert(language.clone(), read(text)?).is_some() {
                return Err(self.document.error(key, FormProblem::Twice(language)));
            }
        }
        Ok(texts)
    }
}
