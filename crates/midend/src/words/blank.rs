//! What fills a blank in a message.

use std::borrow::Cow;

use fluent_bundle::FluentValue;

/// Fluent's own type is much larger, and making one at every call would swell the browser's download.
pub(crate) enum Blank<'a> {
    Text(Cow<'a, str>),
    Number(f64),
}

impl Blank<'_> {
    pub(super) fn value(&self) -> FluentValue<'_> {
        match self {
            Self::Text(text) => text.as_ref().into(),
            Self::Number(number) => number.into(),
        }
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
