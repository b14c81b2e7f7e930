//! The JSON that changes only with the theme and the language. Most of a frame is this, so it is
//! written once and kept.

use std::collections::BTreeMap;

use midend::{Language, Words};
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use view::Palette;

use super::{face::Face, look::Colours};

pub(super) struct Style {
    pub(super) palette: Palette,
    language: Language,
    pub(super) colours: Box<RawValue>,
    pub(super) words: Box<RawValue>,
    /// There are a few thousand different faces at most, so none is ever dropped.
    faces: FxHashMap<view::Face, Box<RawValue>>,
}

impl Style {
    /// Returns the `kept` style, after renewing it if it is out of date. The words also depend on
    /// the theme, but a new theme always brings a new palette.
    pub(super) fn current<'a>(
        kept: &'a mut Option<Self>,
        palette: Palette,
        words: &Words,
    ) -> &'a mut Self {
        let language = words.language();
        kept.take_if(|style| style.palette != palette || style.language != language);
        kept.get_or_insert_with(|| Self {
            palette,
            language,
            colours: to_json(&Colours::new(&palette)),
            words: to_json(&BTreeMap::from_iter(words.for_page())),
            faces: FxHashMap::default(),
        })
    }

    pub(super) fn face(&mut self, face: view::Face, words: &Words) -> Box<RawValue> {
        let write = || to_json(&Face::new(face, &self.palette, words));
        self.faces.entry(face).or_insert_with(write).clone()
    }
}

fn to_json(value: &impl Serialize) -> Box<RawValue> {
    to_raw_value(value).expect("every key is a string")
}
