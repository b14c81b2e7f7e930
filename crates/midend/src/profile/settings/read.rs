//! Reading settings from the text of `settings.ron`.

use std::{collections::BTreeMap, fmt, sync::LazyLock};

use files::{Document, FormProblem, Raw};
use serde::{
    Deserialize, Deserializer,
    de::{self, MapAccess, Visitor},
};

use super::{
    Settings, SettingsError as Error, SettingsProblem, VERSION, table::Setting, value::Given,
};

/// Every field that the file may have.
static FIELDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    ["version"].into_iter().chain(Setting::all().map(|setting| setting.field)).collect()
});

/// Reads the settings in `text`. Errors call its file `name`.
pub(super) fn settings_in(name: &str, text: &str) -> Result<Settings, Error> {
    Reader::new(&Document::new(name, text)?)?.settings()
}

/// A settings file whose fields are known, but whose values have yet to be read.
pub(super) struct Reader<'a> {
    document: &'a Document<'a>,
    version: usize,
    fields: Fields<'a>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(document: &'a Document<'a>) -> Result<Self, Error> {
        let mut version = VERSION;
        if let Ok(Versioned { version: Some(raw) }) = document.root::<_, FormProblem>() {
            version = document.number("version", raw)?;
            if version > VERSION {
                return Err(document.error(raw, SettingsProblem::Newer(version)));
            }
        }
        let fields = if document.is_blank() { Fields::default() } else { document.root()? };
        Ok(Self { document, version, fields })
    }

    /// Returns the text of a field's value, if the file gives one.
    pub(super) fn given(&self, field: &str) -> Option<Raw<'a>> {
        *self.fields.0.get(field)?
    }

    pub(super) fn settings(&self) -> Result<Settings, Error> {
        let mut settings = Settings::defaults_of(self.version);
        for &Setting { field, value_mut, .. } in Setting::all() {
            if let Some(raw) = self.given(field) {
                value_mut(&mut settings).read(Given { document: self.document, field, raw })?;
            }
        }
        Ok(settings)
    }
}

/// A file's version alone. It is read first, because a newer file may have unknown fields.
#[derive(Deserialize)]
#[serde(rename = "Settings")]
struct Versioned<'a> {
    #[serde(borrow)]
    version: Option<Raw<'a>>,
}

/// The fields that the file gives, still as text. Serde reads this as it would a struct of all the
/// [`FIELDS`], so a field that is unknown or repeated is an error.
#[derive(Default)]
struct Fields<'a>(BTreeMap<&'static str, Option<Raw<'a>>>);

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Settings", &FIELDS, Self::default())
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("struct Settings")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(name) = map.next_key::<String>()? {
            let Some(&field) = FIELDS.iter().find(|&&field| field == name) else {
                return Err(de::Error::unknown_field(&name, &FIELDS));
            };
            if self.0.contains_key(field) {
                return Err(de::Error::duplicate_field(field));
            }
            self.0.insert(field, map.next_value()?);
        }
        Ok(self)
    }
}
