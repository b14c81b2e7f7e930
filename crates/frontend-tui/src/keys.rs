//! This module translates crossterm's keys and buttons into the game's.

use crossterm::event::{KeyCode, MouseButton};
use engine::Button;
use view::Key;

pub(crate) fn button_of(button: MouseButton) -> Button {
    match button {
        MouseButton::Left => Button::Left,
        MouseButton::Right => Button::Right,
        MouseButton::Middle => Button::Middle,
    }
}

pub(crate) fn key_of(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Char(symbol) => Key::Char(symbol),
        KeyCode::F(number) => Key::Function(number),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        unused => {
            log::debug!("no use for the key {unused:?}");
            return None;
        }
    })
}
