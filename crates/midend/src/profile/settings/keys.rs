//! The player's keys as `settings.ron` writes them, such as `{"flag": ["d", "Tab"]}`.

use files::{Document, FormProblem, Raw, Wanted, quoted};
use view::{Action, Key};

use super::{
    SettingsError as Error, SettingsProblem,
    value::{Given, Value},
};
use crate::profile::{Keymap, bindable_key};

impl Value for Keymap {
    fn read(&mut self, Given { document, field, raw }: Given<'_>) -> Result<(), Error> {
        let pairs = document.pairs(field, raw, r#"{"flag": ["d", "Tab"]}"#)?;
        let mut changes: Vec<(Action, Vec<Key>)> = Vec::new();
        for &(name, keys) in &pairs {
            let action = document.choice(field, name, Action::NAMED)?;
            if changes.iter().any(|&(earlier, _)| earlier == action) {
                return Err(document.error(name, FormProblem::Twice(action.name().into())));
            }
            changes.push((action, read_keys(document, action, keys)?));
        }
        *self = Self::with_choices(&changes).map_err(|conflict| {
            let mut written = changes.iter().zip(&pairs);
            let culprit = written.find(|((action, _), _)| *action == conflict.wanted_by);
            let place = culprit.map_or(raw, |(_, &(_, keys))| keys);
            document.error(place, SettingsProblem::Conflict(conflict))
        })?;
        Ok(())
    }

    fn to_ron(&self) -> String {
        let bindings = self.choices().map(|(action, keys)| {
            let keys = Vec::from_iter(keys.iter().map(|key| quoted(&key.to_string())));
            format!("{}: [{}]", quoted(action.name()), keys.join(", "))
        });
        format!("{{{}}}", Vec::from_iter(bindings).join(", "))
    }
}

/// Reads one key, or a list of them.
fn read_keys(document: &Document<'_>, action: Action, raw: Raw<'_>) -> Result<Vec<Key>, Error> {
    const LIKE: &str = r#"["d", "Space", "F5"], with 1 to 8 keys"#;
    const MOST_KEYS: usize = 8;
    let field = action.name();
    let names: Vec<String> = match document.value::<_, FormProblem>(field, raw, LIKE) {
        Ok(names) => names,
        Err(_) => vec![document.value(field, raw, LIKE)?],
    };
    let keys: Option<Vec<Key>> = names.iter().map(|name| bindable_key(name)).collect();
    match keys {
        Some(keys) if (1..=MOST_KEYS).contains(&keys.len()) => Ok(keys),
        _ => Err(document.error(raw, FormProblem::Value { field, wanted: Wanted::Like(LIKE) })),
    }
}
