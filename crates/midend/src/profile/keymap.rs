//! Which key gives which action.

use std::collections::BTreeMap;

use view::{Action, Key};

/// A key that two actions want.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Conflict {
    pub(crate) key: Key,
    pub(crate) wanted_by: Action,
    pub(crate) held_by: Action,
}

/// Returns the key called `name`, unless showing that name could disturb the text around it.
pub(crate) fn bindable_key(name: &str) -> Option<Key> {
    Key::named(name).filter(|_| name.chars().all(files::is_printable))
}

/// The keys of every action. No key gives two actions.
///
/// A key that the player chose displaces the same key among the defaults. So a release can give a
/// new action any default, and nobody's settings stop loading.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Keymap {
    chosen: BTreeMap<Action, Vec<Key>>,
}

impl Keymap {
    /// Lays the player's own choices over the defaults, unless two of those choices share a key.
    pub(crate) fn with_choices(choices: &[(Action, Vec<Key>)]) -> Result<Self, Conflict> {
        for (index, (wanted_by, keys)) in choices.iter().enumerate() {
            for (held_by, held) in &choices[..index] {
                if let Some(&key) = keys.iter().find(|key| held.contains(key)) {
                    return Err(Conflict { key, wanted_by: *wanted_by, held_by: *held_by });
                }
            }
        }
        Ok(Self { chosen: choices.iter().cloned().collect() })
    }

    /// Gives `action` this one key, unless another action has it.
    pub(crate) fn rebind(&mut self, action: Action, key: Key) -> Result<(), Conflict> {
        if let Some(held_by) = self.bound_to(key).filter(|&holder| holder != action) {
            return Err(Conflict { key, wanted_by: action, held_by });
        }
        if action.default_keys() == [key] {
            self.chosen.remove(&action);
        } else {
            self.chosen.insert(action, vec![key]);
        }
        Ok(())
    }

    /// Returns the keys of `action`. There are none if the player has given all of its default keys
    /// to other actions.
    pub(crate) fn keys(&self, action: Action) -> Vec<Key> {
        if let Some(keys) = self.chosen.get(&action) {
            return keys.clone();
        }
        let mut keys = action.default_keys();
        keys.retain(|&key| self.chosen_for(key).is_none());
        keys
    }

    fn chosen_for(&self, key: Key) -> Option<Action> {
        self.chosen.iter().find(|(_, keys)| keys.contains(&key)).map(|(&action, _)| action)
    }

    /// Returns the action that has exactly this key.
    pub(crate) fn bound_to(&self, key: Key) -> Option<Action> {
        self.chosen_for(key).or_else(|| Action::all().find(|&one| self.keys(one).contains(&key)))
    }

    /// Returns the action of `key`, or else of its plain form, so that Caps Lock does no harm. An
    /// arrow that nothing has taken still moves, since nobody could leave a menu's first row otherwise.
    pub(crate) fn action(&self, key: Key) -> Option<Action> {
        let is_arrow = matches!(key, Key::Up | Key::Down | Key::Left | Key::Right);
        let by_default = || Self::default().bound_to(key).filter(|_| is_arrow);
        self.bound_to(key).or_else(|| self.bound_to(key.plain())).or_else(by_default)
    }

    /// Returns the keys that the player chose for `action`, if any.
    pub(crate) fn chosen(&self, action: Action) -> &[Key] {
        self.chosen.get(&action).map_or(&[], Vec::as_slice)
    }

    /// Gives `action` these keys, and takes them from any other action. With no keys, the action
    /// has its defaults again.
    pub(crate) fn choose(&mut self, action: Action, keys: &[Key]) {
        for held in self.chosen.values_mut() {
            held.retain(|key| !keys.contains(key));
        }
        self.chosen.insert(action, keys.to_vec());
        self.chosen.retain(|_, held| !held.is_empty());
    }

    /// Lists the player's own choices.
    pub(crate) fn choices(&self) -> impl Iterator<Item = (Action, &[Key])> {
        self.chosen.iter().map(|(&action, keys)| (action, keys.as_slice()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_action_has_default_keys_of_its_own() {
        let all: Vec<_> = Action::all().map(|action| (action, action.default_keys())).collect();
        assert!(all.iter().all(|(_, keys)| !keys.is_empty()));
        assert!(Keymap::with_choices(&all).is_ok());
    }

    #[test]
    fn a_chosen_key_displaces_any_default() {
        for rival in Action::all().filter(|&action| action != Action::Flag) {
            let mut left = rival.default_keys();
            let taken = left.remove(0);
            let keys = Keymap::with_choices(&[(Action::Flag, vec![taken])]).unwrap();
            assert_eq!(keys.action(taken), Some(Action::Flag));
            assert_eq!(keys.keys(rival), left);
            assert_eq!(keys.choices().count(), 1);
        }
    }

    #[test]
    fn an_arrow_moves_until_another_action_takes_it() {
        let mut keys = Keymap::default();
        keys.rebind(Action::Down, Key::Char('§')).unwrap();
        assert_eq!(keys.action(Key::Down), Some(Action::Down));
        assert_eq!(keys.action(Key::Char('j')), None);
        keys.rebind(Action::Flag, Key::Down).unwrap();
        assert_eq!(keys.action(Key::Down), Some(Action::Flag));
    }

    #[test]
    fn caps_lock_full_width_and_cyrillic_keys_still_work() {
        let keys = Keymap::default();
        assert_eq!(keys.action(Key::Char('F')), Some(Action::Flag));
        assert_eq!(keys.action(Key::Char('？')), Some(Action::Help));
        assert_eq!(keys.action(Key::Char('а')), Some(Action::Flag));
    }
}
