//! Words that a file may give in several languages.

use std::collections::BTreeMap;

/// A level's group or description: one line, which is not empty and is safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub(crate) plain: String,
    pub(crate) translations: BTreeMap<String, String>,
}

impl Phrase {
    /// Returns the text that is shown in any language that has no translation.
    pub fn plain(&self) -> &str {
        &self.plain
    }

    /// Returns the translations, by language.
    pub fn translations(&self) -> &BTreeMap<String, String> {
        &self.translations
    }

    /// Returns the translation into `language`, such as `zh` (which also finds `zh-CN`), if there
    /// is one.
    pub fn translation(&self, language: &str) -> Option<&str> {
        translation(&self.translations, language)
    }
}

/// Finds the text for `language`, whatever region its tag names.
pub(crate) fn translation<'a>(
    texts: &'a BTreeMap<String, String>,
    language: &str,
) -> Option<&'a str> {
    let speaks = |tag: &str| {
        tag.split(['-', '_']).next().is_some_and(|tag| tag.eq_ignore_ascii_case(language))
    };
    texts.iter().find(|(tag, _)| speaks(tag)).map(|(_, text)| text.as_str())
}
