//! The desktop's clipboard, which may be missing or busy.

/// Opened at its first use, and then kept: on X11, what was copied lasts only as long as it does.
#[derive(Default)]
pub(crate) struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// False if the text is not on it.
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
