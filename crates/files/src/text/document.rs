//! Reads RON one value at a time, so that each error points at its own place.

use std::{cell::OnceCell, fmt, ops::Range};

use ron::{Error, Options, error::SpannedError, extensions::Extensions};
use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, Visitor},
};

use super::{
    field::{field_at, without_texts},
    tidy::tidy,
};
use crate::{Excerpt, FileError, FormProblem, Wanted, printable};

/// A name or a value that an error quotes is cut to this many characters.
const LONGEST_QUOTE: usize = 40;

/// A value that is still text, and knows where in its [`Document`] it stands.
#[derive(Clone, Copy, Debug)]
pub struct Raw<'a>(&'a str);

impl<'a> Raw<'a> {
    /// Returns the value as it stands in [`Document::tidied`].
    pub fn as_str(self) -> &'a str {
        self.0
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for Raw<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(<&ron::value::RawValue>::deserialize(deserializer)?.get_ron().trim()))
    }
}

/// A map's entries in file order, repeated keys included.
struct Pairs<'a>(Vec<(Raw<'a>, Raw<'a>)>);

impl<'de> Deserialize<'de> for Pairs<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Pairs<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(pair) = map.next_entry()? {
            self.0.push(pair);
        }
        Ok(self)
    }
}

/// A RON file that is being read. In its methods, `P` is the caller's own kind of problem.
#[derive(Debug)]
pub struct Document<'a> {
    file: &'a str,
    source: &'a str,
    tidied: String,
    /// The offset of the end of each line. Most files are read without asking for a line.
    line_ends: OnceCell<Vec<usize>>,
}

impl<'a> Document<'a> {
    /// Prepares to read `source`, which errors will call `file`. This fails only on a quote or a
    /// comment that is never closed.
    pub fn new<P: From<FormProblem>>(file: &'a str, source: &'a str) -> Result<Self, FileError<P>> {
        let mut document = Self { file, source, tidied: String::new(), line_ends: OnceCell::new() };
        document.tidied = tidy(source).map_err(|(at, problem)| document.error_at(at, problem))?;
        Ok(document)
    }

    /// Lets the value of `field` end in a percent sign, which is then passed over.
    pub fn allow_percent_sign(&mut self, field: &str) {
        let bytes = without_texts(&self.tidied);
        let ends_a_value = |&at: &usize| {
            bytes[at] == b'%' && matches!(bytes[at + 1..].trim_ascii_start(), [b',' | b')', ..])
        };
        for at in (0..bytes.len()).filter(ends_a_value) {
            if let Some(found) = field_at(&bytes, at)
                && self.tidied[found.name] == *field
            {
                self.tidied.replace_range(at..=at, " ");
            }
        }
    }

    /// Returns true if the number `raw` is written with a percent sign, in its quotes or after it.
    pub fn has_percent_sign(&self, raw: Raw<'_>) -> bool {
        let after = self.source[self.span(raw).end..].trim_start();
        raw.0.contains('%') || after.starts_with(['%', '％'])
    }

    /// Returns true if the file holds nothing but comments and spaces.
    pub fn is_blank(&self) -> bool {
        self.tidied.trim().is_empty()
    }

    /// Returns the text with its comments blanked and its punctuation plain, at the same byte
    /// offsets.
    pub fn tidied(&self) -> &str {
        &self.tidied
    }

    /// Reads the whole file as one value, as [`Document::parse`] reads a part.
    pub fn root<'d, T: Deserialize<'d>, P: From<FormProblem>>(&'d self) -> Result<T, FileError<P>> {
        self.parse(Raw(&self.tidied))
    }

    /// Reads a list or a struct, passing on what RON finds wrong with it.
    pub fn parse<'d, T: Deserialize<'d>, P: From<FormProblem>>(
        &self,
        raw: Raw<'d>,
    ) -> Result<T, FileError<P>> {
        options().from_str(raw.0).map_err(|error| self.explain(raw, error))
    }

    /// Reads a field's value. If that fails, the error says to write it `like` this example.
    pub fn value<'d, T: Deserialize<'d>, P: From<FormProblem>>(
        &self,
        field: &'static str,
        raw: Raw<'d>,
        like: &'static str,
    ) -> Result<T, FileError<P>> {
        options().from_str(raw.0).map_err(|_| self.wrong_value(field, raw, Wanted::Like(like)))
    }

    /// Reads a map's entries in file order, with any repeated keys.
    pub fn pairs<'d, P: From<FormProblem>>(
        &self,
        field: &'static str,
        raw: Raw<'d>,
        like: &'static str,
    ) -> Result<Vec<(Raw<'d>, Raw<'d>)>, FileError<P>> {
        let Pairs(pairs) = self.value::<Pairs<'d>, P>(field, raw, like)?;
        Ok(pairs)
    }

    /// Reads a whole number, also from `9.0` or `"9"`.
    pub fn number<P: From<FormProblem>>(
        &self,
        field: &'static str,
        raw: Raw<'_>,
    ) -> Result<usize, FileError<P>> {
        let text = raw.0.trim_matches('"').trim().replace('_', "");
        // Three zeros are not dropped, because to much of the world `1.000` is a thousand.
        let whole = text.strip_suffix(".0").or(text.strip_suffix(".00")).unwrap_or(&text);
        whole.parse().map_err(|_| self.wrong_value(field, raw, Wanted::WholeNumber))
    }

    /// Reads a number that may have a fraction, also from `"18.5"` or `"18.5%"`.
    pub fn percentage<P: From<FormProblem>>(
        &self,
        field: &'static str,
        raw: Raw<'_>,
    ) -> Result<f64, FileError<P>> {
        let text = raw.0.trim_matches('"').trim().trim_end_matches('%').trim_end();
        let number = text.parse().ok().filter(|number: &f64| number.is_finite());
        number.ok_or_else(|| self.wrong_value(field, raw, Wanted::Like("18.5")))
    }

    /// Reads one of a few words, in any letter case, quoted or not.
    pub fn choice<T: Copy, P: From<FormProblem>>(
        &self,
        field: &'static str,
        raw: Raw<'_>,
        choices: &[(&str, T)],
    ) -> Result<T, FileError<P>> {
        let word = raw.0.trim_matches('"');
        let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
        found.map(|&(_, value)| value).ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
            self.wrong_value(field, raw, Wanted::OneOf(names.join(", ")))
        })
    }

    /// Reads `true` or `false`, in any letter case, quoted or not.
    pub fn switch<P: From<FormProblem>>(
        &self,
        field: &'static str,
        raw: Raw<'_>,
    ) -> Result<bool, FileError<P>> {
        self.choice(field, raw, &[("true", true), ("false", false)])
    }

    /// Returns an error that points at `raw`, which must come from this document.
    pub fn error<P>(&self, raw: Raw<'_>, problem: impl Into<P>) -> FileError<P> {
        self.error_at(self.offset(raw), problem)
    }

    /// Returns the line on which `raw`, which must come from this document, starts. The first is 1.
    pub fn line(&self, raw: Raw<'_>) -> usize {
        let ends = self.line_ends.get_or_init(|| {
            let line_end = if self.source.contains('\n') { '\n' } else { '\r' };
            self.source.match_indices(line_end).map(|(at, _)| at).collect()
        });
        ends.partition_point(|&end| end < self.offset(raw)) + 1
    }

    /// Returns the bytes of the source that `raw`, which must come from this document, was read
    /// from.
    pub fn span(&self, raw: Raw<'_>) -> Range<usize> {
        let start = self.offset(raw);
        let shortest = start + raw.0.len();
        // Curly quotes and full-width letters are longer in the source than in the tidied text.
        let is_whole = |&end: &usize| {
            let tidied = self.source.get(start..end).and_then(|part| tidy(part).ok());
            tidied.is_some_and(|tidied| tidied.trim() == raw.0)
        };
        let end = (shortest..=shortest + 32).find(is_whole).unwrap_or(shortest);
        self.source.floor_char_boundary(start)..self.source.ceil_char_boundary(end)
    }

    fn wrong_value<P: From<FormProblem>>(
        &self,
        field: &'static str,
        raw: Raw<'_>,
        wanted: Wanted,
    ) -> FileError<P> {
        self.error(raw, FormProblem::Value { field, wanted })
    }

    fn offset(&self, raw: Raw<'_>) -> usize {
        raw.0.as_ptr().addr().saturating_sub(self.tidied.as_ptr().addr())
    }

    fn error_at<P>(&self, offset: usize, problem: impl Into<P>) -> FileError<P> {
        let excerpt = Some(Box::new(Excerpt::at(self.source, offset)));
        FileError { excerpt, ..FileError::new(self.file, problem) }
    }

    /// Returns the place and the problem of a field's value, if RON's `stop` was in one that it
    /// cannot read. RON stops in the middle of a value such as `20%`, and asks for a comma there.
    fn broken_value(&self, stop: usize) -> Option<(usize, FormProblem)> {
        let field = field_at(&without_texts(&self.tidied), stop)?;
        let value = self.tidied.get(field.value.clone())?;
        if !value.is_empty() && options().from_str::<Raw<'_>>(value).is_ok() {
            return None;
        }
        let problem = FormProblem::NotAValue {
            field: printable(&self.tidied[field.name], LONGEST_QUOTE),
            found: printable(value, LONGEST_QUOTE),
        };
        Some((field.value.start, problem))
    }

    /// Turns RON's error about `raw` into one that says what to mend, and points at where.
    fn explain<P: From<FormProblem>>(&self, raw: Raw<'_>, error: SpannedError) -> FileError<P> {
        // Tidying left no line breaks, so a column is a count of characters.
        let characters = error.span.end.col.saturating_sub(1);
        let end = raw.0.char_indices().nth(characters).map_or(raw.0.len(), |(at, _)| at);
        let last_word = |word: &str| raw.0[..end].rfind(word).unwrap_or(end);
        let after_last_value = raw.0[..end].trim_end().len();
        let (at, problem) = match error.code {
            Error::NoSuchStructField { expected, found, .. } => {
                (last_word(&found), unknown_field(printable(&found, LONGEST_QUOTE), expected))
            }
            Error::DuplicateStructField { field, .. } => {
                (last_word(field), FormProblem::Twice(field.into()))
            }
            Error::MissingStructField { field, .. } => (0, FormProblem::MissingField(field)),
            Error::ExpectedComma if ends_with_first_field(&raw.0[..after_last_value]) => {
                (end, FormProblem::MissingColon)
            }
            // RON stops after the name of a first field that is in quotes, and before any other's.
            Error::ExpectedComma
                if let Some(before) = raw.0[..after_last_value].strip_suffix('"')
                    && let Some(at) = before.rfind('"')
                    && before[..at].trim_end().ends_with('(')
                    && starts_with_quoted_field(&raw.0[at..]) =>
            {
                (at, FormProblem::QuotedField)
            }
            Error::ExpectedIdentifier if starts_with_quoted_field(&raw.0[end..]) => {
                (end, FormProblem::QuotedField)
            }
            Error::ExpectedMapColon => (end, FormProblem::MissingColon),
            _ if let Some((at, problem)) = self.broken_value(self.offset(raw) + end) => {
                return self.error_at(at, problem);
            }
            _ if raw.0[end..].trim().is_empty() && raw.0.trim_start().starts_with('[') => {
                (after_last_value, FormProblem::Expected("]"))
            }
            Error::ExpectedComma if raw.0[end..].starts_with([']', '}']) => {
                (after_last_value, FormProblem::Expected(")"))
            }
            Error::ExpectedComma if let Some(at) = stray_words(&raw.0[..after_last_value]) => {
                (at, FormProblem::StrayWords)
            }
            Error::ExpectedComma => (after_last_value, FormProblem::MissingComma),
            Error::TrailingCharacters => (end, FormProblem::Trailing),
            Error::ExpectedArray => (end, FormProblem::Expected("[")),
            Error::ExpectedArrayEnd => (end, FormProblem::Expected("]")),
            Error::ExpectedMapEnd => (end, FormProblem::Expected("}")),
            Error::ExpectedStructLikeEnd | Error::Eof => {
                (after_last_value, FormProblem::Expected(")"))
            }
            Error::ExpectedIdentifier => (end, FormProblem::Expected("`field: value` or )")),
            Error::ExpectedNamedStructLike(_)
            | Error::ExpectedStructLike
            | Error::ExpectedDifferentStructName { .. } => (0, FormProblem::Expected("(")),
            other => (end, FormProblem::Syntax(printable(&other.to_string(), 200))),
        };
        self.error_at(self.offset(raw) + at, problem)
    }
}

fn options() -> Options {
    // Hand-written files nest three deep; a low limit bounds the work on ones that do not.
    Options::default().with_default_extension(Extensions::IMPLICIT_SOME).with_recursion_limit(24)
}

/// Returns true if `text` ends with the first word after a `(`. If no colon follows that word, RON
/// takes the brackets for a tuple, and asks for a comma.
fn ends_with_first_field(text: &str) -> bool {
    let before = text.trim_end_matches(|symbol: char| symbol.is_alphabetic() || symbol == '_');
    before.len() < text.len() && before.trim_end().ends_with('(')
}

fn starts_with_quoted_field(text: &str) -> bool {
    let quoted = text.strip_prefix('"').and_then(|rest| rest.split_once('"'));
    quoted.is_some_and(|(_, after)| after.trim_start().starts_with(':'))
}

/// Returns the start of the word that ends `text`, if that word is not the value of any field.
fn stray_words(text: &str) -> Option<usize> {
    let before = text.trim_end_matches(char::is_alphabetic);
    let is_stray = before.len() < text.len() && before.trim_end().ends_with([',', '[']);
    is_stray.then_some(before.len())
}

fn unknown_field(found: String, known: &[&'static str]) -> FormProblem {
    let distance = |name: &&str| strsim::damerau_levenshtein(name, &found.to_lowercase());
    match known.iter().copied().min_by_key(distance).filter(|name| distance(name) <= 2) {
        Some(meant) => FormProblem::MisspeltField { found, meant },
        None => FormProblem::UnknownField { found, known: known.join(", ") },
    }
}
