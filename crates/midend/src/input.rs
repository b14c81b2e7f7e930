//! What the player does, whatever the device.

use std::fmt;

use engine::{Button, Cell};

use crate::{alphabets::latin_twin, view::Handle};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    Key(Key),
    /// A key of a layout such as Russian or Greek. Unless its character is wanted, it gives the
    /// command of the `latin` character on the same key.
    NonLatinKey {
        typed: char,
        latin: char,
    },
    Paste(String),
    /// The answer to [`Request::Copy`](crate::Request::Copy).
    Copied(Copied),
    Press(Button, Target),
    Release(Button, Target),
    /// The pointer moved.
    Hover(Target),
    /// The window or terminal gained or lost the keyboard.
    Focus(bool),
    /// The window's size in pixels, to be remembered.
    WindowSize(usize, usize),
}

/// How far some text got on its way to the clipboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Copied {
    /// It is on the clipboard.
    Yes,
    /// It is in tmux's paste buffer.
    ToTmux,
    /// The terminal was asked to copy it. No terminal says whether it did.
    Unconfirmed,
    /// There is no clipboard, or it refused.
    No,
}

/// What the pointer is over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    #[default]
    Nothing,
    Cell(Cell),
    Control(Handle),
}

impl Target {
    pub(crate) fn cell(self) -> Option<Cell> {
        if let Self::Cell(cell) = self { Some(cell) } else { None }
    }

    pub(crate) fn handle(self) -> Option<Handle> {
        if let Self::Control(handle) = self { Some(handle) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    Char(char),
    Function(u8),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
}

const NAMED: [(&str, Key); 15] = [
    ("Space", Key::Char(' ')),
    ("Enter", Key::Enter),
    ("Esc", Key::Esc),
    ("Tab", Key::Tab),
    ("BackTab", Key::BackTab),
    ("Backspace", Key::Backspace),
    ("Delete", Key::Delete),
    ("Up", Key::Up),
    ("Down", Key::Down),
    ("Left", Key::Left),
    ("Right", Key::Right),
    ("Home", Key::Home),
    ("End", Key::End),
    ("PageUp", Key::PageUp),
    ("PageDown", Key::PageDown),
];

impl Key {
    /// The key called `name`: one character, `F1` to `F12`, or a word such as `Space`.
    pub fn named(name: &str) -> Option<Self> {
        let mut symbols = name.chars();
        match (symbols.next()?, symbols.as_str()) {
            (only, "") => textfile::is_printable(only).then_some(Self::Char(only)),
            ('f' | 'F', number) => {
                number.parse().ok().filter(|number| (1..=12).contains(number)).map(Self::Function)
            }
            _ => NAMED.iter().find(|(word, _)| word.eq_ignore_ascii_case(name)).map(|pair| pair.1),
        }
    }

    /// The key that was pressed, had the layout been Latin, with Caps Lock and a Chinese input
    /// method off.
    pub(crate) fn plain(self) -> Self {
        match self {
            Self::Char(symbol) => {
                Self::Char(latin_twin(symbol).unwrap_or(narrow(symbol).to_ascii_lowercase()))
            }
            other => other,
        }
    }
}

/// The ASCII twin of a full-width character, or of the Arabic question mark.
pub(crate) fn narrow(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from_u32(symbol as u32 - 0xFEE0).unwrap_or(symbol),
        '。' => '.',
        '؟' => '?',
        _ => symbol,
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (NAMED.iter().find(|(_, key)| key == self), self) {
            (Some((name, _)), _) => f.write_str(name),
            (None, Self::Function(number)) => write!(f, "F{number}"),
            (None, Self::Char(symbol)) => write!(f, "{symbol}"),
            (None, other) => write!(f, "{other:?}"),
        }
    }
}
