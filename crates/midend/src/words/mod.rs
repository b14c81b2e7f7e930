//! The message catalogues, and the libraries' values and errors put into the player's language.
//!
//! This file looks messages up and fills their blanks. Each other module adds to [`Words`] the
//! sentences of one topic.

mod advice;
mod browser;
mod command_line;
mod daily;
mod errors;
mod explanation;
mod figures;
mod game;
mod game_table;
mod ghost;
mod grade;
mod keeping;
mod keys;
mod language;
mod level;
mod level_report;
mod no_board;
mod numbers;
mod race;
mod repair;
mod report;
mod rules;
mod sample_board;
mod school;
mod time_zone;
mod warning;

pub(crate) use errors::in_file;
pub use explanation::Working;
pub(crate) use figures::Figures;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
pub use language::Language;
pub(crate) use numbers::{percent, ratio, seconds, tenths};
pub(crate) use rules::ShownRules;
pub(crate) use school::HowTo;
pub use time_zone::TimeZone;
use view::Theme;

/// Where the game is running, which decides what advice the player can follow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Platform {
    Desktop,
    /// An app in a browser has no command line, and no editor but its own.
    Browser,
}

/// Says things in one language.
pub struct Words {
    language: Language,
    bundle: FluentBundle<FluentResource>,
    platform: Platform,
}

/// `say!(words, "key", name = value)` is the message `key` with its blanks filled.
macro_rules! say {
    ($words:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.say($key, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

impl Words {
    /// Loads the words for a desktop with the default theme, for use where no profile is at hand.
    pub fn new(language: Language) -> Self {
        Self::for_player(language, Theme::default(), Platform::Desktop)
    }

    pub(crate) fn for_player(language: Language, theme: Theme, platform: Platform) -> Self {
        let source = [language.terms(theme), language.catalogue()].concat();
        let messages = FluentResource::try_new(source).expect("a test parses each catalogue");
        let mut bundle = FluentBundle::new(language.tag().parse().into_iter().collect());
        // Terminals show the isolation marks as boxes.
        bundle.set_use_isolating(false);
        bundle.add_resource(messages).expect("a test checks that no key is repeated");
        Self { language, bundle, platform }
    }

    /// The language that these words are in.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Returns the message `key`, with its `blanks` filled.
    ///
    /// A blank is `None` if it stands for the keyboard key of a command that the player has left
    /// without one. A message that needs such a blank gives way to its twin in `keyless.ftl`.
    pub(crate) fn say(&self, key: &str, mut blanks: Vec<(&str, FluentValue<'_>)>) -> String {
        let pattern = self.bundle.get_message(key).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message `{key}`");
        let Some(pattern) = pattern else { return key.to_owned() };

        // Fluent would print `None` as nothing, but reports a blank that is left out.
        let is_none = |value: &FluentValue<'_>| matches!(value, FluentValue::None);
        let lacks_a_key = blanks.iter().any(|(_, value)| is_none(value));
        blanks.retain(|(_, value)| !is_none(value));

        let values = FluentArgs::from_iter(blanks);
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&values), &mut errors);
        if lacks_a_key && !errors.is_empty() {
            return self.say(&format!("{key}-keyless"), Vec::new());
        }
        debug_assert!(errors.is_empty(), "message `{key}`: {errors:?}");
        text.into_owned()
    }

    pub(crate) fn has_message(&self, key: &str) -> bool {
        self.bundle.has_message(key)
    }

    /// Joins sentences. Chinese has no spaces between them.
    pub(crate) fn passage(&self, sentences: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(sentences).join(&say!(self, "sentence-separator"))
    }

    /// Joins the parts of a list.
    pub(crate) fn list(&self, parts: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(parts).join(&say!(self, "list-separator"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_catalogue_parses_and_repeats_no_key() {
        for &language in Language::ALL {
            for theme in [Theme::Hearts, Theme::Classic] {
                let words = Words::for_player(language, theme, Platform::Desktop);
                assert!(words.bundle.has_message("button-back"));
            }
        }
    }

    #[test]
    fn each_language_has_a_catalogue_of_its_own() {
        let back = |language| say!(Words::new(language), "button-back");
        assert_eq!(back(Language::English), "Back");
        assert_eq!(back(Language::Chinese), "返回");
    }

    #[test]
    fn a_message_gives_way_to_its_twin_only_if_it_needs_the_missing_key() {
        let words = Words::new(Language::English);
        let no_key = || None::<String>;

        assert!(say!(words, "paused-keys", key = Some("F9")).contains("F9"));
        assert_eq!(say!(words, "paused-keys", key = no_key()), "Click the board to go on.");
        assert_eq!(say!(words, "button-back", key = no_key()), "Back");
    }

    #[test]
    fn every_message_that_names_a_key_has_a_twin_that_names_none() {
        const BLANKS: [&str; 6] = ["$key ", "$keys ", "$open ", "$flag ", "$hint ", "$left "];
        // These are said only of a key that exists.
        const EXEMPT: [&str; 3] = ["settings-conflict", "keys-taken", "learn-invitation"];

        let catalogue = Language::English.catalogue();
        let messages = catalogue.lines().filter_map(|line| line.split_once(" = "));
        for (id, text) in messages {
            let is_exempt = EXEMPT.contains(&id) || id.ends_with("-touch");
            if BLANKS.iter().any(|blank| text.contains(blank)) && !is_exempt {
                assert!(catalogue.contains(&format!("\n{id}-keyless = ")), "{id}");
            }
        }
    }
}
