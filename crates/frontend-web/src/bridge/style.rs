//! The JSON that changes only with the theme and the language. Most of a frame is this, so it is
//! written once and kept.

use engine::Tile;
use midend::{Language, Words};
use rustc_hash::FxHashMap;
use serde_json::{
    Map, Value, json,
    value::{RawValue, to_raw_value},
};
use view::{Cursor, Face, Palette, Rgb, Symbol};

pub(super) struct Style {
    palette: Palette,
    language: Language,
    pub(super) colours: Box<RawValue>,
    pub(super) words: Box<RawValue>,
    /// There are a few thousand at most.
    faces: FxHashMap<Face, Box<RawValue>>,
}

impl Style {
    /// `kept` if it will still do. The words follow the theme, and so the palette.
    pub(super) fn current<'a>(
        kept: &'a mut Option<Self>,
        palette: Palette,
        words: &Words,
    ) -> &'a mut Self {
        let language = words.language();
        kept.take_if(|style| (style.palette, style.language) != (palette, language));
        kept.get_or_insert_with(|| {
            let named = words.for_page().map(|(name, text)| (name.into(), text.into()));
            Self {
                palette,
                language,
                colours: raw(&colours(&palette)),
                words: raw(&Value::Object(Map::from_iter(named))),
                faces: FxHashMap::default(),
            }
        })
    }

    pub(super) fn face(&mut self, shown: Face, words: &Words) -> Box<RawValue> {
        self.faces.entry(shown).or_insert_with(|| raw(&face(shown, &self.palette, words))).clone()
    }
}

fn raw(json: &Value) -> Box<RawValue> {
    to_raw_value(json).expect("any value can be written")
}

fn face(face: Face, palette: &Palette, words: &Words) -> Value {
    let (symbol, value) = match face.symbol() {
        Symbol::Nothing => ("nothing", 0),
        Symbol::Covered => ("covered", 0),
        Symbol::Empty => ("empty", 0),
        Symbol::Number(number) => ("number", number),
        Symbol::Flag => ("flag", 0),
        Symbol::Question => ("question", 0),
        Symbol::Safe => ("safe", 0),
        Symbol::Danger => ("danger", 0),
        Symbol::Percent(percent) => ("percent", percent),
        Symbol::Letter(letter) => ("letter", letter as u8),
        Symbol::Mine => ("mine", 0),
        Symbol::Exploded => ("exploded", 0),
        Symbol::WrongFlag => ("wrongFlag", 0),
    };
    let is_plain_flag = face.tile == Tile::Flag && face.mark.is_none() && !face.echo;
    let (ink, paper) = if is_plain_flag { palette.flagged() } else { palette.paint(face) };
    let cursor = face.cursor.map(|cursor| match cursor {
        Cursor::Keys => "keys",
        Cursor::Pointer => "pointer",
    });
    json!({
        "symbol": symbol,
        "value": value,
        "ink": css(ink),
        "paper": css(paper),
        "raised": face.tile.is_closed() && !face.pressed,
        "cursor": cursor,
        "echo": face.echo,
        "underlined": face.is_underlined(),
        "label": words.face(face),
    })
}

fn colours(palette: &Palette) -> Value {
    json!({
        "background": css(palette.background),
        "surface": css(palette.surface),
        "card": css(palette.card),
        "edge": css(palette.edge),
        "text": css(palette.text),
        "dim": css(palette.dim),
        "accent": css(palette.accent),
        "good": css(palette.good),
        "bad": css(palette.bad),
        "mine": css(palette.mine),
        "covered": css(palette.covered()),
        "open": css(palette.open()),
    })
}

fn css(Rgb(red, green, blue): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
