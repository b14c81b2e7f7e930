//! From the difference between two frames to escape sequences.
//!
//! crossterm writes the sixteen basic colours as if they were 256, which a terminal of sixteen
//! does not read, so the colours are written here.

use std::fmt::Write;

use ratatui_core::{
    buffer::{Buffer, Cell},
    style::{Color, Modifier},
};
use unicode_width::UnicodeWidthStr;

/// What turns the `shown` frame into the `next`. With none shown, the screen is drawn whole.
pub(crate) fn changes(shown: Option<&Buffer>, next: &Buffer) -> String {
    let mut out = String::new();
    let mut changed = match shown.filter(|shown| shown.area == next.area) {
        Some(shown) => shown.diff(next),
        None => {
            out.push_str("\x1b[0m\x1b[2J");
            Buffer::empty(next.area).diff(next)
        }
    };
    // Some terminals draw a heart two columns wide. It goes last, so that the blank beside it
    // cannot rub it out, and whatever follows it is placed afresh, so that rows stay aligned.
    let is_doubtful = |cell: &Cell| !cell.symbol().is_ascii() && cell.symbol().width() == 1;
    changed.sort_by_cached_key(|(_, _, cell)| is_doubtful(cell));

    let (mut pen_at, mut pen_style) = (None, None);
    for (x, y, cell) in changed {
        if pen_at != Some((x, y)) {
            _ = write!(out, "\x1b[{};{}H", y + 1, x + 1);
        }
        let style = (cell.fg, cell.bg, cell.modifier);
        if pen_style.replace(style) != Some(style) {
            write_style(&mut out, cell);
        }
        out.push_str(cell.symbol());
        pen_at = (!is_doubtful(cell)).then(|| (x + cell.symbol().width() as u16, y));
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
    out.extend(
        attributes.iter().filter(|(one, _)| cell.modifier.contains(*one)).map(|pair| pair.1),
    );
    for (colour, base) in [(cell.fg, 30), (cell.bg, 40)] {
        match colour {
            Color::Indexed(index @ 0..8) => write_codes(out, &[base + index]),
            Color::Indexed(index @ 8..16) => write_codes(out, &[base + 52 + index]),
            Color::Indexed(index) => write_codes(out, &[base + 8, 5, index]),
            Color::Rgb(red, green, blue) => write_codes(out, &[base + 8, 2, red, green, blue]),
            _ => {}
        }
    }
    out.push('m');
}

/// Each after a semicolon. A board that scrolls has thousands, and `write!` would take most of the
/// frame's time.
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
