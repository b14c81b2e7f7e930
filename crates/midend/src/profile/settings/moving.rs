//! Taking another device's settings, without overwriting any that the player changed here.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use files::{Document, FormProblem, Storage, printable_path};
use store::TextFile;

use super::{
    Edit, Settings, SettingsError, SettingsFile,
    file::with_value,
    read::{Reader, settings_in},
    table::{KEYS, OF_THIS_DEVICE, REMEMBERED},
};
use crate::profile::Profile;

/// The opening words of the template. A file that has them lists every field, so a field's presence
/// there does not show that the player chose its value.
const MADE_BY_THE_GAME: &str = "// The settings of lovesweeper.";

/// A setting at its default looks untouched, so this file beside `settings.ron` names those that
/// have been changed all the same. Under its title, the file has one name on each line.
const CHANGED_FILE: &str = "changed-settings.txt";
const CHANGED_TITLE: &str = "lovesweeper changed settings 1\n";

/// A setting that differs from its default: its field, and its value in RON.
#[derive(Clone)]
pub(crate) struct ChangedSetting {
    field: &'static str,
    ron: String,
}

/// The player's settings, as an export or an import sees them.
#[derive(Clone)]
pub(crate) struct MovingSettings {
    storage: Arc<dyn Storage>,
    path: PathBuf,
}

impl ChangedSetting {
    /// Whether players choose this setting, as opposed to the game noting it by itself.
    pub(crate) fn is_chosen(&self) -> bool {
        REMEMBERED.iter().all(|setting| setting.field != self.field)
    }
}

impl MovingSettings {
    pub(crate) fn of(profile: &Profile) -> Self {
        Self { storage: profile.host().storage(), path: profile.home().settings_file() }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Writes the values that were changed in `theirs` and not here, and returns them.
    pub(crate) fn adopt(&self, theirs: &TextFile) -> Result<Vec<ChangedSetting>, SettingsError> {
        let mut values = settings_in(&printable_path(&theirs.path), &theirs.text)?.changed_values();
        let noted = read_changed(&*self.storage, &self.path)?;
        values.retain(|value| {
            let stays_behind = OF_THIS_DEVICE.iter().any(|setting| setting.field == value.field);
            !stays_behind && !noted.lines().any(|line| line == value.field)
        });
        if values.is_empty() {
            return Ok(values);
        }

        SettingsFile::new(self.storage.clone(), self.path.clone()).update(|name, text| {
            retain_unchosen(&mut values, name, &text)?;
            values
                .iter()
                .try_fold(text, |text, value| with_value(name, &text, value.field, &value.ron))
        })?;

        // A player who puts one of these back by hand has changed it, and the file cannot show that.
        let fields = Vec::from_iter(values.iter().map(|value| value.field));
        note_changed(&*self.storage, &self.path, &fields);
        Ok(values)
    }
}

impl Settings {
    /// Takes in `values` that an import has written to the file, but for any that the player has
    /// changed meanwhile.
    pub(crate) fn take_imported(&mut self, values: &[ChangedSetting]) {
        let mut merged = self.changed_values();
        for value in values {
            if merged.iter().all(|own| own.field != value.field) {
                merged.push(value.clone());
            }
        }
        let text: String =
            merged.iter().map(|value| format!("{}: {},\n", value.field, value.ron)).collect();
        match settings_in("", &format!("({text})")) {
            Ok(settings) => *self = Self { last_join: self.last_join.clone(), ..settings },
            Err(error) => {
                log::error!("the imported settings do not read back: {:?}", error.problem)
            }
        }
    }

    /// Returns the values that differ from their defaults.
    fn changed_values(&self) -> Vec<ChangedSetting> {
        let defaults = Self::default();
        let pairs = self.fields().zip(defaults.fields());
        let changed = pairs.filter(|(own, default)| own != default);
        changed.map(|((field, ron), _)| ChangedSetting { field, ron }).collect()
    }
}

/// Notes the settings that the player has just put back to their defaults, beside the file at `path`.
pub(super) fn note_reversals(storage: &dyn Storage, path: &Path, edits: &[Edit]) {
    let defaults = Vec::from_iter(Settings::default().fields());
    let reversed_field = |edit: &Edit| match edit {
        Edit::Field { field, value } => {
            defaults.contains(&(field, value.clone())).then_some(*field)
        }
        Edit::Keys { keys, .. } => keys.is_empty().then_some(KEYS.setting.field),
    };
    note_changed(storage, path, &Vec::from_iter(edits.iter().filter_map(reversed_field)));
}

/// Drops from `values` the settings that the player has chosen in their own `text`.
fn retain_unchosen(
    values: &mut Vec<ChangedSetting>,
    name: &str,
    text: &str,
) -> Result<(), SettingsError> {
    let document = Document::new(name, text)?;
    let reader = Reader::new(&document)?;
    let changed = reader.settings()?.changed_values();
    let is_handwritten = !text.contains(MADE_BY_THE_GAME);
    values.retain(|value| {
        let is_written_out = is_handwritten && reader.given(value.field).is_some();
        !is_written_out && changed.iter().all(|own| own.field != value.field)
    });
    Ok(())
}

fn read_changed(storage: &dyn Storage, settings_path: &Path) -> Result<String, SettingsError> {
    let path = settings_path.with_file_name(CHANGED_FILE);
    match storage.read_whole(&path) {
        Ok(bytes) => Ok(String::from_utf8_lossy(&bytes.unwrap_or_default()).into_owned()),
        Err(error) => Err(SettingsError::new(printable_path(&path), FormProblem::from(error))),
    }
}

/// Adds `fields` to the file of changed settings. A failure is only logged, since it must not keep
/// a setting itself from being saved.
fn note_changed(storage: &dyn Storage, settings_path: &Path, fields: &[&str]) {
    if fields.is_empty() {
        return;
    }
    let outcome = storage.update(&settings_path.with_file_name(CHANGED_FILE), |old| {
        let mut text = old.map_or(CHANGED_TITLE.into(), String::from_utf8_lossy).into_owned();
        if text.lines().next() != CHANGED_TITLE.lines().next() {
            return Err("the file is from a newer release");
        }
        for field in fields {
            if !text.lines().any(|line| line == *field) {
                text.extend([field, "\n"]);
            }
        }
        Ok(text.into_bytes())
    });
    if !matches!(outcome, Ok(Ok(()))) {
        log::warn!("noting which settings were changed: {outcome:?}");
    }
}
