//! From the text of a levels file to checked levels.

mod base;
mod picture;
mod rules;
mod warnings;

use std::collections::{BTreeMap, HashMap};

use files::{Document, FormProblem, Raw};

use crate::{
    Error, Level, MAX_NAME_LENGTH, Phrase, Problem, Warning,
    advice::{IN_QUOTES, advised},
    arrange::arrange,
    base::Base,
    entry::Entry,
    level::checked_name,
    shipped::Pack,
};

/// The most levels that one file may hold.
pub const MAX_LEVELS: usize = 1000;

/// The most characters that a description may have.
const MAX_DESCRIPTION_LENGTH: usize = 300;

/// The values of a field that is on or off.
const SWITCH: &[(&str, bool)] = &[("true", true), ("false", false)];

/// What a file holds.
#[derive(Default)]
pub(crate) struct Contents<'a> {
    /// The levels that are written out, in the file's order.
    pub(crate) written: Vec<WrittenLevel<'a>>,
    /// The entries of one word, in the file's order.
    pub(crate) packs: Vec<WrittenPack<'a>>,
}

/// A level, and the entry of the file that it was read from.
pub(crate) struct WrittenLevel<'a> {
    pub(crate) raw: Raw<'a>,
    pub(crate) entry: Entry<'a>,
    pub(crate) level: Level,
    pub(crate) base: Option<Base>,
    /// The percentage that the level's mines come from, whether it is the entry's or its base's.
    pub(crate) density: Option<f64>,
    /// Whether this is a shipped level, whose place another entry of the file has taken.
    pub(crate) is_replaced: bool,
    /// Whether the entry asks for a card on Home, if it says.
    pub(crate) home: Option<bool>,
    pub(crate) warnings: Vec<Warning>,
}

/// An entry that stands for several levels.
pub(crate) struct WrittenPack<'a> {
    pub(crate) raw: Raw<'a>,
    pub(crate) pack: Pack,
    /// How many written levels come before the entry.
    pub(crate) place: usize,
}

/// Reads the levels in `text`, in menu order. Errors call the text `file`. Only a
/// [`Shelf`](crate::Shelf) knows the shipped levels, so here `BuiltIn` stands for none, and none of
/// them can be a `base`.
pub fn parse(file: &str, text: &str) -> Result<Vec<Level>, Error> {
    let document = document(file, text)?;
    let levels = arrange(&contents(file, &document, &[])?, &[]);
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

/// Reads and checks every entry of `document`. Any of the `shipped` levels may be a base.
pub(crate) fn contents<'a>(
    file: &str,
    document: &'a Document<'a>,
    shipped: &'a [Level],
) -> Result<Contents<'a>, Error> {
    let entries: Vec<Raw<'_>> =
        if document.is_blank() { Vec::new() } else { document.root().map_err(advised)? };
    if entries.is_empty() {
        return Err(Error::new(file, Problem::NoLevels));
    }
    let contents = Contents::default();
    let mut reader = Reader { document, shipped, contents, taken: HashMap::new(), shaped_area: 0 };
    for (index, &raw) in entries.iter().enumerate() {
        let Some((word, _)) = raw.as_str().split_once(['(', '{', '[']) else {
            reader.add_pack(raw)?;
            continue;
        };
        // RON takes a word before a bracket for the name of a type.
        if let Some(pack) = Pack::named(word) {
            return Err(document.error(raw, Problem::NoCommaAfter(pack.word())));
        }
        if !["", "Level"].contains(&word.trim()) {
            return Err(document.error(raw, FormProblem::StrayWords));
        }
        if reader.contents.written.len() == MAX_LEVELS {
            return Err(document.error(raw, Problem::TooManyLevels));
        }
        reader.add_level(raw, &entries[index..]).map_err(advised)?;
    }
    Ok(reader.contents)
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
    shipped: &'a [Level],
    /// The entries so far.
    contents: Contents<'a>,
    /// Each name so far, in lower case, and the written levels that have it.
    taken: HashMap<String, Vec<usize>>,
    /// The area of all the shapes and puzzles so far.
    shaped_area: usize,
}

impl<'a> Reader<'a> {
    fn add_pack(&mut self, raw: Raw<'a>) -> Result<(), Error> {
        let Some(pack) = Pack::named(raw.as_str()) else {
            return Err(self.document.error(raw, Problem::UnknownEntry));
        };
        if self.contents.packs.iter().any(|earlier| earlier.pack == pack) {
            return Err(self.document.error(raw, FormProblem::Twice(pack.word().into())));
        }
        self.contents.packs.push(WrittenPack { raw, pack, place: self.contents.written.len() });
        Ok(())
    }

    /// Reads the level in `raw`, which is the first of the `rest` of the entries.
    fn add_level(&mut self, raw: Raw<'a>, rest: &[Raw<'_>]) -> Result<(), Error> {
        let document = self.document;
        let entry = Entry::read(document, raw)?;
        let name = self.name("name", entry.name)?;
        let base = entry.base.map(|raw| self.base(raw, rest)).transpose()?;
        let rules = self.rules(raw, &entry, base.as_ref())?;
        let count_at = entry.mines.or(entry.puzzle).unwrap_or(raw);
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

        let density = self.density(&entry, base.as_ref())?;
        let warnings = self.warnings(&entry, &level)?;
        let is_replaced = self.claim_names(&entry, &level)?;
        let home = entry.home.map(|raw| document.choice("home", raw, SWITCH)).transpose()?;
        let written =
            WrittenLevel { raw, entry, level, base, density, is_replaced, home, warnings };
        self.contents.written.push(written);
        Ok(())
    }

    /// Fails if an earlier level has one of the names of `level`, unless just one of the two is a
    /// shipped level, which then gives way. Returns true if `level` itself gives way.
    fn claim_names(&mut self, entry: &Entry<'_>, level: &Level) -> Result<bool, Error> {
        let is_shipped = self.shipped.contains(level);
        let place = self.contents.written.len();
        let mut gives_way = false;
        for name in level.all_names() {
            let holders = self.taken.entry(name.to_lowercase()).or_default();
            for &earlier in holders.iter().filter(|&&holder| holder != place) {
                let earlier = &mut self.contents.written[earlier];
                if self.shipped.contains(&earlier.level) == is_shipped {
                    let at = entry.names.filter(|_| name != level.name()).unwrap_or(entry.name);
                    return Err(self.document.error(at, Problem::NameTaken(name.clone())));
                }
                earlier.is_replaced |= !is_shipped;
                gives_way |= is_shipped;
            }
            holders.push(place);
        }
        Ok(gives_way)
    }

    /// Finds the level so far that has `name`, in any language and letter case.
    fn level_named(&self, name: &str) -> Option<&WrittenLevel<'a>> {
        let holders = self.taken.get(&name.to_lowercase())?;
        holders.iter().map(|&place| &self.contents.written[place]).find(|entry| !entry.is_replaced)
    }

    fn name(&self, field: &'static str, raw: Raw<'_>) -> Result<String, Error> {
        let name: String = self.document.value(field, raw, IN_QUOTES)?;
        checked_name(&name).map_err(|problem| self.document.error(raw, problem))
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
