//! Turns a key's code into what it means under the player's layout.

use std::sync::Arc;

use view::{Input, Key};
use x11rb::{
    connection::RequestConnection,
    protocol::{
        xkb::{self, ConnectionExt, EventType, GetMapRequest, KeySymMap, KeyType, MapPart},
        xproto::{KeyButMask, Keycode},
    },
    rust_connection::RustConnection,
};
use xkeysym::Keysym;

use crate::device::{Event, Failure, Modifiers, is_non_latin};

/// The rows of a US keyboard, by the number of their first key.
const LATIN_ROWS: [(Keycode, &str); 4] =
    [(20, "-="), (24, "qwertyuiop[]"), (38, "asdfghjkl"), (52, "zxcvbnm")];
/// This key is a letter in every layout, and so gives a sample of the layout's alphabet.
const F_KEY: Keycode = 41;

pub(super) struct Keymap {
    connection: Arc<RustConnection>,
    /// The layout is fetched when it is first needed, and again after each change.
    layout: Option<Layout>,
}

struct Layout {
    first: Keycode,
    keys: Vec<KeySymMap>,
    types: Vec<KeyType>,
}

/// One key going down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stroke {
    pub(super) symbol: Keysym,
    /// What the same key gives on a US keyboard, if this layout is not Latin.
    pub(super) latin: Option<char>,
    pub(super) modifiers: Modifiers,
}

pub(super) fn modifiers(state: KeyButMask) -> Modifiers {
    Modifiers {
        shift: state.contains(KeyButMask::SHIFT),
        control: state.contains(KeyButMask::CONTROL),
        desktop: state.intersects(KeyButMask::MOD1 | KeyButMask::MOD4),
    }
}

impl Keymap {
    pub(super) fn new(connection: Arc<RustConnection>) -> Result<Self, Failure> {
        connection.xkb_use_extension(1, 0)?.reply()?;
        let changes = EventType::MAP_NOTIFY | EventType::NEW_KEYBOARD_NOTIFY;
        let parts = parts();
        let keyboard = xkb::ID::USE_CORE_KBD.into();
        connection
            .xkb_select_events(keyboard, 0u16.into(), changes, parts, parts, &Default::default())?
            .check()?;
        Ok(Self { connection, layout: None })
    }

    /// Forgets the layout, which has changed.
    pub(super) fn forget(&mut self) {
        self.layout = None;
    }

    pub(super) fn stroke(&mut self, code: Keycode, state: KeyButMask) -> Result<Stroke, Failure> {
        let layout = match self.layout.take() {
            Some(layout) => layout,
            None => Layout::fetch(&self.connection)?,
        };
        let layout = self.layout.insert(layout);
        // The low byte holds the modifiers, and bits 13 and 14 the group: the layout in use.
        let held = u16::from(state) & 0xFF;
        let group = (u16::from(state) >> 13) & 0b11;
        let sample = layout.symbol(F_KEY, group, 0).and_then(Keysym::key_char);
        Ok(Stroke {
            symbol: layout.symbol(code, group, held).unwrap_or(Keysym::NoSymbol),
            latin: if sample.is_some_and(is_non_latin) { latin_at(code) } else { None },
            modifiers: modifiers(state),
        })
    }
}

fn parts() -> MapPart {
    MapPart::KEY_TYPES | MapPart::KEY_SYMS
}

fn latin_at(code: Keycode) -> Option<char> {
    LATIN_ROWS.iter().find_map(|(first, row)| row.chars().nth(code.checked_sub(*first)?.into()))
}

impl Layout {
    fn fetch(connection: &RustConnection) -> Result<Self, Failure> {
        let device_spec = xkb::ID::USE_CORE_KBD.into();
        let request = GetMapRequest { device_spec, full: parts(), ..Default::default() };
        let reply = connection.send_trait_request_with_reply(request)?.reply()?;
        Ok(Self {
            first: reply.first_key_sym,
            keys: reply.map.syms_rtrn.unwrap_or_default(),
            types: reply.map.types_rtrn.unwrap_or_default(),
        })
    }

    /// Returns a key's symbol. A key has a row of symbols for each group, and the key's type says
    /// which modifiers pick which symbol of the row.
    fn symbol(&self, code: Keycode, group: u16, held: u16) -> Option<Keysym> {
        let key = self.keys.get(usize::from(code.checked_sub(self.first)?))?;
        let group_count = key.group_info & 0xF;
        let group = usize::from(group.checked_rem(group_count.into())?);
        let kind = self.types.get(usize::from(key.kt_index[group]))?;
        let held = held & u16::from(kind.mods_mask);
        let choice =
            kind.map.iter().find(|entry| entry.active && u16::from(entry.mods_mask) == held);
        let level = choice.map_or(0, |choice| usize::from(choice.level));
        key.syms.get(group * usize::from(key.width) + level).copied().map(Keysym::new)
    }
}

impl Stroke {
    pub(super) fn event(self) -> Option<Event> {
        let Self { symbol, latin, modifiers } = self;
        let typed = symbol.key_char().filter(|typed| !typed.is_control());
        if modifiers.desktop {
            return None;
        }
        if modifiers.control {
            return matches!(latin.or(typed), Some('v' | 'V')).then_some(Event::Paste);
        }
        let key = match symbol {
            Keysym::Insert | Keysym::KP_Insert if modifiers.shift => return Some(Event::Paste),
            Keysym::ISO_Left_Tab => Key::BackTab,
            Keysym::Tab => Key::Tab,
            Keysym::Escape => Key::Esc,
            Keysym::BackSpace => Key::Backspace,
            Keysym::Return | Keysym::KP_Enter => Key::Enter,
            Keysym::Delete | Keysym::KP_Delete => Key::Delete,
            Keysym::Up | Keysym::KP_Up => Key::Up,
            Keysym::Down | Keysym::KP_Down => Key::Down,
            Keysym::Left | Keysym::KP_Left => Key::Left,
            Keysym::Right | Keysym::KP_Right => Key::Right,
            Keysym::Home | Keysym::KP_Home => Key::Home,
            Keysym::End | Keysym::KP_End => Key::End,
            Keysym::Page_Up | Keysym::KP_Page_Up => Key::PageUp,
            Keysym::Page_Down | Keysym::KP_Page_Down => Key::PageDown,
            _ if (Keysym::F1..=Keysym::F12).contains(&symbol) => {
                Key::Function((1 + symbol.raw() - Keysym::F1.raw()) as u8)
            }
            _ => {
                let typed = typed?;
                if let Some(latin) = latin {
                    return Some(Event::Input(Input::NonLatinKey { typed, latin }));
                }
                Key::Char(typed)
            }
        };
        Some(Event::key(modifiers.apply(key)))
    }
}
