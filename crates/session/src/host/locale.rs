//! The language and the character set that the environment asks for, by the rules of POSIX.
#![expect(clippy::disallowed_methods)]

use std::{env, process::Command};

/// What the locale variables say. Windows has none, and there they count as unset.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Locale {
    /// The player's languages, the favourite first. `None` leaves the choice to the system.
    languages: Option<Vec<String>>,
    is_utf8: bool,
}

impl Locale {
    /// Reads `LC_ALL`, `LC_CTYPE`, `LC_MESSAGES`, `LANG` and `LANGUAGE`.
    pub fn from_environment() -> Self {
        let variable = |name: &str| env::var(name).ok().filter(|_| cfg!(unix));
        Self::described_by(variable, installed_character_set)
    }

    /// Whether a terminal can be sent more than ASCII. With no locale at all, as in a container,
    /// the terminal is assumed to take UTF-8, as nearly all do.
    pub fn is_utf8(&self) -> bool {
        self.is_utf8
    }

    /// The player's languages, the favourite first.
    pub(super) fn languages(self) -> Vec<String> {
        self.languages.unwrap_or_else(|| sys_locale::get_locales().collect())
    }

    fn described_by(
        variable: impl Fn(&str) -> Option<String>,
        installed_character_set: impl FnOnce() -> Option<String>,
    ) -> Self {
        let variable = |name: &str| variable(name).filter(|value| !value.is_empty());
        // The first of these that is set decides. The others are no fallbacks for it.
        let locale_for =
            |category: &str| ["LC_ALL", category, "LANG"].into_iter().find_map(variable);

        let is_utf8 = match locale_for("LC_CTYPE") {
            None => true,
            Some(name) if is_plain(&name) => false,
            Some(name) if name.ends_with("@euro") && !name.contains('.') => false,
            Some(name) if name.contains('.') => names_utf8(&name),
            // `de_DE` is Latin-1 and `en_IN` is UTF-8, and only the system knows that.
            Some(_) => installed_character_set().is_none_or(|set| names_utf8(&set)),
        };

        let messages = locale_for("LC_MESSAGES");
        let languages = if !is_utf8 || messages.as_deref().is_some_and(is_plain) {
            // English is the only language that the game can write in ASCII.
            Some(vec!["en".into()])
        } else {
            let favourites = variable("LANGUAGE").unwrap_or_default();
            let all = favourites.split_terminator(':').map(String::from).chain(messages);
            Some(Vec::from_iter(all)).filter(|all| !all.is_empty())
        };
        Self { languages, is_utf8 }
    }
}

/// Whether this is the locale that scripts choose in order to get untranslated ASCII.
fn is_plain(locale: &str) -> bool {
    matches!(locale, "C" | "POSIX")
}

fn names_utf8(name: &str) -> bool {
    name.to_ascii_lowercase().replace('-', "").contains("utf8")
}

/// Returns `None` if the system cannot say, as when the locale is not installed.
fn installed_character_set() -> Option<String> {
    let answer = Command::new("locale").arg("charmap").output().ok()?;
    let is_sure = answer.status.success() && answer.stderr.is_empty();
    let name = String::from_utf8_lossy(answer.stdout.trim_ascii()).into_owned();
    (is_sure && !name.is_empty()).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn locale(environment: &str, installed: Option<&str>) -> Locale {
        let variable = |name: &str| {
            let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|&(known, _)| known == name).map(|(_, value)| value.to_owned())
        };
        Locale::described_by(variable, || installed.map(String::from))
    }

    #[test]
    fn the_first_variable_that_is_set_gives_the_language() {
        for (environment, languages) in [
            ("", None),
            ("LANG=zh_CN.UTF-8", Some("zh_CN.UTF-8")),
            ("LC_ALL= LANG=zh_CN.UTF-8", Some("zh_CN.UTF-8")),
            ("LC_ALL=de_DE.UTF-8 LANG=zh_CN.UTF-8", Some("de_DE.UTF-8")),
            ("LC_MESSAGES=C.UTF-8 LANG=zh_CN.UTF-8", Some("C.UTF-8")),
            ("LANGUAGE=de:zh LANG=en_GB.UTF-8", Some("de zh en_GB.UTF-8")),
            ("LC_ALL=C LANG=zh_CN.UTF-8", Some("en")),
            ("LC_MESSAGES=POSIX LANGUAGE=zh LANG=zh_CN.UTF-8", Some("en")),
            ("LANG=zh_CN.GBK", Some("en")),
        ] {
            let found = locale(environment, None).languages.map(|all| all.join(" "));
            assert_eq!(found.as_deref(), languages, "{environment}");
        }
    }

    #[test]
    fn the_first_variable_that_is_set_gives_the_character_set() {
        for (environment, installed, is_utf8) in [
            ("", None, true),
            ("LANG=C.UTF-8", None, true),
            ("LANG=sr_RS.utf8@latin", None, true),
            ("LC_CTYPE=UTF-8 LANG=C", None, true),
            ("LANG=de_DE.ISO-8859-1", None, false),
            ("LC_ALL=C LC_CTYPE=en_US.UTF-8", None, false),
            ("LANG=de_DE@euro", None, false),
            ("LANG=de_DE", Some("ISO-8859-1"), false),
            ("LANG=en_IN", Some("UTF-8"), true),
        ] {
            assert_eq!(locale(environment, installed).is_utf8(), is_utf8, "{environment}");
        }
    }
}
