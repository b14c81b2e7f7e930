//! Tells the repeats of a held key from new presses.

use std::collections::{BTreeSet, VecDeque};

use x11rb::{
    protocol::{
        Event as XEvent,
        xkb::{self, BoolCtrl, ConnectionExt as _, PerClientFlag},
        xproto::{ConnectionExt as _, KeyPressEvent, Keycode, Timestamp},
    },
    rust_connection::RustConnection,
};

use crate::device::Failure;

/// An input method that keeps a key for a word never gives it back, so only this many are awaited.
const MOST_LENT: usize = 256;

#[derive(Debug, Default)]
pub(super) struct Repeats {
    held: BTreeSet<Keycode>,
    /// The repeats that the input method has been offered, oldest first.
    lent: VecDeque<(Keycode, Timestamp)>,
}

impl Repeats {
    /// Asks the server to repeat only a key's press. Otherwise a repeat is a release and a press,
    /// and so is a very quick second tap.
    pub(super) fn new(connection: &RustConnection) -> Result<Self, Failure> {
        let keyboard = xkb::ID::USE_CORE_KBD.into();
        let flag = PerClientFlag::DETECTABLE_AUTO_REPEAT;
        let none = BoolCtrl::default();
        connection.xkb_per_client_flags(keyboard, flag, flag, none, none, none)?.reply()?;

        // The Enter that started the program may still be down.
        let held = codes_in(&connection.query_keymap()?.reply()?.keys, 0);
        Ok(Self { held, lent: VecDeque::new() })
    }

    /// Follows which keys are down, and returns whether this event is a repeat.
    pub(super) fn track(&mut self, x_event: &XEvent) -> bool {
        match x_event {
            XEvent::KeyPress(key) => return !self.held.insert(key.detail),
            XEvent::KeyRelease(key) => _ = self.held.remove(&key.detail),
            // This event follows a gain of focus. It is needed because keys go up and down unseen
            // while another window has the focus. It leaves out the first eight codes, which no
            // key has.
            XEvent::KeymapNotify(keymap) => self.held = codes_in(&keymap.keys, 8),
            _ => {}
        }
        false
    }

    /// Notes a repeat that has gone to the input method. The key may be up before it comes back.
    pub(super) fn lend(&mut self, repeat: &KeyPressEvent) {
        if self.lent.len() == MOST_LENT {
            self.lent.pop_front();
        }
        self.lent.push_back((repeat.detail, repeat.time));
    }

    /// Returns whether a press that the input method has given back was a repeat.
    pub(super) fn take_back(&mut self, press: &KeyPressEvent) -> bool {
        let place = self.lent.iter().position(|&lent| lent == (press.detail, press.time));
        place.and_then(|place| self.lent.remove(place)).is_some()
    }
}

/// Returns the keys whose bits are set, where the first bit is that of the key `first`.
fn codes_in(bits: &[u8], first: Keycode) -> BTreeSet<Keycode> {
    let is_set = |index: usize| bits[index / 8] & (1 << (index % 8)) != 0;
    (first..=Keycode::MAX).filter(|code| is_set(usize::from(code - first))).collect()
}
