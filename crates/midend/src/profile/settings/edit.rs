//! One change to `settings.ron`. Only what the player changed is written, so that whatever another
//! copy of the game or an editor has changed is kept.

use view::{Action, Key};

use super::{Settings, table::KEYS};

#[derive(Clone, Debug)]
pub(crate) enum Edit {
    /// A field's new value, in RON.
    Field { field: &'static str, value: String },
    /// The keys that were chosen for an action. With none, the action has its defaults again.
    Keys { action: Action, keys: Vec<Key> },
}

impl Edit {
    /// Returns the edits that turn `old` into `new`.
    pub(crate) fn between(old: &Settings, new: &Settings) -> Vec<Self> {
        let mut edits = Vec::new();
        for ((field, value), (_, old_value)) in new.fields().zip(old.fields()) {
            if value != old_value && field != KEYS.setting.field {
                edits.push(Self::Field { field, value });
            }
        }
        for action in Action::all() {
            let keys = new.keys.chosen(action);
            if keys != old.keys.chosen(action) {
                edits.push(Self::Keys { action, keys: keys.to_vec() });
            }
        }
        edits
    }

    /// Whether this edit gives a new value to the field that `earlier` changed.
    pub(crate) fn outdates(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Field { field, .. }, Self::Field { field: other, .. }) => field == other,
            _ => false,
        }
    }
}
