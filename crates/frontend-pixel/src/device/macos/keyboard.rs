//! Keys, as minifb reports them on macOS: first the key, and then its characters.

use std::{cell::RefCell, collections::BTreeSet, rc::Rc};

use midend::Key;
use minifb::{InputCallback, Key as Physical};

use crate::device::{Event, Modifiers};

#[rustfmt::skip]
const FUNCTION_KEYS: [Physical; 12] = [
    Physical::F1, Physical::F2, Physical::F3, Physical::F4, Physical::F5, Physical::F6,
    Physical::F7, Physical::F8, Physical::F9, Physical::F10, Physical::F11, Physical::F12,
];

/// Clones share what was heard.
#[derive(Clone, Debug, Default)]
pub(super) struct Keyboard(Rc<RefCell<Heard>>);

#[derive(Debug, Default)]
struct Heard {
    events: Vec<Event>,
    /// Each key by itself, because a change to one modifier is reported for all eight.
    held: BTreeSet<Physical>,
    /// The last key was down already, so its characters are repeats too.
    is_repeat: bool,
}

impl Keyboard {
    pub(super) fn take_events(&self) -> Vec<Event> {
        std::mem::take(&mut self.0.borrow_mut().events)
    }

    /// Option is no modifier here: it types characters.
    pub(super) fn modifiers(&self) -> Modifiers {
        Modifiers {
            shift: self.holds_any(&[Physical::LeftShift, Physical::RightShift]),
            control: self.holds_any(&[Physical::LeftSuper, Physical::RightSuper])
                || self.has_ctrl(),
            desktop: false,
        }
    }

    /// Whether Ctrl itself is held, as opposed to Command.
    pub(super) fn has_ctrl(&self) -> bool {
        self.holds_any(&[Physical::LeftCtrl, Physical::RightCtrl])
    }

    fn holds_any(&self, keys: &[Physical]) -> bool {
        keys.iter().any(|key| self.0.borrow().held.contains(key))
    }
}

impl Heard {
    fn add(&mut self, event: Event) {
        self.events.extend(event.repeated_if(self.is_repeat));
    }
}

impl InputCallback for Keyboard {
    fn add_char(&mut self, code: u32) {
        // Arrows and function keys come again, as characters for private use.
        let is_text =
            |symbol: &char| !symbol.is_control() && !('\u{f700}'..='\u{f8ff}').contains(symbol);
        let event = match char::from_u32(code).filter(is_text) {
            // By its character, so that it follows the layout. With Command, all give Latin ones.
            Some('v' | 'V') if self.modifiers().control => Event::Paste,
            Some(symbol) if !self.modifiers().control => Event::key(Key::Char(symbol)),
            _ => return,
        };
        self.0.borrow_mut().add(event);
    }

    fn set_key_state(&mut self, physical: Physical, down: bool) {
        if !down {
            self.0.borrow_mut().held.remove(&physical);
            return;
        }
        let key = key_of(physical, self.modifiers());
        let mut heard = self.0.borrow_mut();
        // A held key goes down again and again, and comes up once.
        heard.is_repeat = !heard.held.insert(physical);
        if let Some(key) = key {
            heard.add(Event::key(key));
        }
    }
}

/// Only for the keys that have no character.
fn key_of(physical: Physical, modifiers: Modifiers) -> Option<Key> {
    let key = match physical {
        _ if modifiers.control => return None,
        Physical::Tab => Key::Tab,
        Physical::Escape => Key::Esc,
        Physical::Enter | Physical::NumPadEnter => Key::Enter,
        Physical::Backspace => Key::Backspace,
        Physical::Delete => Key::Delete,
        Physical::Up => Key::Up,
        Physical::Down => Key::Down,
        Physical::Left => Key::Left,
        Physical::Right => Key::Right,
        Physical::Home => Key::Home,
        Physical::End => Key::End,
        Physical::PageUp => Key::PageUp,
        Physical::PageDown => Key::PageDown,
        other => Key::Function((1..).zip(FUNCTION_KEYS).find(|&(_, key)| key == other)?.0),
    };
    Some(modifiers.apply(key))
}

#[cfg(test)]
mod tests {
    use Physical::*;
    use midend::Input;

    use super::{Event, InputCallback, Key, Keyboard, Physical};

    /// What minifb's `flagsChanged` sends: every modifier, in this order.
    fn hold(keyboard: &mut Keyboard, held: &[Physical]) {
        for key in
            [LeftCtrl, RightCtrl, LeftShift, RightShift, LeftAlt, RightAlt, LeftSuper, RightSuper]
        {
            keyboard.set_key_state(key, held.contains(&key));
        }
    }

    /// And what its `keyDown` and `keyUp` do, which drop control characters.
    fn tap(held: &[Physical], key: Physical, symbol: char) -> Vec<Event> {
        let mut keyboard = Keyboard::default();
        hold(&mut keyboard, held);
        keyboard.set_key_state(key, true);
        if !symbol.is_control() {
            keyboard.add_char(symbol.into());
        }
        keyboard.set_key_state(key, false);
        hold(&mut keyboard, &[]);
        assert_eq!(keyboard.modifiers(), Default::default());
        keyboard.take_events()
    }

    #[test]
    fn command_v_pastes_and_types_nothing() {
        assert_eq!(tap(&[LeftSuper], V, 'v'), [Event::Paste]);
        assert_eq!(tap(&[RightSuper], Period, 'v'), [Event::Paste], "on Dvorak");
        assert_eq!(tap(&[LeftSuper], F, 'f'), []);
        assert_eq!(tap(&[], V, 'v'), [Event::key(Key::Char('v'))]);
    }

    #[test]
    fn a_key_that_goes_down_again_without_coming_up_is_a_repeat() {
        for (physical, key) in [(N, Key::Char('n')), (Enter, Key::Enter)] {
            let mut keyboard = Keyboard::default();
            for down in [true, true, false, true] {
                keyboard.set_key_state(physical, down);
                if down && physical == N {
                    keyboard.add_char('n'.into());
                }
            }
            let repeat = Event::Input(Input::Repeat(key));
            assert_eq!(keyboard.take_events(), [Event::key(key), repeat, Event::key(key)]);
        }
    }

    #[test]
    fn either_shift_with_tab_goes_back() {
        assert_eq!(tap(&[LeftShift], Tab, '\x19'), [Event::key(Key::BackTab)]);
        assert_eq!(tap(&[RightShift], Tab, '\x19'), [Event::key(Key::BackTab)]);
        assert_eq!(tap(&[], Tab, '\t'), [Event::key(Key::Tab)]);
    }

    #[test]
    fn each_key_comes_once_and_option_types() {
        assert_eq!(tap(&[], Up, '\u{f700}'), [Event::key(Key::Up)]);
        assert_eq!(tap(&[RightShift], Up, '\u{f700}'), [Event::key(Key::ShiftUp)]);
        assert_eq!(tap(&[], F2, '\u{f705}'), [Event::key(Key::Function(2))]);
        assert_eq!(tap(&[LeftAlt], Key5, '['), [Event::key(Key::Char('['))]);
    }
}
