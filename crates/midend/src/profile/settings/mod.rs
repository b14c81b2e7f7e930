//! The player's preferences, and how `settings.ron` writes them.

mod edit;
mod file;
mod last_join;
pub(crate) mod moving;
mod read;
mod touch;

use std::{ops::RangeInclusive, sync::LazyLock};

pub(super) use edit::Edit;
use engine::GestureRules;
pub(super) use file::SettingsFile;
use files::{FileError, FormProblem, quoted};
pub(crate) use last_join::LastJoin;
use session::FRONTEND_NAMES;
use touch::{HOLD_TIMES_MS, TouchSettings};
use view::{Look, Shade, Theme};

use super::keymap::{Conflict, Keymap};
use crate::words::{Language, Words, in_file, say};

const VERSION: usize = 3;
/// The fields that version 1 lacks. Its reader knows fewer keys, too.
const NEW_FIELDS: &[&str] = &[
    "cell_size",
    "rulers",
    "motion",
    "live_figures",
    "numbers_flag",
    "cursor_moves_on",
    "dim_finished",
    "hold_ms",
    "tap_flags",
    "sound",
    "buzz",
    "keys",
    "window_maximised",
];
/// In pixels at a scale of 100%.
pub(crate) const CELL_SIZES: RangeInclusive<u16> = 8..=160;

/// The words that a setting takes, and what each means.
pub(crate) type Choices<T> = &'static [(&'static str, T)];

pub(crate) const THEMES: Choices<Theme> =
    &[("Hearts", Theme::Hearts), ("Classic", Theme::Classic), ("Contrast", Theme::Contrast)];
pub(crate) const SHADES: Choices<Option<Shade>> =
    &[("Auto", None), ("Light", Some(Shade::Light)), ("Dark", Some(Shade::Dark))];
pub(crate) const LANGUAGES: Choices<Option<Language>> =
    &[("Auto", None), ("En", Some(Language::English)), ("Zh", Some(Language::Chinese))];

/// The file writes each frontend's name with a capital, as it does every other choice.
pub(crate) fn frontends() -> Choices<Option<&'static str>> {
    static WORDS: LazyLock<Vec<String>> = LazyLock::new(|| {
        FRONTEND_NAMES.iter().map(|name| name[..1].to_uppercase() + &name[1..]).collect()
    });
    static CHOICES: LazyLock<Vec<(&str, Option<&str>)>> = LazyLock::new(|| {
        let named =
            WORDS.iter().zip(FRONTEND_NAMES).map(|(word, &name)| (word.as_str(), Some(name)));
        [("Auto", None)].into_iter().chain(named).collect()
    });
    &CHOICES
}

pub(crate) fn word_for<T: PartialEq>(choices: Choices<T>, value: T) -> &'static str {
    choices.iter().find(|(_, known)| *known == value).unwrap_or(&choices[0]).0
}

/// Moves `value` along its `choices`, and round the end.
pub(crate) fn cycle<T: PartialEq + Copy>(choices: Choices<T>, value: &mut T, by: isize) {
    let at = choices.iter().position(|(_, known)| known == value).unwrap_or(0);
    *value = choices[(at as isize + by).rem_euclid(choices.len() as isize) as usize].1;
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) look: Look,
    pub(crate) language: Option<Language>,
    pub(crate) frontend: Option<&'static str>,
    pub(crate) gestures: GestureRules,
    /// Show the 3BV/s and the estimated time during a game.
    pub(crate) live_figures: bool,
    /// A key or a tap on a number flags its neighbours, when they must all be mines.
    pub(crate) numbers_flag: bool,
    /// After a move by key, the cursor goes to the nearest unfinished number.
    pub(crate) cursor_moves_on: bool,
    /// Numbers with nothing left to do around them are dimmed.
    pub(crate) dim_finished: bool,
    pub(crate) touch: TouchSettings,
    pub(crate) keys: Keymap,
    pub(crate) last_level: String,
    pub(crate) last_join: LastJoin,
    /// The size of the window when it is not maximised. It is zero until one has been resized.
    pub(crate) window: (usize, usize),
    pub(crate) window_maximised: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SettingsProblem {
    Form(FormProblem),
    Newer(usize),
    Conflict(Conflict),
}

pub(super) type SettingsError = FileError<SettingsProblem>;

pub(super) fn describe(error: &SettingsError, words: &Words) -> String {
    let problem = match &error.problem {
        SettingsProblem::Form(problem) => words.form_problem(problem),
        SettingsProblem::Newer(version) => say!(words, "settings-newer", version = *version),
        SettingsProblem::Conflict(Conflict { key, wanted_by, held_by }) => {
            let (key, one, other) = (key.to_string(), held_by.name(), wanted_by.name());
            say!(words, "settings-conflict", key = key, one = one, other = other)
        }
    };
    in_file(error, problem)
}

impl From<FormProblem> for SettingsProblem {
    fn from(problem: FormProblem) -> Self {
        Self::Form(problem)
    }
}

impl Settings {
    /// Each field's name, and its value in RON.
    fn fields(&self) -> [(&'static str, String); 26] {
        let gestures = self.gestures;
        [
            ("theme", word_for(THEMES, self.look.theme).into()),
            ("shade", word_for(SHADES, self.look.shade).into()),
            ("ascii", self.look.ascii.to_string()),
            ("cell_size", self.look.cell_size.unwrap_or(0).to_string()),
            ("rulers", self.look.rulers.to_string()),
            ("motion", (!self.look.still).to_string()),
            ("live_figures", self.live_figures.to_string()),
            ("numbers_flag", self.numbers_flag.to_string()),
            ("cursor_moves_on", self.cursor_moves_on.to_string()),
            ("dim_finished", self.dim_finished.to_string()),
            ("hold_ms", self.touch.hold_ms.to_string()),
            ("tap_flags", self.touch.tap_flags.to_string()),
            ("sound", self.touch.sound.to_string()),
            ("buzz", self.touch.buzz.to_string()),
            ("language", word_for(LANGUAGES, self.language).into()),
            ("frontend", word_for(frontends(), self.frontend).into()),
            ("question_marks", gestures.question_marks.to_string()),
            ("single_click_chords", gestures.single_click_chords.to_string()),
            ("double_click_chords", gestures.double_click_chords.to_string()),
            ("middle_click_chords", gestures.middle_click_chords.to_string()),
            ("both_buttons_chord", gestures.both_buttons_chord.to_string()),
            ("keys", keys_in_ron(&self.keys)),
            ("last_level", quoted(&self.last_level)),
            ("window_width", self.window.0.to_string()),
            ("window_height", self.window.1.to_string()),
            ("window_maximised", self.window_maximised.to_string()),
        ]
    }
}

fn keys_in_ron(keymap: &Keymap) -> String {
    let bindings = keymap.choices().map(|(action, keys)| {
        let keys: Vec<_> = keys.iter().map(|key| quoted(&key.to_string())).collect();
        format!("{}: [{}]", quoted(action.name()), keys.join(", "))
    });
    format!("{{{}}}", bindings.collect::<Vec<_>>().join(", "))
}
