//! A whole file, for a frontend that has an editor.

use crate::Handle;

/// The frontend edits the text itself, and sends all of it as [`Input::Text`](crate::Input::Text).
#[derive(Clone, Debug)]
pub struct Document<'a> {
    /// What to call it.
    pub name: String,
    /// As of the last input, and so perhaps behind the frontend's own.
    pub text: &'a str,
    /// When this changes, `text` replaces whatever is in the editor.
    pub edition: u32,
    /// To send the text with.
    pub handle: Handle,
    /// What is wrong with the text, if anything is.
    pub fault: Option<Fault>,
}

/// A mistake in a [`Document`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// A sentence, as the command line would give it.
    pub text: String,
    /// The line and the column, counted from 1, if it has a place.
    pub place: Option<(usize, usize)>,
    /// The faulty line, split at that place.
    pub excerpt: Option<(String, String)>,
}

impl Document<'_> {
    /// In bytes. A longer file is not offered for editing.
    pub const LONGEST: usize = 256 << 10;
}
