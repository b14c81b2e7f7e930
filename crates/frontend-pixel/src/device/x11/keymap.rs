//! From a key's number to what it means, under the player's layout.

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
/// A letter in every layout, and so a sample of its alphabet.
const F_KEY: Keycode = 41;

pub(super) struct Keymap {
    connection: Arc<RustConnection>,
    /// Fetched when it is next needed.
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
        let (changes, parts) = (EventType::MAP_NOTIFY | EventType::NEW_KEYBOARD_NOTIFY, parts());
        let keyboard = xkb::ID::USE_CORE_KBD.into();
        connection
            .xkb_select_events(keyboard, 0u16.into(), changes, parts, parts, &Default::default())?
            .check()?;
        Ok(Self { connection, layout: None })
    }

    /// The layout has changed.
    pub(super) fn forget(&mut self) {
        self.layout = None;
    }

    pub(super) fn stroke(&mut self, code: Keycode, state: KeyButMask) -> Result<Stroke, Failure> {
        let layout = match self.layout.take() {
            Some(layout) => layout,
            None => Layout::fetch(&self.connection)?,
        };
        let layout = self.layout.insert(layout);
        // The state holds the layout in use, above the modifiers and the buttons.
        let (held, group) = (u16::from(state) & 0xFF, u16::from(state) >> 13 & 3);
        let sample = layout.symbol(F_KEY, group, 0).and_then(Keysym::key_char);
        Ok(Stroke {
            symbol: layout.symbol(code, group, held).unwrap_or(Keysym::NoSymbol),
            latin: latin_at(code).filter(|_| sample.is_some_and(is_non_latin)),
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

    /// A key has a row of symbols for each layout, and its type says which modifiers pick which.
    fn symbol(&self, code: Keycode, group: u16, held: u16) -> Option<Keysym> {
        let key = self.keys.get(usize::from(code.checked_sub(self.first)?))?;
        let group = usize::from(group.checked_rem((key.group_info & 0xF).into())?);
        let kind = self.types.get(usize::from(key.kt_index[group]))?;
        let held = held & u16::from(kind.mods_mask);
        let choice = kind.map.iter().find(|one| one.active && u16::from(one.mods_mask) == held);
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
            _ => match (typed?, latin) {
                (typed, Some(latin)) => {
                    return Some(Event::Input(Input::NonLatinKey { typed, latin }));
                }
                (typed, None) => Key::Char(typed),
            },
        };
        Some(Event::key(modifiers.apply(key)))
    }
}
