use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use midend::Key;
use minifb::{InputCallback, Key as Physical};

/// One key going down.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stroke {
    Key(Key),
    Paste,
    Modifier,
}

#[derive(Debug, Default)]
pub(crate) struct Held {
    pub(crate) shift: bool,
    pub(crate) control: bool,
}

/// Hears every key from minifb. Clones share what was heard.
#[derive(Clone, Debug, Default)]
pub(crate) struct Keyboard {
    strokes: Rc<RefCell<VecDeque<Stroke>>>,
    pub(crate) held: Rc<RefCell<Held>>,
}

impl Keyboard {
    pub(crate) fn next_stroke(&self) -> Option<Stroke> {
        self.strokes.borrow_mut().pop_front()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.strokes.borrow().is_empty()
    }
}

impl InputCallback for Keyboard {
    fn add_char(&mut self, code: u32) {
        // macOS reports arrows and function keys as characters for private use.
        let is_text =
            |symbol: &char| !symbol.is_control() && !('\u{f700}'..='\u{f8ff}').contains(symbol);
        let symbol = char::from_u32(code).filter(is_text);
        self.strokes.borrow_mut().extend(symbol.map(|symbol| Stroke::Key(Key::Char(symbol))));
    }

    fn set_key_state(&mut self, key: Physical, down: bool) {
        let mut held = self.held.borrow_mut();
        let stroke = match key {
            Physical::LeftShift | Physical::RightShift => {
                held.shift = down;
                Stroke::Modifier
            }
            Physical::LeftCtrl
            | Physical::RightCtrl
            | Physical::LeftSuper
            | Physical::RightSuper => {
                held.control = down;
                Stroke::Modifier
            }
            Physical::V if held.control => Stroke::Paste,
            Physical::Insert if held.shift => Stroke::Paste,
            Physical::Tab if held.shift => Stroke::Key(Key::BackTab),
            Physical::Escape => Stroke::Key(Key::Esc),
            Physical::NumPadEnter => Stroke::Key(Key::Enter),
            // The other keys with no character have the same names in minifb.
            other => match Key::named(&format!("{other:?}")) {
                None | Some(Key::Char(_)) => return,
                Some(key) => Stroke::Key(key),
            },
        };
        if down {
            self.strokes.borrow_mut().push_back(stroke);
        }
    }
}
