//! The fields that a level has in the file, and the value that each is written with.

use std::collections::BTreeMap;

use engine::{Grid, Guesses, RuleOptions};
use files::{Document, Raw, quoted};
use serde::{Deserialize, Deserializer};

use crate::{Error, Level, Phrase, base::Base};

/// Declares [`Entry`] from the names of its optional fields.
macro_rules! entry {
    ($($field:ident,)*) => {
        /// A level as RON reads it. A field that is `None` in the file is present here.
        #[derive(Deserialize)]
        #[serde(rename = "Level", deny_unknown_fields)]
        struct Written<'a> {
            #[serde(borrow)]
            name: Raw<'a>,
            $(#[serde(borrow, default, deserialize_with = "present")] $field: Option<Raw<'a>>,)*
        }

        /// A level as it is written, with each value still as text.
        pub(crate) struct Entry<'a> {
            pub(crate) name: Raw<'a>,
            $(pub(crate) $field: Option<Raw<'a>>,)*
            /// Every field that is written, by name, including any that is written as `None`.
            pub(crate) fields: BTreeMap<&'static str, Raw<'a>>,
        }

        impl<'a> Entry<'a> {
            /// Takes one entry of the list apart.
            pub(crate) fn read(document: &Document<'_>, raw: Raw<'a>) -> Result<Self, Error> {
                let written: Written<'a> = document.parse(raw)?;
                let mut fields = BTreeMap::from([("name", written.name)]);
                $(fields.extend(written.$field.map(|raw| (stringify!($field), raw)));)*
                Ok(Self {
                    name: written.name,
                    $($field: written.$field.map_or(Ok(None), |raw| unwrapped(document, raw))?,)*
                    fields,
                })
            }
        }
    };
}

// The error for an unknown field lists the known ones in this order.
entry! {
    names, group, groups, description, descriptions, home, base,
    width, height, mines, density,
    start, no_guess, grade, guesses, lives, last_flag_ends,
    shape, puzzle, grid, wrap,
}

impl Entry<'_> {
    /// Whether `field` is not written at all, so that a base may give it.
    pub(crate) fn leaves_out(&self, field: &str) -> bool {
        !self.fields.contains_key(field)
    }
}

fn present<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Raw<'de>>, D::Error> {
    Raw::deserialize(deserializer).map(Some)
}

/// Reads RON's `None` and `Some(value)`. Any other value stands for itself.
fn unwrapped<'a>(document: &Document<'_>, raw: Raw<'a>) -> Result<Option<Raw<'a>>, Error> {
    let is_an_option = raw.as_str() == "None" || raw.as_str().starts_with("Some");
    if is_an_option { document.parse(raw) } else { Ok(Some(raw)) }
}

/// Fields and their values, in the order that they are written in. One that is left out has `None`.
pub(crate) type Fields = Vec<(&'static str, Option<String>)>;

/// Returns the fewest fields that give `level`, in an entry that has `base`.
pub(crate) fn fields_of(level: &Level, base: Option<&Base>) -> Fields {
    let plain = |phrase: &Phrase| quoted(phrase.plain());
    let translated = |phrase: &Phrase| by_language(phrase.translations());
    let mut fields = vec![
        ("name", Some(quoted(level.name()))),
        ("names", by_language(level.names())),
        ("group", level.group().map(plain)),
        ("groups", level.group().and_then(translated)),
        ("description", level.description().map(plain)),
        ("descriptions", level.description().and_then(translated)),
        ("base", base.map(|base| quoted(&base.name))),
    ];
    fields.extend(board_fields(level, base));
    fields.extend(option_fields(level, base));

    let board = level.rules().topology();
    let (grid, wrap) = base.map_or((Grid::Square, false), Base::grid);
    fields.push(("grid", unless_given(board.grid(), grid)));
    fields.push(("wrap", unless_given(board.wraps(), wrap)));
    fields
}

/// Returns the fields that say where the cells are, and how many mines.
fn board_fields(level: &Level, base: Option<&Base>) -> Fields {
    let rules = level.rules();
    let board = rules.topology();
    let is_dealt = rules.puzzle().is_none();
    let is_a_rectangle = is_dealt && !board.has_holes();

    let given_size = base.filter(|base| !base.is_drawn()).map(|base| base.rules().topology());
    let side = |length: usize, given: Option<usize>| {
        (is_a_rectangle && given != Some(length)).then(|| length.to_string())
    };
    let shape = |level: &Level| level.shape().filter(|_| level.rules().puzzle().is_none());
    let rows = |rows_of: fn(&Level) -> Option<Vec<String>>| {
        let given = base.and_then(|base| rows_of(&base.level));
        rows_of(level).filter(|rows| given.as_ref() != Some(rows)).map(|rows| format!("{rows:?}"))
    };
    let given_mines = base.map(|base| base.mines_among(board.cell_count()));
    let needs_mines = is_dealt && given_mines != Some(rules.mines());
    vec![
        ("width", side(board.width(), given_size.map(|size| size.width()))),
        ("height", side(board.height(), given_size.map(|size| size.height()))),
        ("shape", rows(shape)),
        ("puzzle", rows(Level::puzzle)),
        ("mines", needs_mines.then(|| rules.mines().to_string())),
    ]
}

/// Returns the fields of [`RuleOptions`]. A field that another one implies is left out.
fn option_fields(level: &Level, base: Option<&Base>) -> Fields {
    let rules = level.rules();
    let RuleOptions { start, no_guess, grade, last_flag_ends, guesses, lives } = rules.options();
    let is_dealt = rules.puzzle().is_none();
    let given = base.map_or_else(RuleOptions::default, |base| base.options(is_dealt, no_guess));

    let base_needs_no_guess = base.is_some_and(|base| base.rules().no_guess());
    let says_no_guess = is_dealt && grade.is_none() && guesses != Guesses::Strict;
    let grade_name = || grade.map_or("None".into(), |grade| format!("{grade:?}"));
    vec![
        ("start", unless_given(start, given.start).filter(|_| is_dealt && !no_guess)),
        ("no_guess", unless_given(no_guess, base_needs_no_guess).filter(|_| says_no_guess)),
        ("grade", (grade != given.grade).then(grade_name)),
        ("guesses", unless_given(guesses, given.guesses)),
        ("lives", unless_given(lives.get(), given.lives.get())),
        ("last_flag_ends", unless_given(last_flag_ends, given.last_flag_ends)),
    ]
}

/// Writes `value`, unless an entry that leaves it out is `given` the same.
fn unless_given<T: PartialEq + std::fmt::Debug>(value: T, given: T) -> Option<String> {
    (value != given).then(|| format!("{value:?}"))
}

/// Writes `texts` as a map, or returns `None` if there are none.
fn by_language(texts: &BTreeMap<String, String>) -> Option<String> {
    let pairs: Vec<String> =
        texts.iter().map(|(tag, text)| format!("{}: {}", quoted(tag), quoted(text))).collect();
    (!pairs.is_empty()).then(|| format!("{{{}}}", pairs.join(", ")))
}
