//! The types that a setting may have: how each is read, written, shown and changed.

use std::ops::RangeInclusive;

use files::{Document, FormProblem, Raw, Wanted, quoted};
use session::{FRONTEND_ALIASES, FRONTEND_NAMES};
use view::{Shade, Theme};

use super::{CELL_SIZES, SettingsError as Error};
use crate::words::{Language, Words, say};

/// The value of one setting.
pub(crate) trait Value {
    /// Replaces this value with the one that the file gives.
    fn read(&mut self, given: Given<'_>) -> Result<(), Error>;

    fn to_ron(&self) -> String;

    /// Returns `None` for a value that the settings screen cannot change in its own row.
    fn control(&self, _words: &Words) -> Option<Control> {
        None
    }

    /// Moves to the next value if `by` is positive, and to the previous one if it is negative.
    fn step(&mut self, _by: isize) {}
}

/// How the settings screen shows a value.
pub(crate) enum Control {
    Switch { is_on: bool },
    Stepper { text: String },
}

/// What the file gives as one field's value, still as text.
#[derive(Clone, Copy)]
pub(crate) struct Given<'a> {
    pub(super) document: &'a Document<'a>,
    pub(super) field: &'static str,
    pub(super) raw: Raw<'a>,
}

impl Given<'_> {
    pub(super) fn number(self) -> Result<usize, Error> {
        self.document.number(self.field, self.raw)
    }

    /// Makes an error which says that the value must be one of those that are `allowed`.
    pub(super) fn not_one_of(self, allowed: String) -> Error {
        let problem = FormProblem::Value { field: self.field, wanted: Wanted::OneOf(allowed) };
        self.document.error(self.raw, problem)
    }
}

/// Writes a range for an error, such as `8...160`.
pub(super) fn range_text(range: RangeInclusive<u16>) -> String {
    format!("{}...{}", range.start(), range.end())
}

impl Value for bool {
    fn read(&mut self, given: Given<'_>) -> Result<(), Error> {
        *self = given.document.switch(given.field, given.raw)?;
        Ok(())
    }

    fn to_ron(&self) -> String {
        self.to_string()
    }

    fn control(&self, _: &Words) -> Option<Control> {
        Some(Control::Switch { is_on: *self })
    }

    fn step(&mut self, _: isize) {
        *self = !*self;
    }
}

impl Value for usize {
    fn read(&mut self, given: Given<'_>) -> Result<(), Error> {
        *self = given.number()?;
        Ok(())
    }

    fn to_ron(&self) -> String {
        self.to_string()
    }
}

impl Value for String {
    fn read(&mut self, given: Given<'_>) -> Result<(), Error> {
        *self = given.document.value(given.field, given.raw, r#""Expert""#)?;
        Ok(())
    }

    fn to_ron(&self) -> String {
        quoted(self)
    }
}

/// The size of a cell. The file writes 0 for `None`, with which the board fills its room.
/// Its steps depend on that room, so [`view::Look::step_cell_size`] takes them.
impl Value for Option<u16> {
    fn read(&mut self, given: Given<'_>) -> Result<(), Error> {
        *self = match u16::try_from(given.number()?) {
            Ok(0) => None,
            Ok(size) if CELL_SIZES.contains(&size) => Some(size),
            _ => return Err(given.not_one_of(format!("0, {}", range_text(CELL_SIZES)))),
        };
        Ok(())
    }

    fn to_ron(&self) -> String {
        self.unwrap_or(0).to_string()
    }

    fn control(&self, words: &Words) -> Option<Control> {
        let text = self.map_or_else(|| say!(words, "choice-fit"), |size| size.to_string());
        Some(Control::Stepper { text })
    }
}

/// A value that is one of a few, each of which has a word.
trait Choice: Copy + PartialEq + 'static {
    /// Lists each value with its word in lower case, in the order in which the screen steps through
    /// them.
    fn choices() -> Vec<(&'static str, Self)>;

    /// Lists other words that the file may use.
    fn aliases() -> Vec<(&'static str, Self)> {
        Vec::new()
    }

    fn name(self, words: &Words) -> String {
        say!(words, &format!("choice-{}", word_for(&Self::choices(), self)))
    }
}

impl<T: Choice> Value for T {
    fn read(&mut self, given: Given<'_>) -> Result<(), Error> {
        let choices = T::choices();
        let accepted = [choices.clone(), T::aliases()].concat();
        let chosen = given.document.choice::<_, FormProblem>(given.field, given.raw, &accepted);
        *self = chosen.map_err(|_| {
            let words = Vec::from_iter(choices.iter().map(|(word, _)| capitalised(word)));
            given.not_one_of(words.join(", "))
        })?;
        Ok(())
    }

    fn to_ron(&self) -> String {
        capitalised(word_for(&T::choices(), *self))
    }

    fn control(&self, words: &Words) -> Option<Control> {
        Some(Control::Stepper { text: self.name(words) })
    }

    fn step(&mut self, by: isize) {
        cycle(&T::choices(), self, by);
    }
}

impl Choice for Theme {
    fn choices() -> Vec<(&'static str, Self)> {
        vec![("hearts", Self::Hearts), ("classic", Self::Classic), ("contrast", Self::Contrast)]
    }
}

impl Choice for Option<Shade> {
    fn choices() -> Vec<(&'static str, Self)> {
        auto_or([("light", Shade::Light), ("dark", Shade::Dark)])
    }
}

/// Whether something is shown, where the game can also decide that.
impl Choice for Option<bool> {
    fn choices() -> Vec<(&'static str, Self)> {
        auto_or([("shown", true), ("hidden", false)])
    }
}

impl Choice for Option<Language> {
    fn choices() -> Vec<(&'static str, Self)> {
        auto_or(Language::ALL.iter().map(|&language| (language.tag(), language)))
    }

    fn name(self, words: &Words) -> String {
        self.map_or_else(|| say!(words, "choice-auto"), |language| language.own_name().into())
    }
}

/// The name of a frontend.
impl Choice for Option<&'static str> {
    fn choices() -> Vec<(&'static str, Self)> {
        auto_or(FRONTEND_NAMES.iter().map(|&name| (name, name)))
    }

    fn aliases() -> Vec<(&'static str, Self)> {
        FRONTEND_ALIASES.iter().map(|&(alias, name)| (alias, Some(name))).collect()
    }
}

/// Puts `auto`, which leaves the choice to the game, before the `others`.
fn auto_or<T>(
    others: impl IntoIterator<Item = (&'static str, T)>,
) -> Vec<(&'static str, Option<T>)> {
    let mut choices = vec![("auto", None)];
    choices.extend(others.into_iter().map(|(word, value)| (word, Some(value))));
    choices
}

fn capitalised(word: &str) -> String {
    let (initial, rest) = word.split_at(1);
    initial.to_uppercase() + rest
}

/// A few values, each with its word.
pub(crate) type Choices<T> = &'static [(&'static str, T)];

/// Returns the word for `value`, or the first word if `value` is not among the `choices`.
pub(crate) fn word_for<T: PartialEq>(choices: &[(&'static str, T)], value: T) -> &'static str {
    let (word, _) = choices.iter().find(|(_, known)| *known == value).unwrap_or(&choices[0]);
    word
}

/// Moves `value` along its `choices`. The first comes again after the last.
pub(crate) fn cycle<T: PartialEq + Copy>(choices: &[(&str, T)], value: &mut T, by: isize) {
    let at = choices.iter().position(|(_, known)| known == value).unwrap_or(0);
    let next = (at as isize + by).rem_euclid(choices.len() as isize);
    (_, *value) = choices[next as usize];
}
