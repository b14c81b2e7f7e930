//! Loading `settings.ron`, and changing only the values that the player changed.

use std::{path::PathBuf, sync::Arc};

use files::{Document, FormProblem, Storage, Text};

use super::{
    Edit, LastJoin, Settings, SettingsError as Error, VERSION, last_join, moving,
    read::{Reader, settings_in},
    table::KEYS,
    value::Value,
};

const TEMPLATE: &str = include_str!("template.ron");
const MAX_BYTES: usize = 1 << 20;

#[derive(Clone)]
pub(crate) struct SettingsFile {
    storage: Arc<dyn Storage>,
    path: PathBuf,
}

impl SettingsFile {
    pub(crate) fn new(storage: Arc<dyn Storage>, path: PathBuf) -> Self {
        Self { storage, path }
    }

    pub(crate) fn name(&self) -> String {
        files::printable(&self.path.to_string_lossy(), usize::MAX)
    }

    pub(crate) fn load(&self) -> Result<Settings, Error> {
        let mut settings = settings_in(&self.name(), &self.text()?)?;
        settings.last_join =
            LastJoin::load(&*self.storage, &self.last_join_path()).unwrap_or_default();
        Ok(settings)
    }

    fn last_join_path(&self) -> PathBuf {
        self.path.with_file_name(last_join::FILE_NAME)
    }

    pub(crate) fn save_last_join(&self, last_join: &LastJoin) -> Result<(), Error> {
        let path = self.last_join_path();
        let saved = last_join.save(&*self.storage, &path);
        saved.map_err(|error| Error::new(path.display(), FormProblem::from(error)))
    }

    /// Makes `edits` in the file as it is on the disk. A file that is broken or from a newer
    /// release is left alone.
    pub(crate) fn save(&self, edits: &[Edit]) -> Result<(), Error> {
        moving::note_reversals(&*self.storage, &self.path, edits);
        self.update(|name, text| {
            edits.iter().try_fold(text, |text, edit| edited(name, &text, edit))
        })
    }

    /// Replaces the file with what `change` makes of its name and text, while no other process can.
    /// A text that would not load is never written.
    pub(super) fn update(
        &self,
        change: impl FnOnce(&str, String) -> Result<String, Error>,
    ) -> Result<(), Error> {
        let name = self.name();
        let outcome = self.storage.update(&self.path, |old| {
            let text = change(&name, self.decode(old)?)?;
            settings_in(&name, &text)?;
            Ok(text.into_bytes())
        });
        outcome.map_err(|error| Error::new(name, FormProblem::from(error)))?
    }

    fn text(&self) -> Result<String, Error> {
        let bytes = self.storage.read_whole(&self.path);
        let bytes = bytes.map_err(|error| Error::new(self.name(), FormProblem::from(error)))?;
        self.decode(bytes.as_deref())
    }

    /// Decodes the bytes of the file. A missing file has the text of the template.
    fn decode(&self, file: Option<&[u8]>) -> Result<String, Error> {
        let Some(bytes) = file else { return Ok(TEMPLATE.into()) };
        let text = files::read_bytes(bytes, MAX_BYTES).and_then(Text::decode);
        Ok(text.map_err(|problem| Error::new(self.name(), problem))?.as_str().into())
    }
}

fn edited(name: &str, text: &str, edit: &Edit) -> Result<String, Error> {
    match edit {
        Edit::Field { field, value } => with_value(name, text, field, value),
        Edit::Keys { action, keys } => {
            let mut keymap = settings_in(name, text)?.keys;
            keymap.choose(*action, keys);
            with_value(name, text, KEYS.setting.field, &keymap.to_ron())
        }
    }
}

/// Returns `text` with `value`, which is RON, as the value of `field`, and in the newest version.
pub(super) fn with_value(
    name: &str,
    text: &str,
    field: &str,
    value: &str,
) -> Result<String, Error> {
    upgraded(name, &with_only_value(name, text, field, value)?)
}

/// Returns `text` in the newest version. Any value that its old version implied is written out.
fn upgraded(name: &str, text: &str) -> Result<String, Error> {
    let meant = settings_in(name, text)?;
    let mut text = with_only_value(name, text, "version", &VERSION.to_string())?;
    for edit in Edit::between(&settings_in(name, &text)?, &meant) {
        if let Edit::Field { field, value } = edit {
            text = with_only_value(name, &text, field, &value)?;
        }
    }
    Ok(text)
}

/// Returns `text` with only the value of `field` changed or added. The rest, such as comments,
/// stays as it was typed.
fn with_only_value(name: &str, text: &str, field: &str, value: &str) -> Result<String, Error> {
    let document = Document::new(name, text)?;
    let reader = Reader::new(&document)?;
    // Broken settings are reported, and never edited.
    reader.settings()?;
    let mut text = text.to_owned();
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    match (reader.given(field), document.tidied().find('(')) {
        (Some(raw), _) => text.replace_range(document.span(raw), value),
        (None, Some(bracket)) => {
            let inside = text.ceil_char_boundary(bracket + 1);
            text.insert_str(inside, &format!("{newline}    {field}: {value},"));
        }
        // The file has only comments, or nothing at all.
        (None, None) => {
            return with_only_value(name, &format!("{text}{newline}{TEMPLATE}"), field, value);
        }
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::{
        profile::settings::{describe, table::SECTIONS},
        words::{Language, Words},
    };
    use session::host::{Host, MemoryHost};
    use view::{Action, Key, Theme};

    /// Changes the settings in a file of `text`, and returns the outcome and the new text.
    fn change(text: &str, edit: impl Fn(&mut Settings)) -> (Result<(), String>, String) {
        let host = Rc::new(MemoryHost::default());
        let file = SettingsFile::new(host.storage(), "settings.ron".into());
        host.storage().replace(&file.path, text.as_bytes()).unwrap();
        let old = file.load().unwrap_or_default();
        let mut new = old.clone();
        edit(&mut new);
        let saved = file.save(&Edit::between(&old, &new));
        if saved.is_ok() {
            assert_eq!(file.load(), Ok(new));
        }
        let words = Words::new(Language::English);
        (saved.map_err(|error| describe(&error, &words)), file.text().unwrap())
    }

    fn classic(settings: &mut Settings) {
        settings.look.theme = Theme::Classic;
    }

    #[test]
    fn the_template_holds_the_defaults() {
        for (field, value) in Settings::default().fields() {
            assert!(TEMPLATE.contains(&format!("    {field}: {value},")), "{field}");
        }
    }

    #[test]
    fn only_the_changed_value_changes() {
        let saved = |text| change(text, classic).1;
        assert_eq!(
            saved("(version: 3, # mine\n theme：“hearts” /* ! */ )"),
            "(version: 3, # mine\n theme：Classic /* ! */ )"
        );
        assert_eq!(saved("(version: 3, theme: Ｈｅａｒｔｓ)"), "(version: 3, theme: Classic)");
        assert_eq!(saved("(\n    version: 3\n)"), "(\n    theme: Classic,\n    version: 3\n)");
        assert!(saved("// only a note").starts_with("// only a note\n// The settings"));
    }

    #[test]
    fn a_changed_file_has_the_newest_version() {
        let saved = |text| change(text, classic).1;
        assert_eq!(
            saved("(version: 1, theme: Hearts)"),
            "(\n    knows_controls: true,\n    figures: Shown,version: 3, theme: Classic)"
        );
        assert_eq!(saved("(\n    theme: Hearts\n)"), "(\n    version: 3,\n    theme: Classic\n)");
    }

    #[test]
    fn each_setting_that_has_steps_is_saved_and_read_back() {
        for offer in SECTIONS.iter().flat_map(|section| section.offers) {
            let (outcome, after) = change(TEMPLATE, |new| offer.step(new, 1, 30));
            assert_eq!(outcome, Ok(()));
            assert_eq!(after == TEMPLATE, *offer == KEYS, "{}", offer.setting.field);
        }
    }

    #[test]
    fn a_frontend_may_be_named_as_the_readme_names_it() {
        for (word, name) in
            [("Window", "pixel"), ("terminal", "tui"), ("\"browser\"", "web"), ("窗口", "pixel")]
        {
            let settings = settings_in("", &format!("(frontend: {word})")).unwrap();
            assert_eq!(settings.frontend, Some(name));
        }
    }

    #[test]
    fn awkward_text_round_trips() {
        let (outcome, _) = change("", |settings| {
            settings.last_level = r#"a "b" \ “c” // #"#.into();
            settings.keys.rebind(Action::Flag, Key::Char('"')).unwrap();
        });
        assert_eq!(outcome, Ok(()));
    }

    #[test]
    fn a_binding_that_displaces_a_default_is_kept_as_it_was_written() {
        let (outcome, after) =
            change(r#"(version: 3, theme: Hearts, keys: {"flag": "p"})"#, classic);
        assert_eq!(outcome, Ok(()));
        assert_eq!(after, r#"(version: 3, theme: Classic, keys: {"flag": "p"})"#);
    }

    #[test]
    fn a_broken_or_newer_file_is_reported_and_left_alone() {
        for (text, complaint) in [
            ("(them: Classic)", "did you mean `theme`"),
            ("(rulers: true, rulers: false)", "twice"),
            ("(hold_ms: 99)", "100...1000"),
            ("(theme: Pink)", "one of: Hearts, Classic, Contrast"),
            (r#"(keys: {"pause": "z", "flag": "z"})"#, "z is the key of both `pause` and `flag`"),
            ("(theme = Classic)", "write a colon"),
            ("(frontend: Door)", "one of: Auto, Tui, Pixel, Text, Web"),
            ("(cell_size: 3)", "8...160"),
            (r#"(keys: {"flag": "Ctrl-F"})"#, "written like"),
            ("(version: 4, sparkle: true)", "newer version"),
        ] {
            let (outcome, after) = change(text, classic);
            assert!(outcome.as_ref().unwrap_err().contains(complaint), "{outcome:?}");
            assert_eq!(after, text);
        }
    }
}
