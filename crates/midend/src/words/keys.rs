//! The names of the keys on a keyboard.

use view::Key;

use super::{Words, say};

const ARROWS: [Key; 4] = [Key::Up, Key::Down, Key::Left, Key::Right];

impl Words {
    /// Returns what is printed on a key, or what players call it.
    pub(crate) fn key_name(&self, key: Key) -> String {
        match key {
            Key::Char(' ') => say!(self, "key-space"),
            Key::Enter => say!(self, "key-enter"),
            Key::Up => say!(self, "key-up"),
            Key::Down => say!(self, "key-down"),
            Key::Left => say!(self, "key-left"),
            Key::Right => say!(self, "key-right"),
            Key::BackTab => "Shift+Tab".into(),
            other => match ARROWS.into_iter().find(|arrow| arrow.shifted() == other) {
                Some(arrow) => format!("Shift+{}", self.key_name(arrow)),
                None => other.to_string(),
            },
        }
    }
}
