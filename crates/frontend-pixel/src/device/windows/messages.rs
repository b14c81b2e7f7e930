//! Turns the messages that Windows sends to a window into events.

use engine::Button;
use view::{Input, Key};
use windows_sys::Win32::UI::{
    Controls::WM_MOUSELEAVE, Input::KeyboardAndMouse::*, WindowsAndMessaging::*,
};

use crate::device::{Event, Modifiers, OUTSIDE, Point, is_non_latin};

/// The bit of a key's or a character's `lparam` which says that the key was down already.
const WAS_DOWN: isize = 1 << 30;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Message {
    pub(super) id: u32,
    pub(super) wparam: usize,
    pub(super) lparam: isize,
    /// Where in the window the pointer was, if this is a mouse message.
    pub(super) at: Point,
    pub(super) modifiers: Modifiers,
}

/// Returns the two signed numbers that are packed into a parameter, the low one first.
pub(super) fn halves(parameter: usize) -> (i32, i32) {
    ((parameter as i16).into(), ((parameter >> 16) as i16).into())
}

#[derive(Default)]
pub(super) struct Translator {
    /// The letter that Windows knows the last key by, which is a Latin one in every layout.
    letter: Option<char>,
    /// The first half of a character that takes two messages.
    surrogate: Option<u16>,
}

impl Translator {
    pub(super) fn translate(&mut self, message: Message) -> Option<Event> {
        let Message { id, wparam, lparam, at, modifiers } = message;
        let is_repeat = lparam & WAS_DOWN != 0;
        let (_, wheel_delta) = halves(wparam);
        // A touchpad sends small parts of a notch.
        let notches = wheel_delta as f32 / WHEEL_DELTA as f32;
        Some(match id {
            WM_LBUTTONDOWN => Event::press(Button::Left, at, modifiers.control),
            WM_RBUTTONDOWN => Event::Press(Button::Right, at),
            WM_MBUTTONDOWN => Event::Press(Button::Middle, at),
            WM_LBUTTONUP => Event::Release(Button::Left, at),
            WM_RBUTTONUP => Event::Release(Button::Right, at),
            WM_MBUTTONUP => Event::Release(Button::Middle, at),
            WM_MOUSEMOVE => Event::Motion(at),
            WM_MOUSELEAVE => Event::Motion(OUTSIDE),
            WM_MOUSEWHEEL => Event::wheel((0.0, -notches), at, modifiers),
            WM_MOUSEHWHEEL => Event::wheel((notches, 0.0), at, modifiers),
            WM_SETFOCUS => Event::Input(Input::Focus(true)),
            WM_KILLFOCUS => Event::Input(Input::Focus(false)),
            // Windows sends F10 as a system key, even without Alt.
            WM_KEYDOWN | WM_SYSKEYDOWN => {
                self.key(wparam as u16, modifiers)?.repeated_if(is_repeat)?
            }
            WM_CHAR => self.character(wparam as u16, modifiers)?.repeated_if(is_repeat)?,
            WM_SIZE => Event::Exposed,
            _ => return None,
        })
    }

    fn key(&mut self, key: VIRTUAL_KEY, modifiers: Modifiers) -> Option<Event> {
        self.letter =
            (VK_A..=VK_Z).contains(&key).then(|| char::from(key as u8).to_ascii_lowercase());
        let key = match key {
            _ if modifiers.desktop => return None,
            VK_V if modifiers.control => return Some(Event::Paste),
            VK_INSERT if modifiers.shift => return Some(Event::Paste),
            _ if modifiers.control => return None,
            VK_TAB => Key::Tab,
            VK_ESCAPE => Key::Esc,
            VK_RETURN => Key::Enter,
            VK_BACK => Key::Backspace,
            VK_DELETE => Key::Delete,
            VK_UP => Key::Up,
            VK_DOWN => Key::Down,
            VK_LEFT => Key::Left,
            VK_RIGHT => Key::Right,
            VK_HOME => Key::Home,
            VK_END => Key::End,
            VK_PRIOR => Key::PageUp,
            VK_NEXT => Key::PageDown,
            VK_F1..=VK_F12 => Key::Function((1 + key - VK_F1) as u8),
            _ => return None,
        };
        Some(Event::key(modifiers.apply(key)))
    }

    fn character(&mut self, unit: u16, modifiers: Modifiers) -> Option<Event> {
        let units = self.surrogate.take().into_iter().chain([unit]);
        let Ok(typed) = char::decode_utf16(units).last()? else {
            self.surrogate = Some(unit);
            return None;
        };
        // AltGr comes as Ctrl with Alt, and types characters.
        let is_alt_gr = modifiers.control && modifiers.desktop;
        if typed.is_control() || (!is_alt_gr && (modifiers.control || modifiers.desktop)) {
            return None;
        }
        // Greek and Hebrew have punctuation on a letter's key.
        let may_be_non_latin = !is_alt_gr && (is_non_latin(typed) || typed.is_ascii_punctuation());
        Some(match self.letter.take() {
            Some(latin) if may_be_non_latin => Event::Input(Input::NonLatinKey { typed, latin }),
            _ => Event::key(Key::Char(typed)),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: Modifiers = Modifiers { shift: false, control: false, desktop: false };
    const CONTROL: Modifiers = Modifiers { control: true, ..PLAIN };
    const ALT: Modifiers = Modifiers { desktop: true, ..PLAIN };
    const ALT_GR: Modifiers = Modifiers { control: true, ..ALT };

    fn events(modifiers: Modifiers, messages: &[(u32, usize)]) -> Vec<Event> {
        events_with(0, modifiers, messages)
    }

    fn events_with(lparam: isize, modifiers: Modifiers, messages: &[(u32, usize)]) -> Vec<Event> {
        let mut translator = Translator::default();
        let message = |&(id, wparam)| Message { id, wparam, lparam, at: (7, 8), modifiers };
        messages.iter().map(message).filter_map(|one| translator.translate(one)).collect()
    }

    fn typing(modifiers: Modifiers, key: VIRTUAL_KEY, text: &str) -> Vec<Event> {
        let characters = text.encode_utf16().map(|unit| (WM_CHAR, unit.into()));
        events(modifiers, &Vec::from_iter([(WM_KEYDOWN, key.into())].into_iter().chain(characters)))
    }

    #[test]
    fn a_touchpad_scrolls_by_parts_of_a_notch() {
        let turn = |delta: i16| usize::from(delta as u16) << 16;
        assert_eq!(events(PLAIN, &[(WM_MOUSEWHEEL, turn(-120))]), [Event::Scroll(0.0, 1.0)]);
        assert_eq!(events(PLAIN, &[(WM_MOUSEWHEEL, turn(30))]), [Event::Scroll(0.0, -0.25)]);
        assert_eq!(events(PLAIN, &[(WM_MOUSEHWHEEL, turn(60))]), [Event::Scroll(0.5, 0.0)]);
        assert_eq!(events(CONTROL, &[(WM_MOUSEWHEEL, turn(60))]), [Event::Zoom(0.5, (7, 8))]);
    }

    #[test]
    fn a_touch_is_where_it_lands_with_no_motion_before_it() {
        assert_eq!(
            events(PLAIN, &[(WM_LBUTTONDOWN, 0), (WM_LBUTTONUP, 0)]),
            [Event::Press(Button::Left, (7, 8)), Event::Release(Button::Left, (7, 8))]
        );
        assert_eq!(halves(0xFFFE_0003), (3, -2));
    }

    #[test]
    fn a_key_that_was_down_already_is_a_repeat() {
        let held = |modifiers, key: VIRTUAL_KEY, typed: char| {
            let messages = [(WM_KEYDOWN, key.into()), (WM_CHAR, typed as usize)];
            events_with(0x4000_0001, modifiers, &messages)
        };
        let repeat = |key| [Event::Input(Input::Repeat(key))];
        assert_eq!(held(PLAIN, VK_RETURN, '\r'), repeat(Key::Enter));
        assert_eq!(held(PLAIN, VK_N, 'n'), repeat(Key::Char('n')));
        assert_eq!(held(PLAIN, VK_J, 'о'), repeat(Key::Char('о')));
        assert_eq!(held(CONTROL, VK_V, '\x16'), []);
    }

    #[test]
    fn ctrl_changes_only_the_left_button() {
        assert_eq!(
            events(CONTROL, &[(WM_LBUTTONDOWN, 0), (WM_MBUTTONDOWN, 0)]),
            [Event::CtrlPress((7, 8)), Event::Press(Button::Middle, (7, 8))]
        );
    }

    #[test]
    fn shift_changes_the_arrows_and_tab() {
        let shift = Modifiers { shift: true, ..PLAIN };
        assert_eq!(typing(shift, VK_LEFT, ""), [Event::key(Key::ShiftLeft)]);
        assert_eq!(typing(shift, VK_TAB, "\t"), [Event::key(Key::BackTab)]);
    }

    #[test]
    fn keys_follow_the_layout_and_leave_shortcuts_alone() {
        let typed = |symbol| [Event::key(Key::Char(symbol))];
        let non_latin = |typed, latin| [Event::Input(Input::NonLatinKey { typed, latin })];
        assert_eq!(typing(PLAIN, VK_F, "f"), typed('f'));
        assert_eq!(typing(PLAIN, VK_F, "а"), non_latin('а', 'f'));
        assert_eq!(typing(PLAIN, VK_Q, ";"), non_latin(';', 'q'));
        assert_eq!(typing(ALT_GR, VK_Q, "@"), typed('@'));
        assert_eq!(typing(PLAIN, VK_PROCESSKEY, "𠮷"), typed('𠮷'));
        assert_eq!(typing(PLAIN, VK_RETURN, "\r"), [Event::key(Key::Enter)]);
        assert_eq!(typing(CONTROL, VK_V, "\x16"), [Event::Paste]);
        assert_eq!(typing(ALT, VK_F, "f"), []);
    }
}
