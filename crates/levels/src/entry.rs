//! The fields that a level has in the file, and the value that each is written with.

use std::collections::BTreeMap;

use engine::{Grid, Guesses, RuleOptions, Start};
use files::{Raw, quoted};
use serde::Deserialize;

use crate::{Level, Phrase};

/// Declares [`Entry`] from the names of its optional fields.
macro_rules! entry {
    ($($field:ident,)*) => {
        /// A level as it is written, with each value still as text.
        #[derive(Deserialize)]
        #[serde(rename = "Level", deny_unknown_fields)]
        pub(crate) struct Entry<'a> {
            #[serde(borrow)]
            pub(crate) name: Raw<'a>,
            $(pub(crate) $field: Option<Raw<'a>>,)*
        }

        impl<'a> Entry<'a> {
            /// Returns the fields that are present, by name.
            pub(crate) fn fields(&self) -> BTreeMap<&'static str, Raw<'a>> {
                let mut fields = BTreeMap::from([("name", self.name)]);
                $(fields.extend(self.$field.map(|raw| (stringify!($field), raw)));)*
                fields
            }
        }
    };
}

// The error for an unknown field lists the known ones in this order.
entry! {
    names, group, groups, description, descriptions,
    width, height, mines, density,
    start, no_guess, grade, guesses, lives, last_flag_ends,
    shape, puzzle, grid, wrap,
}

/// Returns each field of `level` and its value, in the order that they are written in. A field that
/// is left out has `None`.
pub(crate) fn fields_of(level: &Level) -> Vec<(&'static str, Option<String>)> {
    let rules = level.rules();
    let board = rules.topology();
    let RuleOptions { start, no_guess, grade, last_flag_ends, guesses, lives } = rules.options();
    let is_dealt = rules.puzzle().is_none();

    let plain = |phrase: &Phrase| quoted(phrase.plain());
    let translated = |phrase: &Phrase| by_language(phrase.translations());
    let side = |length: usize| (is_dealt && !board.has_holes()).then(|| length.to_string());
    let switch = |is_on: bool| is_on.then(|| "true".to_owned());
    vec![
        ("name", Some(quoted(level.name()))),
        ("names", by_language(level.names())),
        ("group", level.group().map(plain)),
        ("groups", level.group().and_then(translated)),
        ("description", level.description().map(plain)),
        ("descriptions", level.description().and_then(translated)),
        ("width", side(board.width())),
        ("height", side(board.height())),
        ("shape", level.shape().filter(|_| is_dealt).map(|rows| format!("{rows:?}"))),
        ("puzzle", level.puzzle().map(|rows| format!("{rows:?}"))),
        ("mines", is_dealt.then(|| rules.mines().to_string())),
        ("start", (is_dealt && start != Start::Opening).then(|| format!("{start:?}"))),
        ("no_guess", switch(no_guess && grade.is_none() && guesses != Guesses::Strict)),
        ("grade", grade.map(|grade| format!("{grade:?}"))),
        ("guesses", (guesses != Guesses::Chance).then(|| format!("{guesses:?}"))),
        ("lives", lives.are_several().then(|| lives.to_string())),
        ("last_flag_ends", switch(last_flag_ends)),
        ("grid", (board.grid() == Grid::Hex).then(|| "Hex".to_owned())),
        ("wrap", switch(board.wraps())),
    ]
}

/// Writes `texts` as a map, or returns `None` if there are none.
fn by_language(texts: &BTreeMap<String, String>) -> Option<String> {
    let pairs: Vec<String> =
        texts.iter().map(|(tag, text)| format!("{}: {}", quoted(tag), quoted(text))).collect();
    (!pairs.is_empty()).then(|| format!("{{{}}}", pairs.join(", ")))
}
