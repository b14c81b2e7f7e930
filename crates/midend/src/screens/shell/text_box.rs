//! Text that the player types.

/// More than any frontend has room for.
const SHOWN_CHARACTERS: usize = 200;

/// It holds only what is printable, and no more than its capacity.
#[derive(Clone, Debug)]
pub(crate) struct TextBox {
    text: String,
    /// In characters.
    capacity: usize,
}

impl TextBox {
    pub(crate) fn new(text: &str, capacity: usize) -> Self {
        let mut this = Self { text: String::new(), capacity };
        this.set(text);
        this
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// As much of its end as is worth drawing.
    pub(crate) fn shown(&self) -> &str {
        let first = self.text.char_indices().rev().take(SHOWN_CHARACTERS).last();
        &self.text[first.map_or(0, |(at, _)| at)..]
    }

    pub(crate) fn set(&mut self, text: &str) {
        self.clear();
        self.add(text.chars());
    }

    pub(crate) fn clear(&mut self) {
        self.text.clear();
    }

    pub(super) fn add(&mut self, symbols: impl IntoIterator<Item = char>) {
        let room = self.capacity.saturating_sub(self.text.chars().count());
        let printable = symbols.into_iter().filter(|&symbol| textfile::is_printable(symbol));
        self.text.extend(printable.take(room));
    }

    pub(super) fn delete_last(&mut self) {
        self.text.pop();
    }
}
