//! The table of settings. Reading, saving, importing and the settings screen all work from it.
//!
//! A new setting needs a field in [`Settings`], a row here, a line in `template.ron`, and two
//! messages: its label, and that label followed by `-explained`.

use std::hash::{Hash, Hasher};

use super::{Settings, value::Value};

/// One field of `settings.ron`, and the place in [`Settings`] that holds its value.
pub(crate) struct Setting {
    pub(crate) field: &'static str,
    pub(crate) value: fn(&Settings) -> &dyn Value,
    pub(crate) value_mut: fn(&mut Settings) -> &mut dyn Value,
}

/// `setting!(look.theme)` is the setting that is held there, and that the file calls `theme`.
macro_rules! setting {
    ($field:ident) => {
        setting!($field in $field)
    };
    ($group:ident.$field:ident) => {
        setting!($field in $group.$field)
    };
    ($field:ident in $($place:ident).+) => {
        Setting {
            field: stringify!($field),
            value: |settings| &settings.$($place).+,
            value_mut: |settings| &mut settings.$($place).+,
        }
    };
}

/// A setting as the settings screen offers it.
pub(crate) struct Offer {
    pub(crate) setting: Setting,
    /// The key of the message that names the setting.
    pub(crate) label: &'static str,
    pub(crate) shown: Shown,
}

impl Offer {
    /// Moves the setting to its next value or its previous one. `fitted` is the cell size that Fit
    /// gives, from which that setting steps.
    pub(crate) fn step(&self, settings: &mut Settings, by: isize, fitted: u16) {
        if *self == CELL_SIZE {
            settings.look.step_cell_size(by, fitted);
        } else {
            (self.setting.value_mut)(settings).step(by);
        }
    }
}

/// The settings under one heading of the screen.
pub(crate) struct Section {
    /// The key of the heading's message.
    pub(crate) heading: &'static str,
    pub(crate) offers: &'static [Offer],
}

/// The devices on which the screen shows a setting. On the others it would do nothing.
#[derive(Clone, Copy)]
pub(crate) enum Shown {
    Always,
    WithZoom,
    WithMotion,
    WithoutMotion,
    WithSound,
    WithBuzz,
    WithTouch,
    WithoutTouch,
    WithCommandLine,
}

const fn offer(setting: Setting, label: &'static str, shown: Shown) -> Offer {
    Offer { setting, label, shown }
}

/// The More menu offers this setting too.
pub(crate) const CELL_SIZE: Offer =
    offer(setting!(look.cell_size), "setting-cell-size", Shown::WithZoom);

/// The settings that the player chooses, in the order of the screen.
pub(crate) const SECTIONS: &[Section] = &[
    Section {
        heading: "setting-look",
        offers: &[
            offer(setting!(look.theme), "setting-theme", Shown::Always),
            offer(setting!(look.shade), "setting-shade", Shown::Always),
            offer(setting!(language), "setting-language", Shown::Always),
            CELL_SIZE,
            offer(setting!(look.motion), "setting-motion", Shown::WithMotion),
            offer(setting!(look.ascii), "setting-ascii", Shown::WithoutMotion),
            offer(setting!(touch.sound), "setting-sound", Shown::WithSound),
            offer(setting!(look.rulers), "setting-rulers", Shown::Always),
            offer(setting!(frontend), "setting-frontend", Shown::WithCommandLine),
        ],
    },
    Section {
        heading: "setting-touch",
        offers: &[
            offer(setting!(touch.tap_flags), "setting-tap-flags", Shown::WithTouch),
            offer(setting!(touch.hold_ms), "setting-hold", Shown::WithTouch),
            offer(setting!(touch.buzz), "setting-buzz", Shown::WithBuzz),
        ],
    },
    Section {
        heading: "setting-playing",
        offers: &[
            offer(setting!(hide_clock), "setting-hide-clock", Shown::Always),
            offer(setting!(figures), "setting-figures", Shown::Always),
            offer(setting!(live_figures), "setting-live-figures", Shown::Always),
            offer(setting!(dim_finished), "setting-dim-finished", Shown::Always),
            offer(setting!(numbers_flag), "setting-numbers-flag", Shown::Always),
            offer(setting!(cursor_moves_on), "setting-cursor-moves-on", Shown::WithoutTouch),
            offer(setting!(gestures.question_marks), "setting-question-marks", Shown::Always),
            KEYS,
        ],
    },
    Section {
        heading: "setting-chords",
        offers: &[
            offer(setting!(gestures.single_click_chords), "gesture-single", Shown::WithoutTouch),
            offer(setting!(gestures.double_click_chords), "gesture-double", Shown::WithoutTouch),
            offer(setting!(gestures.middle_click_chords), "gesture-middle", Shown::WithoutTouch),
            offer(setting!(gestures.both_buttons_chord), "gesture-both", Shown::WithoutTouch),
        ],
    },
];

/// The keys are saved one action at a time, where every other setting is saved whole.
pub(super) const KEYS: Offer = offer(setting!(keys), "keys-title", Shown::WithoutTouch);

/// What the game remembers about the player. These go along to another device.
pub(super) const REMEMBERED: &[Setting] = &[setting!(last_level)];

/// What the game remembers about this device. These would not suit another screen.
pub(super) const OF_THIS_DEVICE: &[Setting] = &[
    setting!(knows_controls),
    setting!(window_width),
    setting!(window_height),
    setting!(window_maximised),
];

impl Setting {
    pub(super) fn all() -> impl Iterator<Item = &'static Self> {
        let offers = SECTIONS.iter().flat_map(|section| section.offers);
        offers.map(|offer| &offer.setting).chain(REMEMBERED).chain(OF_THIS_DEVICE)
    }
}

// The screen tells its rows apart by comparing them, and no two settings have the same field.
impl PartialEq for Offer {
    fn eq(&self, other: &Self) -> bool {
        self.setting.field == other.setting.field
    }
}

impl Eq for Offer {}

impl Hash for Offer {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.setting.field.hash(state);
    }
}
