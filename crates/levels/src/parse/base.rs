//! Finding the level that a `base` names, or saying why there is none.

use files::Raw;

use super::Reader;
use crate::{Error, Level, Problem, base::Base, entry::Entry, level::checked_name};

/// The names and the base of an entry that has not been read as a level yet.
struct Unread {
    names: Vec<String>,
    base: Option<String>,
}

impl Unread {
    fn answers_to(&self, name: &str) -> bool {
        self.names.iter().any(|own| own.to_lowercase() == name.to_lowercase())
    }
}

impl Reader<'_> {
    /// Finds the base that `raw` names: an earlier level of the file, or else a shipped one. `rest`
    /// is the entry that is being read, and those after it.
    pub(super) fn base(&self, raw: Raw<'_>, rest: &[Raw<'_>]) -> Result<Base, Error> {
        let document = self.document;
        let name: String = document.value("base", raw, r#""Expert", in quotes"#)?;
        let name = checked_name(&name).map_err(|problem| document.error(raw, problem))?;

        if let Some(earlier) = self.level_named(&name) {
            let level = earlier.level.clone();
            return Ok(Base { name, level, density: earlier.density, is_written: true });
        }
        match self.shipped.iter().find(|level| level.answers_to(&name)) {
            Some(level) => {
                Ok(Base { name, level: level.clone(), density: None, is_written: false })
            }
            None => Err(document.error(raw, self.why_no_base(name, rest))),
        }
    }

    fn why_no_base(&self, name: String, rest: &[Raw<'_>]) -> Problem {
        let unread = Vec::from_iter(rest.iter().filter_map(|&raw| self.unread(raw)));
        let place_of = |name: &str| unread.iter().position(|entry| entry.answers_to(name));
        if let Some(first) = place_of(&name) {
            let next = |&place: &usize| place_of(unread[place].base.as_deref()?);
            let mut chain = std::iter::successors(Some(first), next).take(unread.len());
            let is_circular = chain.any(|place| place == 0);
            return if is_circular {
                Problem::CircularBase(name)
            } else {
                Problem::LaterBase(name)
            };
        }

        let known = self.contents.written.iter().map(|entry| &entry.level).chain(self.shipped);
        let later = unread.iter().skip(1).flat_map(|entry| &entry.names);
        let wanted = name.to_lowercase();
        let distance =
            |other: &&String| strsim::damerau_levenshtein(&wanted, &other.to_lowercase());
        match known.flat_map(Level::all_names).chain(later).min_by_key(distance) {
            Some(nearest) => Problem::MisspeltBase { name, nearest: nearest.clone() },
            None => Problem::UnknownBase(name),
        }
    }

    /// Reads what it can of an entry. Its mistakes are reported when its turn comes.
    fn unread(&self, raw: Raw<'_>) -> Option<Unread> {
        let entry = Entry::read(self.document, raw).ok()?;
        let text = |raw| self.name("name", raw).ok();
        let translated = self.by_language("names", entry.names, |raw| self.name("names", raw));
        let names =
            text(entry.name).into_iter().chain(translated.unwrap_or_default().into_values());
        Some(Unread { names: names.collect(), base: entry.base.and_then(text) })
    }
}
