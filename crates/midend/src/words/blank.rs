//! What fills a blank in a message.

use std::borrow::Cow;

use fluent_bundle::FluentValue;

/// Fluent's own type is much larger, and making one at every call would swell the browser's download.
pub(crate) enum Blank<'a> {
    Text(Cow<'a, str>),
    Number(f64),
    /// The name of a key, where the player's settings leave the command with none.
    NoKey,
}

impl Blank<'_> {
    pub(super) fn value(&self) -> Option<FluentValue<'_>> {
        match self {
            Self::Text(text) => Some(text.as_ref().into()),
            Self::Number(number) => Some(number.into()),
            Self::NoKey => None,
        }
    }
}

/// The key that a sentence names for a command, if the command has one.
#[derive(Clone)]
pub(crate) struct KeyName(pub(crate) Option<String>);

impl From<KeyName> for Blank<'_> {
    fn from(KeyName(name): KeyName) -> Self {
        name.map_or(Self::NoKey, Self::from)
    }
}

impl From<String> for Blank<'_> {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl<'a> From<&'a str> for Blank<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

impl<'a> From<&'a String> for Blank<'a> {
    fn from(text: &'a String) -> Self {
        Self::Text(text.into())
    }
}

impl From<f64> for Blank<'_> {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

macro_rules! from_integers {
    ($($number:ty),*) => {$(
        impl From<$number> for Blank<'_> {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}

from_integers!(u8, u16, u32, u64, usize, i32, i64);
