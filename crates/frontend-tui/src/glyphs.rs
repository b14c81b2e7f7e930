//! This module chooses symbols that the terminal can show.

use view::Icon;

/// The set of symbols that the terminal's font can be trusted to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Glyphs {
    Ascii,
    /// Linux's console has half blocks and plain lines, but no braille or round corners.
    Console,
    Full,
}

/// The lines of a box.
#[derive(Clone, Copy)]
pub(crate) struct Border {
    pub(crate) across: char,
    pub(crate) down: char,
    /// The top left, top right, bottom left and bottom right corners.
    pub(crate) corners: [char; 4],
}

impl Glyphs {
    /// Returns `fancy` if the font has every symbol, and otherwise `plain`.
    pub(crate) fn either<T>(self, fancy: T, plain: T) -> T {
        if self == Self::Full { fancy } else { plain }
    }

    pub(crate) fn has_blocks(self) -> bool {
        self != Self::Ascii
    }

    pub(crate) fn border(self, is_heavy: bool) -> Border {
        let (across, down, corners) = match (self, is_heavy) {
            (Self::Ascii, false) => ('-', '|', ['.', '.', '\'', '\'']),
            (Self::Ascii, true) => ('=', '#', ['#'; 4]),
            (Self::Console, false) => ('─', '│', ['┌', '┐', '└', '┘']),
            (Self::Console, true) => ('═', '║', ['╔', '╗', '╚', '╝']),
            (Self::Full, false) => ('─', '│', ['╭', '╮', '╰', '╯']),
            (Self::Full, true) => ('━', '┃', ['┏', '┓', '┗', '┛']),
        };
        Border { across, down, corners }
    }

    /// Returns `text` after its icon, if the font has one. Some terminals draw an icon two columns
    /// wide, so a space always follows it.
    pub(crate) fn with_icon(self, icon: Option<Icon>, text: &str) -> String {
        match icon.and_then(|icon| self.icon(icon)) {
            Some(symbol) => format!("{symbol} {text}"),
            None => text.into(),
        }
    }

    /// Returns the symbol for an icon, if the font has one.
    pub(crate) fn icon(self, icon: Icon) -> Option<char> {
        if self != Self::Full {
            return None;
        }
        Some(match icon {
            Icon::Back => '‹',
            Icon::More => '…',
            Icon::Home => '⌂',
            Icon::New => '+',
            Icon::Retry => '↻',
            Icon::Undo => '↶',
            Icon::Flag => '⚑',
            Icon::Hint => '☼',
            Icon::Odds => '%',
            Icon::Play => '►',
            Icon::Pause => '‖',
            Icon::Step | Icon::Join => '→',
            Icon::Speed => '»',
            Icon::Review => '◎',
            Icon::Mistake => '!',
            Icon::Copy => '❐',
            Icon::Save => '↓',
            Icon::Folder => '▤',
            Icon::Calendar => '▦',
            Icon::Ghost => '@',
            Icon::Records => '★',
            Icon::List => '≡',
            Icon::Race | Icon::Clock => '◷',
            Icon::Host => '◉',
            Icon::Code => '#',
            Icon::Edit => '✎',
            Icon::Solver => '◈',
            Icon::Settings => '⚙',
            Icon::Help => '?',
            Icon::Quit => '×',
            Icon::Forward => '›',
            Icon::Sorted => '▾',
            Icon::Eye => '◉',
            Icon::Life => '+',
            Icon::Tick => '✓',
        })
    }
}

#[cfg(test)]
mod tests {
    use unicode_width::UnicodeWidthChar;

    use super::*;

    #[test]
    fn every_icon_takes_one_column() {
        for &icon in Icon::ALL {
            assert_eq!(Glyphs::Full.icon(icon).and_then(char::width), Some(1), "{icon:?}");
        }
    }
}
