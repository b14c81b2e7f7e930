//! What the player does, whatever the device.

use std::fmt;

use engine::{Button, Cell};

use crate::{Handle, alphabets::latin_twin};

/// One thing that happened at the device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key went down. A frontend that cannot tell a repeat from a press sends this for both.
    Key(Key),
    /// A held key repeated. A frontend that sends this sets
    /// [`tells_repeats`](crate::Abilities::tells_repeats).
    Repeat(Key),
    /// A key of a layout such as Russian or Greek. Unless its character is wanted, it gives the
    /// command of the `latin` character on the same key.
    NonLatinKey {
        /// What the key gives in the player's layout.
        typed: char,
        /// What it gives in a Latin one.
        latin: char,
    },
    /// Text for the box that has the focus, which is never taken for keys.
    Paste(String),
    /// The answer to [`Request::Copy`](crate::Request::Copy).
    Copied(Copied),
    /// Where on the screen the next [`Input::Press`] happened, in device-independent pixels. The
    /// place tells the second half of a double click from a quick click on something else.
    Aim(i32, i32),
    /// The same as [`Input::Aim`] for a finger, which is less exact. Send it as the finger comes down.
    FingerAim(i32, i32),
    /// A mouse button went down.
    Press(Button, Target),
    /// A mouse button came up.
    Release(Button, Target),
    /// The pointer moved.
    Hover(Target),
    /// Exactly where the pointer is, for the replay. The place is in sixteenths of a cell from the
    /// top left corner of the board, without the shift of a row of hexagons, and may be off the
    /// board. Send this before the [`Input::Hover`], press or release that happened there.
    PointerAt(i32, i32),
    /// A finger touched a cell, and came up again without having moved.
    Tap(Cell),
    /// A finger came up from a cell on which it had rested for `App::hold_time`. A hold does the
    /// opposite of a tap: it flags where a tap opens, and opens where a tap flags.
    Hold(Cell),
    /// The whole text of the row's box or the document that has this handle. A frontend that edits
    /// text itself sends this.
    Text(Handle, String),
    /// The row with this handle is to have the focus, for a frontend that answers Tab itself.
    FocusRow(Handle),
    /// The file that the player has picked.
    File {
        /// The name of the file, without its folder.
        name: String,
        /// The contents of the file.
        text: String,
    },
    /// The file of this name was picked, and is larger than was asked for.
    FileTooLarge(String),
    /// The player has zoomed to this [cell size](crate::Look::cell_size).
    CellSize(u16),
    /// The board on show has cells of this size when it fills its room. The setting steps from here.
    FittedCellSize(u16),
    /// How many [cards](crate::Arrangement::Cards) are drawn on a line, for the arrow keys.
    CardColumns(usize),
    /// The window or terminal gained or lost the keyboard.
    Focus(bool),
    /// A page has connected, or has gone. While there is none, another copy of the program may
    /// take the game over.
    Connected(bool),
    /// The window's size in pixels, to be remembered. A maximised window does not send it.
    WindowSize(usize, usize),
    /// Whether the window is maximised, to be remembered.
    WindowMaximised(bool),
}

/// How far some text got on its way to the clipboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Copied {
    /// The text is on the clipboard.
    Yes,
    /// The text is in tmux's paste buffer.
    ToTmux,
    /// The terminal was asked to copy the text. No terminal says whether it did.
    Unconfirmed,
    /// There is no clipboard, or it refused.
    No,
}

/// What the pointer is over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Target {
    /// Nothing that answers a click.
    #[default]
    Nothing,
    /// A cell of the board.
    Cell(Cell),
    /// A button, a row, or a part of one.
    Control(Handle),
}

impl Target {
    /// The cell, if the target is one.
    pub fn cell(self) -> Option<Cell> {
        if let Self::Cell(cell) = self { Some(cell) } else { None }
    }

    /// The handle, if the target is a control.
    pub fn handle(self) -> Option<Handle> {
        if let Self::Control(handle) = self { Some(handle) } else { None }
    }
}

/// A key that the game has a use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A key that types this character, such as the space bar.
    Char(char),
    /// The function key with this number.
    Function(u8),
    /// Enter, on the main keyboard or the keypad.
    Enter,
    /// Escape.
    Esc,
    /// Tab alone.
    Tab,
    /// Shift with Tab.
    BackTab,
    /// Backspace, which deletes the last character.
    Backspace,
    /// Delete, which empties a box.
    Delete,
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// Shift with the up arrow.
    ShiftUp,
    /// Shift with the down arrow.
    ShiftDown,
    /// Shift with the left arrow.
    ShiftLeft,
    /// Shift with the right arrow.
    ShiftRight,
    /// Home, which goes to the top of a page.
    Home,
    /// End, which goes to the bottom of a page.
    End,
    /// Page Up, which goes up by several rows.
    PageUp,
    /// Page Down, which goes down by several rows.
    PageDown,
}

const NAMED: [(&str, Key); 19] = [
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
    ("Shift+Up", Key::ShiftUp),
    ("Shift+Down", Key::ShiftDown),
    ("Shift+Left", Key::ShiftLeft),
    ("Shift+Right", Key::ShiftRight),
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
            (only, "") => (!only.is_control()).then_some(Self::Char(only)),
            ('f' | 'F', number) => {
                number.parse().ok().filter(|number| (1..=12).contains(number)).map(Self::Function)
            }
            _ => {
                NAMED.iter().find(|(word, _)| word.eq_ignore_ascii_case(name)).map(|&(_, key)| key)
            }
        }
    }

    /// The same key with Shift held, if that is another. Characters come already shifted.
    pub fn shifted(self) -> Self {
        match self {
            Self::Up => Self::ShiftUp,
            Self::Down => Self::ShiftDown,
            Self::Left => Self::ShiftLeft,
            Self::Right => Self::ShiftRight,
            Self::Tab => Self::BackTab,
            other => other,
        }
    }

    /// The key that was pressed, had the layout been Latin, with Caps Lock and a Chinese input
    /// method off.
    pub fn plain(self) -> Self {
        match self {
            Self::Char(symbol) => {
                Self::Char(latin_twin(symbol).unwrap_or(narrow(symbol).to_ascii_lowercase()))
            }
            other => other,
        }
    }
}

/// The ASCII twin of a full-width character, or of the Arabic question mark.
pub fn narrow(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from_u32(symbol as u32 - 0xFEE0).unwrap_or(symbol),
        '。' => '.',
        '؟' => '?',
        _ => symbol,
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((name, _)) = NAMED.iter().find(|(_, key)| key == self) {
            return f.write_str(name);
        }
        match self {
            Self::Char(symbol) => write!(f, "{symbol}"),
            Self::Function(number) => write!(f, "F{number}"),
            _ => unreachable!("every other key is in `NAMED`"),
        }
    }
}
