//! A whole file, for a frontend that has an editor.

use serde::Serialize;

use crate::Handle;

/// A file that is being edited. The frontend edits the text itself, and sends all of it as
/// [`Input::Text`](crate::Input::Text).
#[derive(Clone, Debug)]
pub struct Document<'a> {
    /// The name of the file.
    pub name: String,
    /// The text as of the last input, which may be older than the text in the frontend's editor.
    pub text: &'a str,
    /// When this changes, `text` replaces whatever is in the editor.
    pub edition: u32,
    /// The handle to send the text with.
    pub handle: Handle,
    /// What is wrong with the text, if anything is.
    pub fault: Option<Fault>,
}

/// A mistake in a [`Document`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Fault {
    /// A sentence, as the command line would give it.
    pub text: String,
    /// The line and the column, counted from 1, if the mistake has a place.
    pub place: Option<(usize, usize)>,
    /// The faulty line, split at that place.
    pub excerpt: Option<(String, String)>,
}

impl Document<'_> {
    /// The most bytes in a document. A longer file is not offered for editing.
    pub const LONGEST: usize = 256 << 10;
}
