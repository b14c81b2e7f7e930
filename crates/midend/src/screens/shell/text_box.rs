//! Text that the player types.

use view::narrow;

/// The most characters that a box shows, which is more than any frontend has room for.
const SHOWN_CHARACTERS: usize = 200;
/// A box with room for more than this is for whole boards, whose rows must stay apart.
const LONGEST_LINE: usize = 10_000;
/// Stands for a line break on screen, so that the rows survive when a browser sends back an edit.
const LINE_MARK: char = '¶';

/// These marks turn a digit into an emoji, whose width terminals do not agree on.
const KEYCAP_MARKS: [char; 2] = ['\u{fe0f}', '\u{20e3}'];

/// A text box holds only printable characters, and no more than its capacity. A very large one also
/// holds line breaks, which it shows as marks, and tabs.
#[derive(Clone, Debug)]
pub(crate) struct TextBox {
    text: String,
    shown: String,
    /// The most characters that the box holds.
    capacity: usize,
}

impl TextBox {
    pub(crate) fn new(text: &str, capacity: usize) -> Self {
        let mut text_box = Self { text: String::new(), shown: String::new(), capacity };
        text_box.set(text);
        text_box
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// The whole number that the box holds, if it holds nothing else. Full-width digits count.
    pub(crate) fn number(&self) -> Option<usize> {
        String::from_iter(self.text.trim().chars().map(narrow)).parse().ok()
    }

    /// The text as the name of a file. The name of a file that is dropped on a terminal comes in
    /// quotes.
    pub(crate) fn file_name(&self) -> &str {
        self.text.trim().trim_matches(['"', '\''])
    }

    /// As much of the end of the text as is worth drawing.
    pub(crate) fn shown(&self) -> &str {
        &self.shown
    }

    pub(crate) fn set(&mut self, text: &str) {
        self.clear();
        self.add(text.replace("\r\n", "\n").chars());
    }

    /// Replaces the text, without any space around the new one. The tabs at the ends of a
    /// spreadsheet's range are its empty fields, and so are kept.
    pub(crate) fn paste(&mut self, text: &str) {
        self.set(if self.holds_lines() && text.contains('\t') { text } else { text.trim() });
    }

    fn holds_lines(&self) -> bool {
        self.capacity > LONGEST_LINE
    }

    pub(crate) fn clear(&mut self) {
        self.text.clear();
        self.shown.clear();
    }

    pub(super) fn add(&mut self, symbols: impl IntoIterator<Item = char>) {
        let room = self.capacity.saturating_sub(self.text.chars().count());
        let holds_lines = self.holds_lines();
        let mut kept = symbols.into_iter().filter_map(|symbol| match symbol {
            '\n' | '\r' | '\t' if holds_lines => Some(symbol),
            LINE_MARK if holds_lines => Some('\n'),
            _ if files::is_printable(symbol) => Some(symbol),
            // Dropping a tab would join 16 and 9 into 169.
            _ => symbol.is_whitespace().then_some(' '),
        });
        self.text.extend(kept.by_ref().take(room));
        // A board that was cut between two rows must not pass for a smaller one.
        if holds_lines && kept.next().is_some() {
            self.text.pop();
            self.text.push('…');
        }
        self.update_shown();
    }

    pub(super) fn delete_last(&mut self) {
        self.text.pop();
        self.update_shown();
    }

    fn update_shown(&mut self) {
        let backwards = self.text.chars().rev().filter_map(|symbol| match symbol {
            '\n' | '\r' => Some(LINE_MARK),
            '\t' => Some(' '),
            _ => (!KEYCAP_MARKS.contains(&symbol)).then_some(symbol),
        });
        let end = Vec::from_iter(backwards.take(SHOWN_CHARACTERS));
        self.shown = end.into_iter().rev().collect();
    }
}
