//! This module turns the difference between two frames into escape sequences.
//!
//! crossterm writes the sixteen basic colours as if they were 256, which a terminal of sixteen
//! does not read, so the colours are written here.

use std::fmt::Write;

use ratatui_core::{
    buffer::{Buffer, Cell},
    style::{Color, Modifier},
};
use unicode_width::UnicodeWidthStr;

const CLEAR_SCREEN: &str = "\x1b[0m\x1b[2J";
/// The code for the first basic colour as a foreground. The other codes are counted from it.
const FOREGROUND: u8 = 30;
/// The code for the first basic colour as a background.
const BACKGROUND: u8 = 40;
/// The offset of the code that introduces one of 256 colours, or a true colour.
const EXTENDED: u8 = 8;
/// The offset of the codes for the eight bright colours.
const BRIGHT: u8 = 60;

/// Returns the output that turns the `shown` frame into the `next`. If none is shown, or its size
/// is different, the whole screen is drawn.
pub(crate) fn changes(shown: Option<&Buffer>, next: &Buffer) -> String {
    let mut out = String::new();
    let mut changed = match shown.filter(|shown| shown.area == next.area) {
        Some(shown) => shown.diff(next),
        None => {
            out.push_str(CLEAR_SCREEN);
            Buffer::empty(next.area).diff(next)
        }
    };
    // Some terminals draw a symbol such as a heart two columns wide. Such symbols go last, so that
    // the blank beside one cannot rub it out. The cursor is placed afresh after each, so that rows
    // stay aligned.
    let may_be_wide = |cell: &Cell| !cell.symbol().is_ascii() && cell.symbol().width() == 1;
    changed.sort_by_cached_key(|(_, _, cell)| may_be_wide(cell));

    let mut cursor = None;
    let mut current_style = None;
    for (x, y, cell) in changed {
        if cursor != Some((x, y)) {
            _ = write!(out, "\x1b[{};{}H", y + 1, x + 1);
        }
        let style = (cell.fg, cell.bg, cell.modifier);
        if current_style.replace(style) != Some(style) {
            write_style(&mut out, cell);
        }
        out.push_str(cell.symbol());
        cursor = (!may_be_wide(cell)).then(|| (x + cell.symbol().width() as u16, y));
    }
    out
}

fn write_style(out: &mut String, cell: &Cell) {
    out.push_str("\x1b[0");
    let attributes = [
        (Modifier::BOLD, ";1"),
        (Modifier::DIM, ";2"),
        (Modifier::UNDERLINED, ";4"),
        (Modifier::REVERSED, ";7"),
    ];
    for (modifier, code) in attributes {
        if cell.modifier.contains(modifier) {
            out.push_str(code);
        }
    }
    for (colour, base) in [(cell.fg, FOREGROUND), (cell.bg, BACKGROUND)] {
        match colour {
            Color::Indexed(index @ 0..8) => write_codes(out, &[base + index]),
            Color::Indexed(index @ 8..16) => write_codes(out, &[base + BRIGHT + (index - 8)]),
            Color::Indexed(index) => write_codes(out, &[base + EXTENDED, 5, index]),
            Color::Rgb(red, green, blue) => {
                write_codes(out, &[base + EXTENDED, 2, red, green, blue])
            }
            _ => {}
        }
    }
    out.push('m');
}

/// Writes each code after a semicolon. A board that scrolls needs thousands of codes, and `write!`
/// would take most of the frame's time.
fn write_codes(out: &mut String, codes: &[u8]) {
    for &code in codes {
        out.push(';');
        for unit in [100, 10, 1] {
            if code >= unit || unit == 1 {
                out.push(char::from(b'0' + code / unit % 10));
            }
        }
    }
}
