//! The desktop's clipboard, which may be missing or busy.

/// The clipboard is opened at its first use, and then kept, because on X11 the copied text is lost
/// when it closes.
#[derive(Default)]
pub(crate) struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// Returns false if the text could not be put on the clipboard.
    pub(crate) fn copy(&mut self, text: &str) -> bool {
        let outcome = self.open().and_then(|clipboard| clipboard.set_text(text));
        outcome.inspect_err(|error| log::warn!("copying: {error}")).is_ok()
    }

    pub(crate) fn paste(&mut self) -> Option<String> {
        let outcome = self.open().and_then(|clipboard| clipboard.get_text());
        outcome.inspect_err(|error| log::warn!("pasting: {error}")).ok()
    }

    fn open(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let clipboard = match self.0.take() {
            Some(clipboard) => clipboard,
            None => arboard::Clipboard::new()?,
        };
        Ok(self.0.insert(clipboard))
    }
}
