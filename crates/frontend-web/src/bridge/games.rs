//! The one thing that a page is sent apart from frames.

use midend::host::GamesFile;
use serde::Serialize;

/// A race's host sends a phone this between frames, whenever the phone's games change.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum GamesMessage<'a> {
    Games { name: &'a str, text: &'a str },
}

impl<'a> GamesMessage<'a> {
    pub(crate) fn new(file: &'a GamesFile) -> Self {
        Self::Games { name: &file.name, text: &file.text }
    }

    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }
}
