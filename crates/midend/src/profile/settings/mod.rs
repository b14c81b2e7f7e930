//! The player's preferences, and how `settings.ron` writes them.

mod edit;
mod file;
mod keys;
mod last_join;
pub(crate) mod moving;
mod read;
pub(crate) mod table;
mod touch;
mod value;

use std::ops::RangeInclusive;

pub(super) use edit::Edit;
use engine::GestureRules;
pub(super) use file::SettingsFile;
use files::{FileError, FormProblem};
pub(crate) use last_join::LastJoin;
use table::Setting;
use touch::TouchSettings;
pub(crate) use value::{Choices, Control, cycle, word_for};
use view::Look;

use super::keymap::{Conflict, Keymap};
use crate::words::{Language, Words, in_file, say};

/// The version of `settings.ron` that is written.
const VERSION: usize = 3;
/// The widths that a cell may have, in pixels at a scale of 100%.
pub(crate) const CELL_SIZES: RangeInclusive<u16> = 8..=160;

/// The values of the settings. The [`table`] says how each is saved and shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) look: Look,
    pub(crate) language: Option<Language>,
    pub(crate) frontend: Option<&'static str>,
    pub(crate) gestures: GestureRules,
    /// Whether a result has its 3BV, 3BV/s, IOE and chart of pace. `None` leaves that to the game.
    pub(crate) figures: Option<bool>,
    /// The clock is out of sight until the game is paused or over.
    pub(crate) hide_clock: bool,
    /// Whether the 3BV/s and the estimated time are shown during a game.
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
    /// The player has shown that they can open and flag on this device, and needs no reminder.
    pub(crate) knows_controls: bool,
    /// The width and the height are those of a window that is not maximised. Both are zero until
    /// the player has resized one.
    pub(crate) window_width: usize,
    pub(crate) window_height: usize,
    pub(crate) window_maximised: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SettingsProblem {
    Form(FormProblem),
    /// The file has this version, which only a newer release can read.
    Newer(usize),
    Conflict(Conflict),
}

pub(crate) type SettingsError = FileError<SettingsProblem>;

/// Puts an error into the player's language, with its file and its line.
pub(crate) fn describe(error: &SettingsError, words: &Words) -> String {
    let problem = match &error.problem {
        SettingsProblem::Form(problem) => words.form_problem(problem),
        SettingsProblem::Newer(version) => say!(words, "settings-newer", version = *version),
        SettingsProblem::Conflict(Conflict { key, wanted_by, held_by }) => {
            say!(
                words,
                "settings-conflict",
                key = key.to_string(),
                one = held_by.name(),
                other = wanted_by.name()
            )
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
    /// Returns the settings that stand for whatever a file of this `version` leaves out.
    fn defaults_of(version: usize) -> Self {
        match version {
            // These files are from players who have played already, and have always had the figures.
            1 | 2 => Self { figures: Some(true), knows_controls: true, ..Self::default() },
            _ => Self::default(),
        }
    }

    /// Lists each field's name, with its value in RON.
    fn fields(&self) -> impl Iterator<Item = (&'static str, String)> {
        Setting::all().map(|setting| (setting.field, (setting.value)(self).to_ron()))
    }
}
