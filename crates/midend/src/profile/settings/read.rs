//! From the text of `settings.ron` to settings.

use files::{Document, FormProblem, Raw, Wanted};
use serde::Deserialize;
use session::FRONTEND_ALIASES;
use view::{Action, Key};

use super::{
    CELL_SIZES, Choices, HOLD_TIMES_MS, LANGUAGES, SHADES, Settings, SettingsError as Error,
    SettingsProblem, THEMES, VERSION, frontends,
};
use crate::profile::{Keymap, bindable_key};

const SWITCH: Choices<bool> = &[("true", true), ("false", false)];

macro_rules! entry {
    ($($field:ident)*) => {
        /// The fields that the file gives, still as text.
        #[derive(Default, Deserialize)]
        #[serde(rename = "Settings", deny_unknown_fields)]
        pub(super) struct Entry<'a> { $(#[serde(borrow)] $field: Option<Raw<'a>>),* }

        impl<'a> Entry<'a> {
            pub(super) fn get(&self, field: &str) -> Option<Raw<'a>> {
                match field { $(stringify!($field) => self.$field,)* _ => None }
            }
        }
    };
}

entry! {
    version theme shade ascii language frontend question_marks single_click_chords
    double_click_chords middle_click_chords both_buttons_chord keys last_level window_width
    window_height cell_size rulers motion live_figures numbers_flag cursor_moves_on dim_finished
    hold_ms tap_flags sound buzz window_maximised
}

/// Read first and alone, because a newer file may have fields that this version lacks.
#[derive(Deserialize)]
#[serde(rename = "Settings")]
struct Versioned<'a> {
    #[serde(borrow)]
    version: Option<Raw<'a>>,
}

pub(super) struct Reader<'a> {
    document: &'a Document<'a>,
    pub(super) entry: Entry<'a>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(document: &'a Document<'a>) -> Result<Self, Error> {
        if let Ok(Versioned { version: Some(raw) }) = document.root::<_, FormProblem>()
            && let version = document.number("version", raw)?
            && version > VERSION
        {
            return Err(document.error(raw, SettingsProblem::Newer(version)));
        }
        let entry = if document.is_blank() { Entry::default() } else { document.root()? };
        Ok(Self { document, entry })
    }

    pub(super) fn settings(&self) -> Result<Settings, Error> {
        let mut settings = Settings::default();
        let Settings { look, gestures, window, .. } = &mut settings;
        self.choose("theme", THEMES, &mut look.theme)?;
        self.choose("shade", SHADES, &mut look.shade)?;
        self.choose("ascii", SWITCH, &mut look.ascii)?;
        self.choose("rulers", SWITCH, &mut look.rulers)?;
        self.choose("motion", &[("true", false), ("false", true)], &mut look.still)?;
        if let Some(raw) = self.entry.cell_size {
            look.cell_size = self.cell_size(raw)?;
        }
        self.choose("question_marks", SWITCH, &mut gestures.question_marks)?;
        self.choose("single_click_chords", SWITCH, &mut gestures.single_click_chords)?;
        self.choose("double_click_chords", SWITCH, &mut gestures.double_click_chords)?;
        self.choose("middle_click_chords", SWITCH, &mut gestures.middle_click_chords)?;
        self.choose("both_buttons_chord", SWITCH, &mut gestures.both_buttons_chord)?;
        for (field, side) in [("window_width", &mut window.0), ("window_height", &mut window.1)] {
            if let Some(raw) = self.entry.get(field) {
                *side = self.document.number(field, raw)?;
            }
        }
        self.choose("window_maximised", SWITCH, &mut settings.window_maximised)?;
        self.choose("live_figures", SWITCH, &mut settings.live_figures)?;
        self.choose("numbers_flag", SWITCH, &mut settings.numbers_flag)?;
        self.choose("cursor_moves_on", SWITCH, &mut settings.cursor_moves_on)?;
        self.choose("dim_finished", SWITCH, &mut settings.dim_finished)?;
        self.choose("tap_flags", SWITCH, &mut settings.touch.tap_flags)?;
        self.choose("sound", SWITCH, &mut settings.touch.sound)?;
        self.choose("buzz", SWITCH, &mut settings.touch.buzz)?;
        if let Some(raw) = self.entry.hold_ms {
            settings.touch.hold_ms = self.hold_ms(raw)?;
        }
        self.choose("language", LANGUAGES, &mut settings.language)?;
        if let Some(raw) = self.entry.frontend {
            settings.frontend = self.frontend(raw)?;
        }
        if let Some(raw) = self.entry.last_level {
            settings.last_level = self.document.value("last_level", raw, r#""Expert""#)?;
        }
        if let Some(raw) = self.entry.keys {
            settings.keys = self.keymap(raw)?;
        }
        Ok(settings)
    }

    fn choose<T: Copy>(
        &self,
        field: &'static str,
        choices: Choices<T>,
        value: &mut T,
    ) -> Result<(), Error> {
        if let Some(raw) = self.entry.get(field) {
            *value = self.document.choice(field, raw, choices)?;
        }
        Ok(())
    }

    fn frontend(&self, raw: Raw<'_>) -> Result<Option<&'static str>, Error> {
        match self.document.choice::<_, FormProblem>("frontend", raw, FRONTEND_ALIASES) {
            Ok(name) => Ok(Some(name)),
            Err(_) => self.document.choice("frontend", raw, frontends()),
        }
    }

    fn cell_size(&self, raw: Raw<'_>) -> Result<Option<u16>, Error> {
        let wrong =
            FormProblem::Value { field: "cell_size", wanted: Wanted::OneOf("0, 8...160".into()) };
        match u16::try_from(self.document.number("cell_size", raw)?) {
            Ok(0) => Ok(None),
            Ok(size) if CELL_SIZES.contains(&size) => Ok(Some(size)),
            _ => Err(self.document.error(raw, wrong)),
        }
    }

    fn hold_ms(&self, raw: Raw<'_>) -> Result<u16, Error> {
        let wrong =
            FormProblem::Value { field: "hold_ms", wanted: Wanted::OneOf("100...1000".into()) };
        match u16::try_from(self.document.number("hold_ms", raw)?) {
            Ok(time) if HOLD_TIMES_MS.contains(&time) => Ok(time),
            _ => Err(self.document.error(raw, wrong)),
        }
    }

    fn keymap(&self, raw: Raw<'_>) -> Result<Keymap, Error> {
        let document = self.document;
        let pairs = document.pairs("keys", raw, r#"{"flag": ["d", "Tab"]}"#)?;
        let mut changes: Vec<(Action, Vec<Key>)> = Vec::new();
        for &(name, keys) in &pairs {
            let action = document.choice("keys", name, Action::NAMED)?;
            if changes.iter().any(|&(earlier, _)| earlier == action) {
                return Err(document.error(name, FormProblem::Twice(action.name().into())));
            }
            changes.push((action, self.keys(action, keys)?));
        }
        Keymap::with_choices(&changes).map_err(|conflict| {
            let culprit = changes.iter().position(|&(action, _)| action == conflict.wanted_by);
            document
                .error(culprit.map_or(raw, |at| pairs[at].1), SettingsProblem::Conflict(conflict))
        })
    }

    /// One key, or a list of them.
    fn keys(&self, action: Action, raw: Raw<'_>) -> Result<Vec<Key>, Error> {
        const LIKE: &str = r#"["d", "Space", "F5"], with 1 to 8 keys"#;
        let (document, field) = (self.document, action.name());
        let names: Vec<String> = match document.value::<_, FormProblem>(field, raw, LIKE) {
            Ok(names) => names,
            Err(_) => vec![document.value(field, raw, LIKE)?],
        };
        let keys: Option<Vec<_>> = names.iter().map(|name| bindable_key(name)).collect();
        let wrong = FormProblem::Value { field, wanted: Wanted::Like(LIKE) };
        keys.filter(|keys| (1..=8).contains(&keys.len())).ok_or_else(|| document.error(raw, wrong))
    }
}
