//! The message catalogues.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    English,
    /// Simplified.
    Chinese,
}

impl Language {
    /// The language of a tag such as `zh` or `en-GB`, if the game speaks it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.split(['-', '_', '.']).next()?;
        [Self::English, Self::Chinese].into_iter().find(|own| own.tag().eq_ignore_ascii_case(tag))
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }

    pub(crate) fn of_system() -> Self {
        let preferred: Vec<String> = sys_locale::get_locales().collect();
        log::info!("the system's languages are {preferred:?}");
        preferred.iter().find_map(|tag| Self::from_tag(tag)).unwrap_or(Self::English)
    }

    fn catalogue(self) -> &'static str {
        match self {
            Self::English => include_str!("../messages/en.ftl"),
            Self::Chinese => include_str!("../messages/zh.ftl"),
        }
    }
}

/// Says things in one language.
pub struct Words {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

/// `say!(words, "key", name = value)` is the message `key` with its blanks filled.
macro_rules! say {
    ($words:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.say($key, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

impl Words {
    pub fn new(language: Language) -> Self {
        let source = language.catalogue().to_owned();
        let messages = FluentResource::try_new(source).expect("a test parses each catalogue");
        let mut bundle = FluentBundle::new(language.tag().parse().into_iter().collect());
        // Terminals show the isolation marks as boxes.
        bundle.set_use_isolating(false);
        bundle.add_resource(messages).expect("a test checks that no key is repeated");
        Self { language, bundle }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub(crate) fn say(&self, key: &str, blanks: Vec<(&str, FluentValue<'_>)>) -> String {
        let pattern = self.bundle.get_message(key).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message `{key}`");
        let Some(pattern) = pattern else { return key.to_owned() };
        let mut errors = Vec::new();
        let blanks = FluentArgs::from_iter(blanks);
        let text = self.bundle.format_pattern(pattern, Some(&blanks), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "message `{key}`: {errors:?}");
        text
    }

    /// Joins sentences. Chinese has no spaces between them.
    pub(crate) fn passage(&self, sentences: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(sentences).join(if self.language == Language::Chinese { "" } else { " " })
    }

    /// Joins the parts of a list.
    pub(crate) fn list(&self, parts: impl IntoIterator<Item = String>) -> String {
        parts.into_iter().collect::<Vec<_>>().join(&say!(self, "list-separator"))
    }
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs, path::Path};

    use super::*;

    fn keys(language: Language) -> BTreeSet<&'static str> {
        Words::new(language);
        let entries =
            language.catalogue().lines().filter(|line| line.starts_with(char::is_alphabetic));
        entries.filter_map(|line| line.split(" =").next()).collect()
    }

    fn sources(folder: &Path) -> String {
        let read = |path: &Path| match path.is_dir() {
            true => sources(path),
            false => fs::read_to_string(path).unwrap(),
        };
        fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
    }

    #[test]
    fn both_languages_have_every_message() {
        let (english, chinese) = (keys(Language::English), keys(Language::Chinese));
        assert_eq!(Vec::from_iter(english.symmetric_difference(&chinese)), [] as [&&str; 0]);

        let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let second_arguments = code.split("say!(").filter_map(|call| call.split(',').nth(1));
        let used =
            second_arguments.filter_map(|key| key.trim().strip_prefix('"')?.split('"').next());
        let missing: Vec<_> = used.filter(|key| *key != "key" && !english.contains(key)).collect();
        assert_eq!(missing, [] as [&str; 0]);
    }
}
