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
            let culprit = changes.iter().position(|&(action, _)| action == conflict.wanted_by);
            let place = culprit.map_or(raw, |at| pairs[at].1);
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
    let field = action.name();
    let names: Vec<String> = match document.value::<_, FormProblem>(field, raw, LIKE) {
        Ok(names) => names,
        Err(_) => vec![document.value(field, raw, LIKE)?],
    };
    let keys: Option<Vec<_>> = names.iter().map(|name| bindable_key(name)).collect();
    let wrong = FormProblem::Value { field, wanted: Wanted::Like(LIKE) };
    keys.filter(|keys| (1..=8).contains(&keys.len())).ok_or_else(|| document.error(raw, wrong))
}
