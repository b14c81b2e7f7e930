//! Turns a key press on a Mac into events.
//!
//! Nothing is remembered from one key to the next. A key or a modifier that comes up in another
//! application, as Command does after Cmd+Tab, is never reported to this one.

use appkit::Flags;
use view::{Input, Key};

use crate::device::{Event, Modifiers, is_non_latin};

/// The letters of the US layout by their key codes, which are Carbon's `kVK_ANSI_` constants.
const LETTERS: &str = "asdfhgzxcv bqweryt             ou ip lj k    nm";
/// The key codes of F1 to F12.
const FUNCTION_KEYS: [u16; 12] =
    [0x7A, 0x78, 0x63, 0x76, 0x60, 0x61, 0x62, 0x64, 0x65, 0x6D, 0x67, 0x6F];

/// Returns the modifiers that are held. Option does not count, because it types characters.
pub(super) fn modifiers_of(flags: Flags) -> Modifiers {
    Modifiers { shift: flags.shift, control: flags.command || flags.control, desktop: false }
}

pub(super) fn events_of(code: u16, characters: &str, flags: Flags) -> Vec<Event> {
    let modifiers = modifiers_of(flags);
    if modifiers.control {
        // The character follows the layout, and with Command every layout gives a Latin one.
        return if characters.eq_ignore_ascii_case("v") { vec![Event::Paste] } else { Vec::new() };
    }
    if let Some(key) = named_key(code) {
        return vec![Event::key(modifiers.apply(key))];
    }
    let text = characters.chars().filter(|&symbol| is_text(symbol));
    text.map(|typed| character(typed, code)).collect()
}

/// Returns false for control and private-use characters, which AppKit gives to the keys that type
/// nothing.
fn is_text(symbol: char) -> bool {
    !symbol.is_control() && !('\u{f700}'..='\u{f8ff}').contains(&symbol)
}

fn character(typed: char, code: u16) -> Event {
    match LETTERS.chars().nth(code.into()).filter(char::is_ascii_alphabetic) {
        Some(latin) if is_non_latin(typed) => Event::Input(Input::NonLatinKey { typed, latin }),
        _ => Event::key(Key::Char(typed)),
    }
}

fn named_key(code: u16) -> Option<Key> {
    Some(match code {
        0x24 | 0x4C => Key::Enter,
        0x30 => Key::Tab,
        0x33 => Key::Backspace,
        0x35 => Key::Esc,
        0x73 => Key::Home,
        0x74 => Key::PageUp,
        0x75 => Key::Delete,
        0x77 => Key::End,
        0x79 => Key::PageDown,
        0x7B => Key::Left,
        0x7C => Key::Right,
        0x7D => Key::Down,
        0x7E => Key::Up,
        _ => {
            let (number, _) = (1..).zip(FUNCTION_KEYS).find(|&(_, known)| known == code)?;
            Key::Function(number)
        }
    })
}
